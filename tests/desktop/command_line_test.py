"""The options that need no display."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from case import PROGRAM, SOURCE


class CommandLineTest(unittest.TestCase):
    def setUp(self):
        self.home = self.enterContext(tempfile.TemporaryDirectory())

    def run_game(self, *options, **env):
        env = {"HOME": self.home, "XDG_RUNTIME_DIR": self.home, "LANG": "C.UTF-8"} | env
        return subprocess.run([PROGRAM, *options], env=env, capture_output=True, text=True, timeout=60)

    def assert_refused(self, options, cause, status=1):
        done = self.run_game(*options)
        self.assertEqual((done.returncode, done.stdout, len(done.stderr.splitlines())), (status, "", 1), done)
        self.assertIn(cause, done.stderr)

    def test_help_and_version(self):
        self.assertRegex(self.run_game("--version").stdout, r"^space-birds \d+\.\d+\.\d+\n$")
        self.assertIn("Usage:", self.run_game("--help").stdout)
        for done in (self.run_game("--help", "--lang", "ES"), self.run_game("--help", LANGUAGE="es_MX:en")):
            self.assertEqual(done.returncode, 0)
            self.assertIn("Uso:", done.stdout)
            self.assertIn("pantalla completa", done.stdout)

    def test_a_mistake_gets_one_line(self):
        self.assert_refused(["--nonsense"], "nonsense")
        self.assert_refused(["--mode"], "--mode")
        self.assert_refused(["--mode", "chess"], "classic, league, campaign, daily")
        self.assert_refused(["--renderer", "a\nb"], "auto, opengl, software")
        self.assert_refused(["--lang", "fr"], "en, es")
        self.assert_refused(["--seed", "-1"], "4294967295")
        self.assert_refused(["--seed", "4294967296"], "4294967295")
        self.assert_refused(["--mode", "classic", "--demo", "league"], "only one")
        self.assert_refused(["--arena", "5"], "from 1 to 4")
        self.assert_refused(["--mode", "classic", "--bird", "2"], "no choice in classic")
        self.assert_refused(["--replay", "missing"], "does not exist")
        self.assert_refused(["--verify-replay", __file__], "not a Space Birds replay", status=2)
        self.assert_refused([], "DISPLAY")

    def test_a_replay_verifies_from_any_path(self):
        copy = shutil.copy(SOURCE / "tests/runs/league.sbreplay", self.home + "/AÑO %1.SBREPLAY")
        url = Path(copy).as_uri()
        for name in (copy, url, url.replace("file://", "file://localhost")):
            done = self.run_game("--verify-replay", name)
            self.assertEqual((done.returncode, done.stderr), (0, ""))
            self.assertIn("Mode: League", done.stdout)
            for options in ([name], ["--replay", name]):
                self.assert_refused(options, "DISPLAY")  # the file was accepted

    def test_a_verified_score_has_no_separators(self):
        done = self.run_game("--verify-replay", str(SOURCE / "tests/runs/campaign.sbreplay"))
        self.assertRegex(done.stdout, r"Result: \D*\d{4,}")


if __name__ == "__main__":
    unittest.main()
