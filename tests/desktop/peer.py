"""Runs tests/app/network/peer.cpp, one side of a network game with no window."""

import subprocess
import threading


class Peer:
    def __init__(self, *command, seconds=60):
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.watchdog = threading.Timer(seconds, self.process.kill)
        self.watchdog.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate()
        self.watchdog.cancel()

    def says(self, word):
        """Waits for a line that starts with this word, and returns the rest of it."""
        heard = []
        for line in self.process.stdout:
            if line.startswith(word):
                return line.removeprefix(word).strip()
            heard.append(line)
        raise AssertionError(f"No {word!r} in {heard}")
