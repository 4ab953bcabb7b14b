"""Real keys under other layouts. The desktop goes on naming keys by their places on a US keyboard."""

import os
import subprocess
import unittest

from case import SOURCE, DesktopCase
from desktop import wait_until

KEYBOARD_TEST = os.environ.get("KEYBOARD_TEST", str(SOURCE / "build/dev/tests/keyboard_test"))


class KeysTest(DesktopCase):
    def use_layout(self, layout):
        self.assertTrue(self.desktop.run("setxkbmap", layout))

    def assert_names(self, names, **env):
        done = subprocess.run([KEYBOARD_TEST, "keysThatGoByPositionAreNamedAsTheLayoutNamesThem"], text=True,
                              env=self.desktop.env | env | {"EXPECTED_NAMES": names}, capture_output=True, check=False)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_pause_mute_and_quit_work_in_any_layout(self):
        for layout, mute, leave in (("ru", "m", "q"), ("gr", "m", "q"), ("fr", "semicolon", "a")):
            with self.subTest(layout):
                self.use_layout(layout)
                self.desktop.settings.unlink(missing_ok=True)
                game = self.launch("--mode", "classic")
                game.tap(mute)
                wait_until(lambda: self.desktop.settings.exists() and "muted=true" in self.desktop.settings.read_text())
                game.go("p", "Paused")
                game.go("p", "Running")
                game.tap(f"Control_L+{leave}")
                self.assertEqual(game.process.wait(30), 0)

    def test_ctrl_and_alt_can_be_fire_and_bomb(self):
        self.use_layout("fr")
        self.desktop.settings.parent.mkdir(parents=True)
        self.desktop.settings.write_text("[keys]\nfire=16777249 37\nbomb=16777251 64\n[campaign]\nplayers=2\n")
        game = self.launch("--mode", "campaign")
        game.tap("Control_L+h", "Control_L+a", "Alt_L", "Alt_L+g")
        game.go("Return", "ScoreOverlay")
        self.assertNotIn("Paused", game.states())

    def test_x11_names_the_keys(self):
        for layout, names in (("fr", "Z Q S D W"), ("ru", "W A S D Z"), ("gr,fr", "Z Q S D W")):
            self.use_layout(layout)
            self.assert_names(names, QT_QPA_PLATFORM="xcb")

    def test_wayland_names_the_keys(self):
        self.use_layout("fr")  # Weston takes the layout of the X server that it runs on
        self.desktop.start(["weston", "--backend=x11-backend.so", "--use-pixman", "--socket=keys", "--no-config"])
        wait_until((self.desktop.runtime / "keys").exists)
        self.assert_names("Z Q S D W", DISPLAY="", WAYLAND_DISPLAY="keys", QT_QPA_PLATFORM="wayland")


if __name__ == "__main__":
    unittest.main()
