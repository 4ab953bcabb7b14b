"""Measures the game from outside. scripts/bench runs this; docs/performance.md explains the parts."""

import random
import select
import shutil
import statistics
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from case import PROGRAM, QUIET_SEED, SOURCE
from desktop import Desktop, wait_until
from network_links import network_rows

TOOLS = Path(PROGRAM).parent / "tests"
RUNS = TOOLS / "runs"
MODES = ("classic", "league", "campaign", "daily")
CLASSIC = [PROGRAM, "--seed", QUIET_SEED]
# Costly parts of stored runs: the keys that find each in the viewer, and its length in seconds.
STRETCHES = (
    ("densest boss", RUNS / "densest", ["End"] + ["Left"] * 4, 10),
    ("boss, tally, new stage", RUNS / "campaign", ["Home"] + ["Right"] * 23, 20),
    ("four karts", SOURCE / "tests/runs/league-2/stadium-2", ["Home"] + ["Right"] * 2, 20),
)
# The keys that lead from the title to each page that shows something of the stored runs.
PAGES = {
    "High Scores": ["Control_L+h"],
    "Medals": ["Down", "Right", "Right", "Return"],
    **{f"Setup of {mode}": ["Right"] * place + ["Return"] for place, mode in enumerate(MODES) if place},
    "Start classic": ["Return"],
    **{f"Start {mode}": ["Right"] * place + ["Return"] * 2 for place, mode in enumerate(MODES) if place},
}
# Each program, and the keys that take it from its menu into play.
RIVALS = {
    "Space Birds": (CLASSIC, ["Return"]),
    "chromium-bsu": (["chromium-bsu", "--window", "--vidmode", "1"], ["Return"]),
    "kobodeluxe": (["kobodl", "-nofullscreen"], ["space"] * 5),
    "kbreakout": (["kbreakout"], ["space"]),
    **{f"--demo {mode}": ([PROGRAM, "--demo", mode], []) for mode in MODES},
    "--renderer opengl": (CLASSIC + ["--renderer", "opengl"], ["Return"]),
}


def print_table(rows):
    columns = list(dict.fromkeys(column for row in rows.values() for column in row))
    print("|", " | ".join(["", *columns]), "|\n" + "|---" * (len(columns) + 1) + "|")
    for name, row in rows.items():
        print("|", " | ".join([name, *(f"{row[column]:.1f}" if column in row else "" for column in columns)]), "|")


def percentile(values, percent):
    return sorted(values or [0])[int((max(len(values), 1) - 1) * percent / 100)]


def watch(game, seconds):
    before = game.cpu_seconds()
    times = game.frame_times(seconds)
    cpu = game.cpu_seconds() - before
    gaps = [(later - earlier) * 1000 for earlier, later in zip(times, times[1:])]
    return {"CPU %": 100 * cpu / seconds, "Frames a second": len(times) / seconds,
            "CPU ms a frame": 1000 * cpu / max(len(times), 1), "99% gap, ms": percentile(gaps, 99),
            "Longest gap, ms": percentile(gaps, 100), "Resident MB": game.resident_mb(),
            "Its own MB": game.resident_mb("Anonymous")}


def sized(desktop, command, size=(640, 480)):
    game = desktop.launch(command)
    game.resize(*size)
    time.sleep(1.5)
    return game


def compare(desktop, rivals):
    """Medians of three rounds at 640x480, after one uncounted start."""
    rounds = {name: [] for name in rivals}
    for command, _ in rivals.values():
        sized(desktop, command).quit()
    for _ in range(3):
        for name, (command, keys) in rivals.items():
            game = sized(desktop, command)
            row = {"First picture, ms": game.first_frame_ms}
            if keys:
                time.sleep(1.5)  # the title has come to rest by then
                row["Menu CPU %"] = watch(game, 1)["CPU %"]
            game.tap(*keys, wait=0.35)
            time.sleep(0 if keys else 4)  # a demo has something to shoot at by then
            rounds[name].append(row | watch(game, 3))
            game.quit()
    print_table({name: {column: statistics.median(row[column] for row in rows) for column in rows[0]}
                 for name, rows in rounds.items()})


def peers(desktop):
    compare(desktop, RIVALS)


def twists(desktop):
    """Nine seeds in a row bring each of Daily's twists."""
    demos = {f"daily, seed {seed}": ([PROGRAM, "--demo", "daily", "--seed", str(seed)], []) for seed in range(9)}
    compare(desktop, {name: RIVALS[name] for name in ("chromium-bsu", "kobodeluxe")} | demos)


