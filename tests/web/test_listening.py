import socket
import sys
from types import SimpleNamespace

import psutil
import pytest

from cribbage.errors import CribbageError
from cribbage.web import listening
from cribbage.web.listening import network_urls, reserved

INTERFACES = {
    "lo": ["127.0.0.1", "::1"],
    "tun0": ["10.8.0.2"],
    "Host-Only Network": ["192.168.56.1"],
    "wlan0": ["192.168.1.20", "fe80::1%wlan0", "2001:db8::20"],
    "eth0": ["169.254.3.4"],
    "docker0": ["172.17.0.1"],
    "unplugged": ["192.168.9.9"],
}


def test_the_usual_port_gives_way_to_a_free_one(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        usual = taken.getsockname()[1]
        monkeypatch.setattr(listening, "USUAL_PORT", usual)
        with reserved("127.0.0.1", None) as (_, port):
            assert port != usual
    with reserved("127.0.0.1", None) as place:
        assert place == ("127.0.0.1", usual)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Granian binds at once")
def test_a_port_is_held_while_the_workers_start():
    with (
        reserved("127.0.0.1", 0) as (ip, port),
        pytest.raises(CribbageError, match="already in use"),
        reserved(ip, port),
    ):
        pass


def test_asking_for_a_route_sends_nothing(monkeypatch):
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as far_away:
        far_away.bind(("127.0.0.1", 0))
        far_away.setblocking(False)
        monkeypatch.setattr(listening, "_FAR_AWAY", far_away.getsockname())
        assert listening._routed_address() == "127.0.0.1"
        with pytest.raises(BlockingIOError):
            far_away.recv(1)


@pytest.mark.parametrize(
    ("ip", "routed", "names"),
    [
        ("0.0.0.0", "192.168.1.20", ["192.168.1.20", "192.168.56.1", "10.8.0.2"]),
        ("0.0.0.0", "10.8.0.2", ["192.168.1.20", "192.168.56.1", "10.8.0.2"]),
        ("0.0.0.0", "192.168.56.1", ["192.168.56.1", "192.168.1.20", "10.8.0.2"]),
        ("0.0.0.0", None, ["192.168.1.20", "192.168.56.1", "10.8.0.2"]),
        ("::", "192.168.1.20", ["192.168.1.20", "192.168.56.1", "[2001:db8::20]", "10.8.0.2"]),
        ("10.8.0.2", "192.168.1.20", ["10.8.0.2"]),
        ("127.0.0.1", "192.168.1.20", []),
    ],
)
def test_the_addresses_that_another_device_can_open(monkeypatch, ip, routed, names):
    def entry(address):
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        return SimpleNamespace(family=family, address=address)

    addresses = {name: list(map(entry, found)) for name, found in INTERFACES.items()}
    states = {name: SimpleNamespace(isup=True, flags="up,broadcast") for name in INTERFACES}
    states["unplugged"].isup, states["tun0"].flags = False, "up,pointopoint"
    monkeypatch.setattr(listening, "_routed_address", lambda: routed)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert network_urls(ip, 8121) == [f"http://{name}:8121/" for name in names]
