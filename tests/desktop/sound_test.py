"""Records what the real program plays."""

import time
import unittest
from pathlib import Path

from case import DesktopCase
from desktop import stop, wait_until


class SoundTest(DesktopCase):
    sound = True

    def await_sound(self, device="out"):
        wait_until(lambda: self.desktop.loudness(0.2, device) > 0.005, lambda: "silence")

    def await_silence(self):
        wait_until(lambda: self.desktop.loudness(1) == 0, lambda: "sound")

    def assert_music(self):
        """No effect lasts this long."""
        self.await_sound()
        self.assertTrue(all(self.desktop.loudness(0.5) > 0.005 for _ in range(5)))

    def test_each_state_has_its_music(self):
        game = self.launch()
        self.await_sound()
        menu = self.desktop.loudness(5)
        game.go("space", "Running")
        self.assert_music()
        game.go("Return", "ScoreOverlay")
        self.await_silence()
        game.go("p", "Paused")
        game.go("p", "ScoreOverlay")
        self.assertEqual(self.desktop.loudness(1), 0)
        game.go("Return", "Running")
        self.assert_music()
        game.go("p", "Paused")
        self.await_silence()
        game.go("p", "Running")
        game.go("Return", "ScoreOverlay")
        game.go("Escape", "FinalScore")
        self.await_sound()
        self.assertAlmostEqual(self.desktop.loudness(5) / menu, 3, delta=0.35)
        game.go("Return", "Title")
        time.sleep(0.5)
        self.await_sound()
        self.assertAlmostEqual(self.desktop.loudness(4) / menu, 1, delta=0.2)
        game.tap("m")
        self.await_silence()

    def test_the_overlay_silences_only_the_music_however_early_it_opens(self):
        game = self.launch()
        self.await_sound()
        game.tap("space", "Return", wait=0.03)
        self.await_silence()
        game.key("space", True)
        self.await_sound()
        game.key("space", False)
        self.await_silence()
        game.go("Return", "Running")
        self.assert_music()

    def test_the_busiest_modes_never_clip(self):
        for mode in ("league", "daily"):
            game = self.launch("--demo", mode)
            self.await_sound()
            self.assertTrue(8000 < max(map(abs, self.desktop.listen(7))) < 32767)
            game.quit()

    def test_sound_follows_the_default_device(self):
        self.launch()
        self.await_sound()
        self.desktop.run("pactl", "load-module", "module-null-sink", "sink_name=headphones", "norewinds=1")
        self.desktop.run("pactl", "set-default-sink", "headphones")
        self.await_sound("headphones")
        self.await_silence()

    def test_sound_comes_back_with_the_server(self):
        stop(self.desktop.sound_server)
        game = self.launch()
        wait_until(lambda: "No sound device" in game.output(), game.output)
        for _ in range(2):
            self.desktop.start_sound()
            self.assert_music()
            self.desktop.sound_server.kill()
            self.desktop.sound_server.wait()
            game.go("space", "Running")
            time.sleep(4)  # Qt 6.4 gives a server up after three seconds
            game.go("Escape", "FinalScore")
            game.go("Return", "Title")
        self.assertEqual(game.output().count("device is gone"), 1)
        self.assertEqual(game.quit(), 0)

    def test_missing_plugins_are_named(self):
        plugins = self.desktop.folder / "plugins"
        plugins.mkdir()
        core = next(Path("/usr/lib").glob("*/gstreamer-1.0/libgstcoreelements.so"))
        (plugins / core.name).symlink_to(core)
        game = self.launch(GST_PLUGIN_SYSTEM_PATH_1_0=str(plugins))
        wait_until(lambda: "gstreamer1.0-plugins-good" in game.output() or "FFmpeg" in game.output(), game.output)
        if "FFmpeg" in game.output():
            self.skipTest("this Qt plays without GStreamer")
        game.go("space", "Running")
        game.key("space", True)
        self.await_sound()
        game.tap("Control_L+q")
        self.assertEqual(game.process.wait(30), 0)


if __name__ == "__main__":
    unittest.main()
