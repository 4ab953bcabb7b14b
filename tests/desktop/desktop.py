"""Drives a game from outside, as a player would: a private X display, real keys, real pixels, real sound.

Needs Debian's Python (/usr/bin/python3) and the packages that scripts/test installs.
"""

import array
import math
import os
import select
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image
from Xlib import XK, X, Xutil, display
from Xlib.error import XError
from Xlib.ext import damage, xtest
from Xlib.protocol import event

SAMPLE_RATE = 48000


def stop(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is None:
        process.terminate()
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def wait_until(condition: Callable[[], object], what: Callable[[], str] = str, pause: float = 0.02) -> None:
    """The deadline is only there to end a hang."""
    deadline = time.monotonic() + 30
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(what())
        time.sleep(pause)


class Desktop:
    """An Xvfb display with a window manager, an empty home and a sound server that plays to nowhere."""

    def __init__(self, sound: bool = True, screen: str = "1920x1080") -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="desktop-"))
        self.home = self.folder / "mi año"
        self.data = self.home / ".local/share/space-birds"
        self.settings = self.home / ".config/space-birds/settings.ini"
        self.home.mkdir()
        self.runtime = self.folder / "run"
        self.runtime.mkdir(mode=0o700)
        self.env = {
            "PATH": os.environ["PATH"] + ":/usr/games",
            "SPACE_BIRDS_NETWORK": "loopback",
            "HOME": str(self.home),
            "XDG_RUNTIME_DIR": str(self.runtime),
            "LANG": "C.UTF-8",
            "PULSE_SERVER": f"unix:{self.runtime}/sound",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.runtime}/bus",
            "QT_LOGGING_RULES": "spacebirds.flow.debug=true",
        }
        self.helpers: list[subprocess.Popen[bytes]] = []
        xvfb = self.start(["Xvfb", "-displayfd", "1", "-screen", "0", f"{screen}x24", "-nolisten", "tcp",
                           "-noreset"], stdout=subprocess.PIPE)
        assert xvfb.stdout
        with xvfb.stdout:
            self.env["DISPLAY"] = ":" + xvfb.stdout.readline().decode().strip()
        self.x = display.Display(self.env["DISPLAY"])
        self.root = self.x.screen().root
        self.start(["dbus-daemon", "--session", "--nofork", "--address", self.env["DBUS_SESSION_BUS_ADDRESS"]])
        self.start(["openbox", "--startup", f"touch {self.runtime}/managed"])
        if sound:
            self.start_sound()
        wait_until(lambda: (self.runtime / "managed").exists() and (self.runtime / "bus").exists())

    def start(self, command: list[str], stdout: int = subprocess.DEVNULL) -> subprocess.Popen[bytes]:
        self.helpers.append(subprocess.Popen(command, env=self.env, stdout=stdout, stderr=subprocess.DEVNULL))
        return self.helpers[-1]

    def run(self, *command: str) -> bool:
        return self.start(list(command)).wait() == 0

    def start_sound(self) -> None:
        self.sound_server = self.start([
            "pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", "--use-pid-file=no",
            "-L", f"module-null-sink sink_name=out rate={SAMPLE_RATE} norewinds=1",
            "-L", f"module-native-protocol-unix socket={self.runtime}/sound auth-anonymous=1"])
        wait_until(lambda: self.run("pactl", "info"))

    def launch(self, command: list[str], **env: str) -> "Game":
        return Game(self, command, self.env | env)

    def record(self, device: str = "out") -> subprocess.Popen[bytes]:
        """Its output is what the device plays, as mono 16-bit samples."""
        return self.start(["parec", "-d", f"{device}.monitor", "--format=s16le", f"--rate={SAMPLE_RATE}",
                           "--channels=1", "--latency-msec=5"], stdout=subprocess.PIPE)

    def listen(self, seconds: float, device: str = "out") -> "array.array[int]":
        recorder = self.record(device)
        assert recorder.stdout
        with recorder.stdout:
            samples = array.array("h", recorder.stdout.read(2 * int(SAMPLE_RATE * seconds)))
            stop(recorder)
        return samples

    def loudness(self, seconds: float = 0.4, device: str = "out") -> float:
        """The root mean square of what plays next, as a share of full scale."""
        samples = self.listen(seconds, device)
        return math.sqrt(sum(sample * sample for sample in samples) / len(samples)) / 32768

    def windows(self) -> list[Any]:
        listed = self.root.get_full_property(self.x.intern_atom("_NET_CLIENT_LIST"), X.AnyPropertyType)
        return [self.x.create_resource_object("window", id) for id in (listed.value if listed else [])]

    def close(self) -> None:
        self.x.close()
        for helper in reversed(self.helpers):
            stop(helper)
        shutil.rmtree(self.folder, ignore_errors=True)