def idle(desktop):
    rows = {}
    game = sized(desktop, CLASSIC + ["--mode", "classic"])
    game.go("p", "Paused")
    time.sleep(1)
    rows["Paused"] = watch(game, 5)
    game.go("p", "Running")
    game.minimise()
    time.sleep(1)
    rows["Minimised"] = watch(game, 5)
    game.quit()
    print_table({name: {column: row[column] for column in ("CPU %", "Frames a second")} for name, row in rows.items()})


def large_rows(desktop, size):
    rows = {}
    for mode in MODES:
        game = sized(desktop, [PROGRAM, "--demo", mode], size)
        time.sleep(4)
        rows[mode] = watch(game, 6)
        game.quit()
    for name, run, keys, seconds in STRETCHES:
        game = sized(desktop, [PROGRAM, f"{run}.sbreplay"], size)
        game.tap("space", *keys, "space", wait=0.05)
        time.sleep(1)
        rows[name] = watch(game, seconds)
        game.quit()
    print_table({f"{size[0]}×{size[1]}, {name}": row for name, row in rows.items()})


def large(desktop):
    large_rows(desktop, (1900, 1040))
    with closing(Desktop(screen="3840x2200")) as huge:
        large_rows(huge, (3840, 2160))


def milliseconds_until(action, done):
    started = time.perf_counter()
    action()
    wait_until(done, pause=0.0005)
    return (time.perf_counter() - started) * 1000


def latency(desktop):
    """From a press of fire to its flash, and to its sound with the music turned down."""
    desktop.settings.write_text("[sound]\nmusic=0\n")
    game = sized(desktop, CLASSIC + ["--mode", "classic"])
    seen, heard = [], []
    for _ in range(50):
        time.sleep(0.35 + random.random() / 60)
        dark = game.grab(2, 300, 1, 1)
        seen.append(milliseconds_until(lambda: game.key("space", True), lambda: game.grab(2, 300, 1, 1) != dark))
        game.key("space", False)
    game.go("Control_L+n", "Running")
    game.tap("Left", "Left")
    sound = desktop.record().stdout

    def sounds():
        return bool(select.select([sound], [], [], 0)[0]) and any(sound.read1(1 << 20))

    for press in range(24):
        quiet_since = time.perf_counter()
        while time.perf_counter() - quiet_since < 0.35 + random.random() / 60:
            quiet_since = time.perf_counter() if sounds() else quiet_since
            time.sleep(0.002)
        heard.append(milliseconds_until(lambda: game.key("space", True), sounds))
        game.key("space", False)
        if press % 8 == 7:
            game.tap("Control_L+n")
    game.quit()
    desktop.settings.unlink()
    print_table({name: {"Median, ms": percentile(times, 50), "95%, ms": percentile(times, 95)}
                 for name, times in (("Key to pixels", seen), ("Key to sound", heard))})


