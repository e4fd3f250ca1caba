"""The port that the server listens on, and the addresses at which it can be opened."""

import errno
import ipaddress
import os
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil

from cribbage.errors import CribbageError

USUAL_PORT = 8121

_LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# Bridges to this machine's own containers and virtual machines, which no phone is on.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "cni", "podman")
_HOME_NETWORKS = ipaddress.ip_network("192.168.0.0/16")
# Kept for examples, so it is on no real network, and is reached as the internet would be.
_FAR_AWAY = ("198.51.100.1", 9)

Address = ipaddress.IPv4Address | ipaddress.IPv6Address


@contextmanager
def reserved(host: str, port: int | None) -> Iterator[tuple[str, int]]:
    """The address and port for Granian, which would share a port with another server unasked."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    place = _free_place(host, port, family)
    with socket.socket(family) as holder:
        if sys.platform == "linux":
            # Each worker binds for itself, later. This lets them in, and keeps other servers out.
            holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, True)
            holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, True)
            holder.bind(place)
            holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, False)
        yield place


def _free_place(host: str, port: int | None, family: socket.AddressFamily) -> tuple[str, int]:
    """A port that is named is used or refused. Otherwise the usual one, or any that is free."""
    wanted = USUAL_PORT if port is None else port
    try:
        ip = str(socket.getaddrinfo(host.strip("[]"), None, family)[0][4][0])
        both = ip == "::" and socket.has_dualstack_ipv6()
        with socket.create_server((ip, wanted), family=family, dualstack_ipv6=both) as trial:
            return ip, trial.getsockname()[1]
    except (socket.gaierror, UnicodeError):
        raise CribbageError(f"cannot listen on {host!r}: there is no such host") from None
    except OSError as error:
        if port is None and error.errno in (errno.EADDRINUSE, errno.EACCES):
            return _free_place(host, 0, family)
        reason = os.strerror(error.errno or 0).lower()
        raise CribbageError(f"cannot listen on {host}, port {wanted}: {reason}") from None


def wait_until_listening(ip: str, port: int) -> None:
    while True:
        with suppress(OSError), socket.create_connection((_LOOPBACK_OF.get(ip, ip), port), 1):
            return
        time.sleep(0.01)


def local_name(ip: str) -> str:
    """As a URL has it. A server that listens on every address is reached here by loopback's."""
    ip = _LOOPBACK_OF.get(ip, ip)
    return f"[{ip}]" if ":" in ip else ip


def network_urls(ip: str, port: int) -> list[str]:
    """Where another device can open a server that listens on `ip`, the likeliest first.

    They are read from this machine's interfaces and routes, and nothing is sent.
    """
    if ip in _LOOPBACK_OF:
        found = [each for each in _own_addresses() if each.version == 4 or ip == "::"]
    else:
        found = [ipaddress.ip_address(ip)]
    usable = (each for each in found if not (each.is_loopback or each.is_link_local))
    return [f"http://{local_name(str(each))}:{port}/" for each in usable]


def _own_addresses() -> list[Address]:
    """First the one by which the system reaches the internet, unless that is through a VPN."""
    try:
        interfaces, states = psutil.net_if_addrs(), psutil.net_if_stats()
    except OSError:  # A sandbox may hide them.
        return []
    is_tunnel = {
        ipaddress.ip_address(each.address): "pointopoint" in states[name].flags
        for name, addresses in interfaces.items()
        if name in states and states[name].isup and not name.lower().startswith(_VIRTUAL)
        for each in addresses
        if each.family in (socket.AF_INET, socket.AF_INET6)
    }
    routed = _routed_address()

    def rank(address: Address) -> tuple[int, ...]:
        # Failing a route, homes use 192.168, and its lowest networks: virtual ones keep clear.
        guess = (address not in _HOME_NETWORKS, not address.is_private, int(address))
        return (is_tunnel[address], address.version, str(address) != routed, *guess)

    return sorted(is_tunnel, key=rank)


def _routed_address() -> str | None:
    """Connecting a datagram socket sends nothing: the system only chooses a route for it."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)
        return str(probe.getsockname()[0])
    return None
