"""The real program under a real X server, with real keys."""

import signal
import subprocess
import time
import unittest

from case import PROGRAM, SOURCE, DesktopCase
from desktop import wait_until
from PIL import ImageChops, ImageStat
from Xlib import display


def bird_x(game):
    """The middle of the red in the band that the bird starts in, as a share of the window's width."""
    picture = game.picture()
    band = picture.crop((0, picture.height * 78 // 100, picture.width, picture.height * 88 // 100))
    reds = [index % band.width for index, (r, g, b) in enumerate(band.getdata()) if r > 200 and g + b < 150]
    return sum(reds) / max(len(reds), 1) / band.width


class PlayTest(DesktopCase):
    def test_a_whole_visit_on_each_renderer(self):
        for renderer in ("software", "opengl"):
            with self.subTest(renderer):
                game = self.launch("--renderer", renderer)
                game.go("space", "Running")
                wait_until(lambda: abs(bird_x(game) - 0.5) < 0.02)
                game.go("KP_Enter", "ScoreOverlay")
                game.key("Left", True)
                wait_until(lambda: 0 < bird_x(game) < 0.4)
                game.key("Left", False)
                game.go("Escape", "FinalScore")
                wait_until(lambda: game.picture().getpixel((5, 300)) == (192, 0, 0))
                game.go("Return", "Title")
                game.tap("Control_L+q")
                self.assertEqual(game.process.wait(30), 0)
                self.assertEqual(game.states(), "MENU Title PLAYING Running ScoreOverlay GAME_OVER FinalScore "
                                                "MENU Title".split())
        self.assertEqual(len(self.files("runs")), 2)

    def test_both_renderers_draw_the_same(self):
        self.desktop.start_sound()  # or a notice would come and go
        for scale in ("1", "1.5", "2"):
            for mode in ("league", "campaign"):
                pictures = [self.still(mode, renderer, scale) for renderer in ("software", "opengl")]
                with self.subTest(scale=scale, mode=mode):
                    self.assertGreater(max(ImageStat.Stat(pictures[0]).stddev), 20)
                    self.assertLess(max(ImageStat.Stat(ImageChops.difference(*pictures)).mean), 0.5)

    def still(self, mode, renderer, scale):
        """A stored run after 25 seconds."""
        self.desktop.settings.unlink(missing_ok=True)
        run = str(SOURCE / f"tests/runs/{mode}.sbreplay")
        game = self.desktop.launch([PROGRAM, "--renderer", renderer, run], QT_SCALE_FACTOR=scale)
        game.resize(1200, 900, settle=0)
        game.wait_for("Watching")
        game.tap("space", "Home", *["Right"] * 5, "m", wait=0.03)
        wait_until(self.desktop.settings.exists)  # Mute is saved, so the keys before it have been heard
        picture = None
        while picture != (picture := game.picture()):
            time.sleep(0.7)
        game.quit()
        return picture

    def test_the_pointer_maps_truly_at_any_scale(self):
        for scale in ("1", "1.5", "2"):
            game = self.launch("--mode", "classic", QT_SCALE_FACTOR=scale)
            game.resize(1600, 900)
            game.pointer(900, 750)
            game.button(1, True)
            wait_until(lambda: abs(bird_x(game) * 1600 - 900) < 14, lambda: f"{scale}: {bird_x(game)}")
            game.button(1, False)
            game.quit()

    def test_a_held_enter_moves_one_screen(self):
        game = self.launch("--mode", "classic")
        game.go("Escape", "FinalScore")
        game.key("Return", True)
        time.sleep(1.5)
        game.key("Return", False)
        self.assertEqual(game.states()[-3:], ["FinalScore", "MENU", "Title"])

    def test_another_window_pauses_the_game(self):
        game = self.launch("--mode", "classic")
        self.launch().quit()
        game.wait_for("Paused")

    def test_sleep_costs_nothing(self):
        game = self.launch("--mode", "classic")
        game.wait_for("Running")
        wait_until(lambda: self.files("unfinished"))
        started = time.monotonic()
        before = self.ticks_in(self.files("unfinished")[0])
        game.process.send_signal(signal.SIGSTOP)
        awake = time.monotonic() - started
        time.sleep(5)
        game.process.send_signal(signal.SIGCONT)
        game.wait_for("Paused")
        game.quit()
        self.assertLess(self.ticks_in(self.files("unfinished")[0]) - before, 60 * (awake + 2))

    def test_a_run_outlives_a_signal(self):
        for count, number in enumerate((signal.SIGTERM, signal.SIGHUP, signal.SIGKILL)):
            game = self.launch("--mode", "classic")
            if number == signal.SIGKILL:
                wait_until(lambda: len(self.files("unfinished")) > count)
            game.process.send_signal(number)
            game.process.wait(30)
            self.assertEqual(len(self.files("unfinished")), count + 1)
        game = self.launch()
        time.sleep(0.5)
        game.tap("Down")
        game.go("Return", "Paused")

    def test_the_second_players_keys_go_by_position(self):
        self.assertTrue(self.desktop.run("setxkbmap", "fr"))
        self.desktop.settings.parent.mkdir(parents=True)
        self.desktop.settings.write_text("[league]\nplayers=2\n")
        for key, drives in (("q", True), ("a", False)):  # AZERTY has Q where QWERTY has A
            game = self.launch("--mode", "league")
            game.x = display.Display(self.desktop.env["DISPLAY"])  # reads the new layout
            game.tap(key)
            game.quit()
            [path] = self.files("unfinished")
            stored = path.read_bytes()
            tracks = stored[76 + int.from_bytes(stored[10:12], "little"):][:-4 * (self.ticks_in(path) // 60) or None]
            stretches = sum(byte < 0x80 for byte in tracks)  # see docs/replay-format.md
            self.assertEqual(stretches, 4 if drives else 2)
            path.unlink()

    def test_it_runs_on_wayland(self):
        self.desktop.start(["weston", "--backend=headless-backend.so", "--socket=wayland-test", "--no-config"])
        wait_until((self.desktop.runtime / "wayland-test").exists)
        env = self.desktop.env | {"DISPLAY": "", "WAYLAND_DISPLAY": "wayland-test", "QT_QPA_PLATFORM": "wayland"}
        game = subprocess.Popen([PROGRAM, "--mode", "league"], env=env, stderr=subprocess.DEVNULL)
        self.desktop.helpers.append(game)
        wait_until(lambda: self.files("unfinished"))
        game.terminate()
        self.assertEqual(game.wait(30), 0)


if __name__ == "__main__":
    unittest.main()
