"""Local games, names and port mapping, in network namespaces that have no way out.

    host, neighbour ── 192.168.77.0/24 ── router (miniupnpd) ── OUTSIDE ── friend

The test itself lives in the router's namespace.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from peer import Peer

SKIPPED = 77
ISOLATED = ["unshare", "--map-root-user", "--net"]
# miniupnpd refuses the ranges that are kept for examples. These exist only inside the namespaces.
OUTSIDE, FRIEND = "11.0.0.1", "11.0.0.2"
CABLE = "test-cable"  # home_network_test runs only where this is the one way out

FIREWALL = """
table inet filter {
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
    chain postrouting { type nat hook postrouting priority 100; jump postrouting_miniupnpd; }
}
"""
ROUTER = """
ext_ifname=friend
listening_ip=lan
enable_natpmp=no
secure_mode=yes
uuid=00000000-0000-0000-0000-000000000001
upnp_table_name=filter
upnp_nat_table_name=filter
allow 1024-65535 192.168.77.0/24 1024-65535
deny 0-65535 0.0.0.0/0 0-65535
"""


def run(command, **options):
    return subprocess.run(command.split(), check=True, text=True, stdout=subprocess.PIPE, **options).stdout


class RouterTest(unittest.TestCase):
    @classmethod
    def background(cls, *command, **options):
        process = cls.enterClassContext(subprocess.Popen(command, **options))
        cls.addClassCleanup(process.terminate)
        return process

    @classmethod
    def computer(cls, name, address, gateway):
        """Makes a namespace with a cable to this one, and returns the command that enters it."""
        holder = cls.background("unshare", "--net", "sh", "-c", "echo; exec cat",
                                stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        holder.stdout.readline()
        enter = f"nsenter --target {holder.pid} --net"
        run(f"ip link add {name} up type veth peer name {CABLE} netns {holder.pid}")
        run(f"{enter} ip -batch -", input=f"link set lo up\nlink set {CABLE} up\n"
            f"address add {address}/24 broadcast + dev {CABLE}\nroute add default via {gateway}\n")
        return enter.split()

    @classmethod
    def setUpClass(cls):
        wired = [link["ifname"] for link in json.loads(run("ip -json link show up")) if link]
        assert not wired, f"This is no fresh namespace: it has {wired}"
        cls.host = cls.computer("host", "192.168.77.2", "192.168.77.1")
        cls.neighbour = cls.computer("neighbour", "192.168.77.3", "192.168.77.1")
        cls.friend = cls.computer("friend", FRIEND, OUTSIDE)
        run("ip -batch -", input="link set lo up\nlink add lan up type bridge mcast_snooping 0\n"
            "link set host master lan\nlink set neighbour master lan\n"
            f"address add 192.168.77.1/24 dev lan\naddress add {OUTSIDE}/24 dev friend\n")
        Path("/proc/sys/net/ipv4/ip_forward").write_text("1")
        run("nft -f -", input=FIREWALL)
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        (folder / "conf").write_text(ROUTER)
        cls.background("miniupnpd", "-d", "-f", folder / "conf", "-P", folder / "pid", stderr=subprocess.DEVNULL)
        while ":1900" not in run("ss -uln"):
            time.sleep(0.02)

    def peer(self, computer, *options):
        return self.enterContext(Peer(*computer, os.environ["NETWORK_PEER"], "--anywhere", *options))

    def test_a_neighbour_sees_the_game_and_plays_once_accepted(self):
        guest = self.peer(self.neighbour)
        guest.says("listening")
        host = self.peer(self.host, "--host", "0")
        self.assertEqual(guest.says("listed"), "Hostess")
        self.assertEqual(host.says("asked by"), "Visitor")
        self.assertEqual(host.says("finished"), guest.says("finished"))

    def test_a_game_on_one_address_is_not_listed_and_a_refusal_is_told(self):
        guest = self.peer(self.neighbour)
        guest.says("listening")
        self.peer(self.host, "--host", "192.168.77.2:47810").says("invitation")
        self.assertEqual(run(" ".join(self.host) + " ss -ulnH").split()[3::5], ["192.168.77.2:47810"])
        # Had the first been announced, the guest would have asked it, and been accepted.
        self.peer(self.host, "--host", "0", "--refuse").says("asked by")
        self.assertIn("said no", guest.says("parted"))

    def test_a_friend_outside_gets_in_only_while_the_router_has_the_port_open(self):
        closed = self.peer(self.host, "--host", "47811").says("invitation").replace("192.168.77.2", OUTSIDE)
        self.assertIn("No answer. Check", self.peer(self.friend, "--join", closed, "--timeout", "1").says("parted"))

        with Peer(*self.host, os.environ["NETWORK_PEER"], "--anywhere", "--host", "47812", "--router") as host:
            invitation = host.says("invitation").replace("192.168.77.2", OUTSIDE)
            self.assertEqual(host.says("router"), OUTSIDE)
            self.assertIn("dnat", run("nft list ruleset"))
            friend = self.peer(self.friend, "--join", invitation)
            self.assertEqual(host.says("finished"), friend.says("finished"))
        self.assertNotIn("dnat", run("nft list ruleset"))

    def test_the_pages_list_ask_and_open_the_port(self):
        router = {"ROUTER_ADDRESS": OUTSIDE,
                  "LIST_ROUTER_RULES": f"nsenter --target {os.getpid()} --net nft list ruleset"}
        subprocess.run([*self.host, "dbus-run-session", os.environ["HOME_NETWORK_TEST"]], env=os.environ | router,
                       check=True)

    def test_a_name_is_looked_up(self):
        host = self.peer(self.host, "--host", "0")
        guest = self.peer(self.host, "--join", host.says("invitation").replace("192.168.77.2", "LocalHost"))
        self.assertEqual(host.says("finished"), guest.says("finished"))


if __name__ == "__main__":
    os.environ["PATH"] += ":/usr/sbin"
    if sys.argv[1:2] == ["isolated"]:
        unittest.main(argv=sys.argv[1:])
    if missing := [tool for tool in ("unshare", "ip", "nft", "miniupnpd") if not shutil.which(tool)]:
        print("Skipped: missing", *missing)
        sys.exit(SKIPPED)
    if subprocess.run([*ISOLATED, "ip", "link", "add", "type", "veth"]).returncode != 0:
        print("Skipped: this user cannot make network namespaces")
        sys.exit(SKIPPED)
    os.execvp(ISOLATED[0], [*ISOLATED, sys.executable, "-B", __file__, "isolated", *sys.argv[1:]])
