"""The benchmark's network part: real games on loopback, through a relay that spoils the link."""

import heapq
import os
import random
import re
import select
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

from PIL import ImageChops

from case import PROGRAM
from desktop import Desktop, wait_until
from peer import Peer

# Round trip and jitter in milliseconds, then the shares that are lost and that come twice.
LOCAL, DISTANT, DREADFUL = (0, 0, 0, 0), (150, 20, 0.05, 0), (300, 60, 0.2, 0.1)
IP_AND_UDP = 28
MOST_TICKS = {"league": "36000", "campaign": "7200"}  # a match is played out, and a campaign ended early


class Relay(threading.Thread):
    def __init__(self, invitation, link, seed=1):
        super().__init__()
        port, secret = re.search(r"127\.0\.0\.1:(\d+)/(\w+)", invitation).groups()
        self.host, self.link, self.seed = ("127.0.0.1", int(port)), link, seed
        self.socket = socket.socket(type=socket.SOCK_DGRAM)
        self.socket.bind(("127.0.0.1", 0))
        self.invitation = f"127.0.0.1:{self.socket.getsockname()[1]}/{secret}"
        self.sent = {True: [], False: []}  # times and sizes, by whether the host sent them
        self.open = True
        self.start()

    def run(self):
        round_trip, jitter, loss, duplicates = self.link
        chance, on_the_way, guest = random.Random(self.seed), [], None
        while self.open:
            wait = on_the_way[0][0] - time.monotonic() if on_the_way else 0.05
            if select.select([self.socket], [], [], max(wait, 0))[0]:
                data, sender = self.socket.recvfrom(2048)
                guest = guest if sender == self.host else sender
                self.sent[sender == self.host].append((time.monotonic(), len(data) + IP_AND_UDP))
                for _ in range(1 + (chance.random() < duplicates)):
                    due = time.monotonic() + (round_trip / 2 + chance.uniform(-jitter, jitter)) / 1000
                    if chance.random() >= loss:
                        heapq.heappush(on_the_way, (due, data, guest if sender == self.host else self.host))
            while on_the_way and on_the_way[0][0] <= time.monotonic():
                self.socket.sendto(*heapq.heappop(on_the_way)[1:])

    def traffic(self):
        return {name: sum(size for _, size in sent) / (sent[-1][0] - sent[0][0]) / 1000
                for name, sent in (("KB/s from the host", self.sent[True]), ("KB/s from the guest", self.sent[False]))}

    def close(self):
        self.open = False
        self.join()
        self.socket.close()


def whole_match(peers, link, mode, players, seed=1):
    """Between two programs with no window. It fails unless both come to the same run."""
    options = ["--players", players, "--ticks", os.environ.get("NETWORK_TICKS", MOST_TICKS[mode])]
    with (Peer(peers[0], "--host", "0", "--mode", mode, "--seed", str(seed), *options, seconds=900) as host,
          closing(Relay(host.says("invitation"), link, seed)) as relay,
          Peer(peers[1], "--join", relay.invitation, *options, seconds=900) as guest):
        stalls = int(host.says("stalls")) + int(guest.says("stalls"))
        result = host.says("finished")
        assert result == guest.says("finished"), result
        ticks, score, against = map(int, re.match(r"(\d+) ticks, (\d+) to (\d+)", result).groups())
        return {"Seconds": ticks / 60, "Score": score, "Against": against, "Ticks stalled": stalls,
                **relay.traffic()}


def whole_matches(peers):
    """All at once, since each takes minutes but little processor time."""
    games = {f"League, 150 ms, 5% lost, seed {seed}": (DISTANT, "league", "1", seed) for seed in range(1, 6)}
    games |= {"Campaign, 150 ms, 5% lost": (DISTANT, "campaign", "1"),
              "League for four, 300 ms, 20% lost": (DREADFUL, "league", "2"),
              "Campaign, 300 ms, 20% lost": (DREADFUL, "campaign", "1")}
    with ThreadPoolExecutor(len(games)) as pool:
        return dict(zip(games, pool.map(lambda game: whole_match(peers, *game), games.values())))


