import socket
from types import SimpleNamespace

import psutil
import pytest

from cribbage.web import listening
from cribbage.web.listening import listen, network_urls

INTERFACES = {
    "lo": ["127.0.0.1", "::1"],
    "tun0": ["10.8.0.2"],
    "wlan0": ["192.168.1.20", "fe80::1%wlan0", "2001:db8::20"],
    "eth0": ["169.254.3.4"],
    "docker0": ["172.17.0.1"],
    "unplugged": ["192.168.9.9"],
}


def test_the_usual_port_gives_way_to_a_free_one(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        usual = taken.getsockname()[1]
        monkeypatch.setattr(listening, "USUAL_PORT", usual)
        with listen("127.0.0.1", None) as listener:
            assert listener.getsockname()[1] != usual
    with listen("127.0.0.1", None) as listener:
        assert listener.getsockname()[1] == usual


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
def test_every_ipv6_address_takes_ipv4_too():
    with (
        listen("::", 0) as listener,
        socket.create_connection(("127.0.0.1", listener.getsockname()[1])) as client,
        listener.accept()[0] as accepted,
    ):
        assert accepted.getpeername()[1] == client.getsockname()[1]


@pytest.mark.parametrize(
    ("ip", "names"),
    [
        ("0.0.0.0", ["192.168.1.20", "10.8.0.2"]),
        ("::", ["192.168.1.20", "10.8.0.2", "[2001:db8::20]"]),
        ("10.8.0.2", ["10.8.0.2"]),
        ("127.0.0.1", []),
    ],
)
def test_the_addresses_that_another_device_can_open(monkeypatch, ip, names):
    def entry(address):
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        return SimpleNamespace(family=family, address=address)

    addresses = {name: list(map(entry, found)) for name, found in INTERFACES.items()}
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in INTERFACES}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert network_urls(ip, 8121) == [f"http://{name}:8121/" for name in names]
