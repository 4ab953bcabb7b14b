"""What the tests of the whole program share."""

import os
import subprocess
import unittest
from pathlib import Path

from desktop import Desktop

SOURCE = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("SPACE_BIRDS", str(SOURCE / "build/release/space-birds"))
QUIET_SEED = "296128"  # no pig touches a Classic bird that sits still for 41 seconds


class DesktopCase(unittest.TestCase):
    sound = False

    def setUp(self):
        self.desktop = Desktop(sound=self.sound)
        self.addCleanup(self.desktop.close)

    def launch(self, *options, **env):
        game = self.desktop.launch([PROGRAM, "--seed", QUIET_SEED, *options], **env)
        game.resize(660, 520, settle=0.2)
        return game

    def files(self, folder):
        return sorted((self.desktop.data / folder).glob("*.sbreplay"))

    def ticks_in(self, path):
        printed = subprocess.check_output([PROGRAM, "--verify-replay", path], env=self.desktop.env, text=True)
        return int(printed.split("(")[1].split()[0])
