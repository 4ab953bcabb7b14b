"""Records what the real program plays."""

import signal
import subprocess
import time
import unittest

import numpy as np
import tracks
from case import PROGRAM, DesktopCase
from desktop import stop, wait_until


class SoundTest(DesktopCase):
    sound = True

    def await_sound(self, device="out"):
        wait_until(lambda: self.desktop.loudness(0.2, device) > 0.005, lambda: "silence")

    def await_silence(self):
        wait_until(lambda: self.desktop.loudness(0.5) == 0, lambda: "sound")

    def await_track(self, track, gain=1.0):
        """Listens until a recording is of that file and nothing else. Returns the place in it, in seconds."""
        matches = []

        def is_playing():
            matches.append(tracks.match(self.desktop.listen(0.7), track))
            return matches[-1].likeness > 0.97

        wait_until(is_playing, lambda: f"{track} was not heard: {matches}")
        self.assertAlmostEqual(matches[-1].gain, gain, delta=gain / 20)
        return matches[-1].seconds

    def streams(self):
        return subprocess.check_output(["pactl", "list", "sink-inputs"], env=self.desktop.env, text=True)

    def test_each_state_has_its_music(self):
        game = self.launch()
        self.await_track("menu", gain=1 / 3)
        self.assertLess(tracks.match(self.desktop.listen(0.7), "battle").likeness, 0.9)
        game.go("space", "Running")
        before = self.await_track("battle")
        game.go("Return", "ScoreOverlay")
        self.await_silence()
        game.go("p", "Paused")
        game.go("p", "ScoreOverlay")
        self.await_silence()
        game.go("Return", "Running")
        self.assertGreater(self.await_track("battle"), before + 0.5)  # it went on, and did not start again
        game.go("p", "Paused")
        self.await_silence()
        game.go("p", "Running")
        game.go("Return", "ScoreOverlay")
        game.go("Escape", "FinalScore")
        self.await_track("battle")
        game.go("Return", "Title")
        self.await_track("menu", gain=1 / 3)
        game.tap("m")
        self.await_silence()
        game.tap("m")
        self.await_sound()
        game.minimise()
        self.await_silence()

    def test_a_stored_volume_is_an_amplitude(self):
        self.desktop.settings.parent.mkdir(parents=True)
        self.desktop.settings.write_text("[sound]\nmusic=45\n")
        self.launch()
        self.await_track("menu", gain=0.45 / 3)

    def test_the_overlay_silences_only_the_music_however_early_it_opens(self):
        game = self.launch()
        self.await_sound()
        game.tap("space", wait=0)
        game.wait_for("Running")
        game.go("Return", "ScoreOverlay")
        self.await_silence()
        game.key("space", True)
        self.await_sound()
        game.key("space", False)
        self.await_silence()
        game.go("Return", "Running")
        self.await_track("battle")

    def test_the_busiest_modes_never_clip(self):
        for mode in ("league", "daily"):
            game = self.launch("--demo", mode)
            self.await_sound()
            self.assertTrue(8000 < max(map(abs, self.desktop.listen(6))) < 32767)
            game.quit()

    def test_sound_follows_the_default_device(self):
        self.launch()
        self.await_sound()
        self.desktop.run("pactl", "load-module", "module-null-sink", "sink_name=headphones", "norewinds=1")
        self.desktop.run("pactl", "set-default-sink", "headphones")
        self.await_sound("headphones")
        self.await_silence()

    def test_the_system_mixer_shows_one_named_stream_that_stays_where_it_is_put(self):
        game = self.launch("--mode", "classic")
        self.await_sound()
        self.desktop.run("pactl", "load-module", "module-null-sink", "sink_name=headphones", "norewinds=1")
        [stream] = self.streams().split("Sink Input #")[1:]
        self.assertIn('application.name = "Space Birds"', stream)
        self.desktop.run("pactl", "move-sink-input", stream.split()[0], "headphones")
        game.go("p", "Paused")
        wait_until(lambda: self.desktop.loudness(1, "headphones") == 0)
        game.go("p", "Running")
        game.key("space", True)
        self.await_sound("headphones")
        self.assertEqual(self.desktop.loudness(), 0)

    def test_alsa_alone_plays_the_music(self):
        stop(self.desktop.sound_server)
        card = self.desktop.folder / "card.raw"
        (self.desktop.home / ".asoundrc").write_text(f'pcm.!default {{ type file slave.pcm null file "{card}" }}')
        self.launch()
        wait_until(lambda: card.exists() and np.count_nonzero(np.fromfile(card, np.int16)) > 20_000)
        samples = np.fromfile(card, np.int16)
        start = np.argmax(samples != 0) // 2 * 2
        self.assertGreater(tracks.match(samples[start:start + 16_000:2], "menu").likeness, 0.9)

    def test_a_stalled_server_does_not_hold_up_the_exit(self):
        game = self.launch()
        self.await_sound()
        self.desktop.sound_server.send_signal(signal.SIGSTOP)
        self.addCleanup(self.desktop.sound_server.send_signal, signal.SIGCONT)
        game.go("space", "Running")
        self.assertEqual(game.quit(), 0)
        self.assertEqual(self.launch().quit(), 0)

    def test_a_minimised_game_is_silent_on_wayland(self):
        weston = self.desktop.launch(["weston", "--backend=x11-backend.so", "--use-pixman", "--socket=wayland-test",
                                      "--no-config"])
        self.desktop.env |= {"WAYLAND_DISPLAY": "wayland-test", "QT_QPA_PLATFORM": "wayland"}
        self.desktop.start([PROGRAM])
        self.await_sound()
        width, height = weston.size()
        desk = weston.grab(1, height - 9, 1, 1)
        weston.tap("Super_L+Shift_L+m")  # maximised, its buttons are in a known place
        wait_until(lambda: weston.grab(1, height - 9, 1, 1) != desk)
        # Weston follows moves and not places, so its pointer is first pushed into the corner.
        for place in ((width - 1, height - 1), (0, 0), (width - 62, 46)):
            weston.pointer(*place)
            time.sleep(0.3)
        weston.button(1, True)
        weston.button(1, False)
        self.await_silence()
        weston.tap("Super_L+Tab")
        self.await_sound()

    def test_sound_comes_back_with_the_server(self):
        stop(self.desktop.sound_server)
        game = self.launch()
        wait_until(lambda: "No sound device" in game.output(), game.output)
        for _ in range(2):
            self.desktop.start_sound()
            self.await_track("menu", gain=1 / 3)
            self.desktop.sound_server.kill()
            self.desktop.sound_server.wait()
            game.go("space", "Running")
            wait_until(lambda: "device is gone" in game.output(), game.output)
            game.go("Escape", "FinalScore")
            game.go("Return", "Title")
        self.assertEqual(game.output().count("device is gone"), 1)
        self.assertEqual(game.quit(), 0)

    def test_missing_plugins_are_named(self):
        plugins = self.desktop.folder / "plugins"
        plugins.mkdir()
        game = self.launch(GST_PLUGIN_SYSTEM_PATH_1_0=str(plugins))
        wait_until(lambda: "gstreamer1.0-plugins-base" in game.output() or "FFmpeg" in game.output(), game.output)
        if "FFmpeg" in game.output():
            self.skipTest("this Qt plays without GStreamer")
        game.go("space", "Running")
        game.key("space", True)
        self.await_sound()
        game.tap("Control_L+q")
        self.assertEqual(game.process.wait(30), 0)


if __name__ == "__main__":
    unittest.main()