class Game:
    """One running program. The constructor returns when its window first shows a picture."""

    def __init__(self, desktop: Desktop, command: list[str], env: dict[str, str]) -> None:
        self.desktop, self.x = desktop, desktop.x
        self.log = desktop.folder / f"{len(desktop.helpers)}.log"
        time.sleep(0.2)  # lets the window manager forget a closed window, whose id is about to be reused
        before = desktop.windows()
        started = time.perf_counter()
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(command, env=env, cwd=desktop.home, stdout=log, stderr=log)
        desktop.helpers.append(self.process)
        wait_until(lambda: self._shows_picture(before), self.output, pause=0.004)
        self.first_frame_ms = (time.perf_counter() - started) * 1000

    def _shows_picture(self, before: list[Any]) -> bool:
        for self.window in self.desktop.windows():
            if self.window not in before:
                try:
                    width, height = self.size()
                    rows = b"".join(self.grab(0, height * i // 5, width, 1) for i in (1, 2, 3, 4))
                except XError:
                    continue
                if len({rows[i:i + 3] for i in range(0, len(rows), 4)}) > 8:
                    return True
        return False

    def grab(self, x: int, y: int, width: int, height: int) -> bytes:
        return bytes(self.window.get_image(x, y, width, height, X.ZPixmap, 0xFFFFFFFF).data)

    def picture(self) -> Image.Image:
        return Image.frombytes("RGB", self.size(), self.grab(0, 0, *self.size()), "raw", "BGRX")

    def size(self) -> tuple[int, int]:
        geometry = self.window.get_geometry()
        return geometry.width, geometry.height

    def resize(self, width: int, height: int, settle: float = 0.5) -> None:
        self.window.configure(x=0, y=0, width=width, height=height)
        self.x.sync()
        time.sleep(settle)

    def minimise(self) -> None:
        iconic = event.ClientMessage(window=self.window, client_type=self.x.intern_atom("WM_CHANGE_STATE"),
                                     data=(32, [Xutil.IconicState, 0, 0, 0, 0]))
        self.desktop.root.send_event(iconic, event_mask=X.SubstructureRedirectMask | X.SubstructureNotifyMask)
        self.x.sync()

    def key(self, name: str, down: bool) -> None:
        """`name` is an X key symbol."""
        code = self.x.keysym_to_keycode(XK.string_to_keysym(name))
        xtest.fake_input(self.x, X.KeyPress if down else X.KeyRelease, code)
        self.x.sync()

    def tap(self, *chords: str, wait: float = 0.15) -> None:
        """Each chord is like "Return" or "Control_L+n"."""
        for chord in chords:
            for down in (True, False):
                for name in chord.split("+"):
                    self.key(name, down)
                time.sleep(min(wait, 0.04) if down else wait)

    def pointer(self, x: int, y: int) -> None:
        origin = self.desktop.root.translate_coords(self.window, 0, 0)
        xtest.fake_input(self.x, X.MotionNotify, x=origin.x + x, y=origin.y + y)
        self.x.sync()

    def button(self, number: int, down: bool) -> None:
        xtest.fake_input(self.x, X.ButtonPress if down else X.ButtonRelease, number)
        self.x.sync()

    def cpu_seconds(self) -> float:
        """Processor time of all its threads, ended ones included."""
        return time.clock_gettime((~self.process.pid << 3) | 2)  # what clock_getcpuclockid(3) gives on Linux

    def resident_mb(self, kind: str = "Rss") -> float:
        """The kind "Anonymous" leaves out the pages of files, which all programs share."""
        return int(Path(f"/proc/{self.process.pid}/smaps_rollup").read_text().split(f"{kind}:")[1].split()[0]) / 1024

    def frame_times(self, seconds: float) -> list[float]:
        """When the window's pixels changed. Changes under 3 ms apart are one frame sent in pieces."""
        watcher = display.Display(self.desktop.env["DISPLAY"])  # closing it ends the watch
        watcher.damage_query_version()
        watcher.create_resource_object("window", self.window.id).damage_create(damage.DamageReportRawRectangles)
        watcher.sync()
        while watcher.pending_events():
            watcher.next_event()
        times: list[float] = []
        last, end = 0.0, time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            select.select([watcher], [], [], left)
            while watcher.pending_events():
                if watcher.next_event().type == watcher.extension_event.DamageNotify:
                    now = time.perf_counter()
                    if now - last > 0.003:
                        times.append(now)
                    last = now
        watcher.close()
        return times

    def output(self) -> str:
        return self.log.read_text(errors="replace")

    def states(self) -> list[str]:
        """Each state that Space Birds has entered."""
        return [line.split()[-1] for line in self.output().splitlines() if "spacebirds.flow:" in line]

    def wait_for(self, state: str) -> None:
        wait_until(lambda: self.states()[-1:] == [state], self.output)

    def go(self, chord: str, state: str) -> None:
        self.tap(chord, wait=0.04)
        self.wait_for(state)

    def quit(self) -> int:
        stop(self.process)
        return self.process.returncode