def against_a_window(desktop, peer, window_hosts):
    """The peer counts the ticks for which a real window kept it waiting, from the start through a few goals."""
    with ExitStack() as stack:
        if window_hosts:
            window = desktop.launch([PROGRAM, "--host", "127.0.0.1:0", "--mode", "league"])
            wait_until(lambda: "127.0.0.1:" in window.output())
            relay = stack.enter_context(closing(Relay(window.output(), DISTANT)))
            other = stack.enter_context(Peer(peer, "--join", relay.invitation, "--ticks", "2400", seconds=300))
        else:
            other = stack.enter_context(Peer(peer, "--host", "0", "--ticks", "2400", seconds=300))
            relay = stack.enter_context(closing(Relay(other.says("invitation"), DISTANT)))
            window = desktop.launch([PROGRAM, "--join", relay.invitation])
        stack.callback(window.quit)
        window.resize(640, 480)
        return {"Ticks stalled": int(other.says("stalls")), **relay.traffic()}


def jump_times(game):
    """From a press of jump until the kart's pixels change."""
    width, height = game.size()
    corner = (width * 3 // 5, height * 2 // 3, width, height)  # the guest's kart, without the ball or the clock
    resting = game.picture().crop(corner)
    game.tap("Up", wait=0.15)
    left, _, right, bottom = ImageChops.difference(resting, game.picture().crop(corner)).getbbox()
    area = (corner[0] + left, corner[1] + bottom - 40, right - left, 40)
    times = []
    for _ in range(30):
        time.sleep(1.2 + random.random() / 60)
        before = game.grab(*area)
        time.sleep(0.1)
        if game.grab(*area) != before:
            continue  # something else is moving there
        started = time.perf_counter()
        game.key("Up", True)
        wait_until(lambda: game.grab(*area) != before, pause=0.0005)
        times.append((time.perf_counter() - started) * 1000)
        game.key("Up", False)
    return sorted(times)


def felt(desktop, link):
    """A guest's window in a match in which the host stands still."""
    desktop.settings.parent.mkdir(parents=True, exist_ok=True)
    desktop.settings.write_text("[comfort]\nreduced-motion=true\n")
    with closing(Desktop(sound=False)) as other:
        host = other.launch([PROGRAM, "--host", "127.0.0.1:0", "--mode", "league", "--seed", "1"])
        wait_until(lambda: "127.0.0.1:" in host.output())
        with closing(Relay(host.output(), link)) as relay:
            guest = desktop.launch([PROGRAM, "--join", relay.invitation])
            guest.wait_for("Running")
            for game in (host, guest):
                game.resize(640, 480)
            time.sleep(12)  # the ball comes to rest
            times = jump_times(guest)
            guest.key("Right", True)
            cpu = guest.cpu_seconds()
            frames = guest.frame_times(10)
            cpu = guest.cpu_seconds() - cpu
            guest.key("Right", False)
            guest.quit()
    return {"Key to pixels, median ms": times[len(times) // 2], "95%, ms": times[-2], "Presses": len(times),
            "Frames a second": len(frames) / 10,
            "Longest gap, ms": max(b - a for a, b in zip(frames, frames[1:])) * 1000, "CPU %": cpu * 10}


def network_rows(desktop, peer):
    """With OTHER_PEER set to another build's network_peer, that one is the guest."""
    peers = (peer, os.environ.get("OTHER_PEER", peer))
    yield {"Local network": felt(desktop, LOCAL), "150 ms, 5% lost": felt(desktop, DISTANT)}
    yield {f"A {role}'s window, 150 ms, 5% lost": against_a_window(desktop, peer, role == "host")
           for role in ("host", "guest")}
    yield whole_matches(peers)