def press_and_see(game, chord):
    """Until a band across the window has changed, or another window is there."""
    def look():
        width, height = game.size()
        return game.grab(0, height * 3 // 5, width, 1), len(game.desktop.windows())

    time.sleep(0.6)
    before = look()
    return milliseconds_until(lambda: game.tap(chord, wait=0), lambda: look() != before)


def store_many_runs(desktop):
    """10,000, of every mode and version of the rules."""
    samples = sorted((SOURCE / "tests/runs").rglob("*.sbreplay"))
    (desktop.data / "runs").mkdir(parents=True, exist_ok=True)
    for number in range(10_000):
        shutil.copy(samples[number % len(samples)], desktop.data / f"runs/{number}.sbreplay")


def pages(desktop):
    store_many_runs(desktop)
    times = {}
    for name, keys in PAGES.items():
        game = sized(desktop, CLASSIC, (1126, 864))
        time.sleep(2)  # the runs have been read by then
        game.tap(*keys[:-1], wait=0.3)
        times[name] = press_and_see(game, keys[-1])
        game.quit()
    shutil.rmtree(desktop.data)
    print_table({name: {"ms": value} for name, value in times.items()})


def waits(desktop):
    times = {}
    for mode in MODES:
        game = sized(desktop, CLASSIC, (1126, 864))
        game.tap(*["Right"] * MODES.index(mode), *["Return"] * (mode != "classic"))
        times[f"Start {mode}"] = press_and_see(game, "Return")
        game.quit()
    shutil.rmtree(desktop.data)
    (desktop.data / "unfinished").mkdir(parents=True)
    shutil.copy(RUNS / "twenty-minutes.sbreplay", desktop.data / "unfinished")
    game = sized(desktop, CLASSIC, (1126, 864))
    for name, chord in (("Settings", "Control_L+comma"), ("How to Play", "F1"), ("Open Replay", "Control_L+o")):
        times[name] = press_and_see(game, chord)
        time.sleep(0.5)
        game.tap("Escape")
    time.sleep(3.5)  # the title comes to rest
    game.tap("Alt_L+s", "l")
    times["Switch language"] = press_and_see(game, "e")
    times["Full screen"] = press_and_see(game, "F11")
    game.quit()
    game = desktop.launch([PROGRAM, "--continue"])
    times["First picture of --continue, a 20-minute run"] = game.first_frame_ms
    game.quit()
    desktop.settings.unlink()

    def first_picture():
        games = (desktop.launch(CLASSIC) for _ in range(7))
        return statistics.median((game.first_frame_ms, game.quit())[0] for game in games)

    times["First picture, large window, no runs"] = first_picture()
    store_many_runs(desktop)
    times["First picture, large window, 10,000 runs"] = first_picture()
    shutil.rmtree(desktop.data)
    for run in ("classic", "campaign", "ten-hours"):
        command = (PROGRAM, "--verify-replay", str(RUNS / f"{run}.sbreplay"))
        times[f"--verify-replay {run}"] = milliseconds_until(lambda: subprocess.check_output(command), lambda: True)
    print_table({name: {"ms": value} for name, value in times.items()})


def drag(desktop):
    """Resizes a running campaign again as soon as the last size is drawn."""
    game = sized(desktop, [PROGRAM, "--demo", "campaign"])
    time.sleep(8)
    steps = [milliseconds_until(lambda: game.resize(700 + 8 * step, 500 + 4 * step, settle=0),
                                lambda: shows_corner(game, 700 + 8 * step, 500 + 4 * step)) for step in range(130)]
    game.quit()
    print_table({"From a new size to its picture": {"Median, ms": percentile(steps, 50),
                                                    "Longest, ms": percentile(steps, 100)}})


def shows_corner(game, width, height):
    return game.size() == (width, height) and any(game.grab(width - 1, height - 1, 1, 1)[:3])


def memory(desktop):
    """Takes 25 minutes."""
    game = sized(desktop, CLASSIC)
    trips = {}
    for trip in range(1, 1001):
        game.tap("Return", "Escape", "Return", wait=0.03)
        if trip in (10, 100, 500, 1000):
            trips[f"{game.states().count('Running')} trips"] = {"Resident MB": game.resident_mb()}
    game.quit()
    game = sized(desktop, [PROGRAM, "--demo", "daily"])
    for minute in range(1, 21):
        time.sleep(60)
        if minute in (1, 5, 10, 15, 20):
            trips[f"{minute} minutes of --demo daily"] = {"Resident MB": game.resident_mb()}
    game.quit()
    print_table(trips)


def network(desktop):
    for rows in network_rows(desktop, TOOLS / "network_peer"):
        print_table(rows)


def tool(name):
    return lambda desktop: subprocess.run([TOOLS / f"{name}_bench"], env=desktop.env, check=True)


USUAL_PARTS = {"peers": peers, "idle": idle, "large": large, "latency": latency, "waits": waits, "pages": pages,
               "drag": drag, "network": network, "rules": tool("rules"), "storage": tool("storage")}
PARTS = USUAL_PARTS | {"league": tool("league"), "campaign": tool("campaign"), "rollback": tool("network"),
                       "memory": memory, "twists": twists}


def main():
    names = sys.argv[1:] or list(USUAL_PARTS)
    if not set(names) <= set(PARTS):
        sys.exit(f"The parts are: {' '.join(PARTS)}")
    subprocess.run([TOOLS / "make_runs", RUNS], check=True)
    for name in names:
        print(f"\n## {name}\n", flush=True)
        with closing(Desktop()) as desktop:
            sized(desktop, CLASSIC).quit()  # GStreamer lists its plugins at a user's first start
            PARTS[name](desktop)


if __name__ == "__main__":
    main()
