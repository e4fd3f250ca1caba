"""The socket that the server listens on, and the addresses at which it can be opened."""

import errno
import ipaddress
import os
import socket

import psutil

from cribbage.errors import CribbageError

USUAL_PORT = 8121

_LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# Bridges to this machine's own containers and virtual machines, which no phone is on.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "cni", "podman")


def listen(host: str, port: int | None) -> socket.socket:
    """A port that is named is used or refused. Otherwise the usual one, or any that is free."""
    wanted = USUAL_PORT if port is None else port
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        ip = socket.getaddrinfo(host.strip("[]"), None, family)[0][4][0]
        both = ip == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(
            (ip, wanted), family=family, backlog=2048, dualstack_ipv6=both
        )
    except (socket.gaierror, UnicodeError):
        raise CribbageError(f"cannot listen on {host!r}: there is no such host") from None
    except OSError as error:
        if port is None and error.errno in (errno.EADDRINUSE, errno.EACCES):
            return listen(host, 0)
        reason = os.strerror(error.errno or 0).lower()
        raise CribbageError(f"cannot listen on {host}, port {wanted}: {reason}") from None
    # Connections inherit this. Without it an answer's body can wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def local_name(ip: str) -> str:
    """As a URL has it. A server that listens on every address is reached here by loopback's."""
    ip = _LOOPBACK_OF.get(ip, ip)
    return f"[{ip}]" if ":" in ip else ip


def network_urls(ip: str, port: int) -> list[str]:
    """Where another device can open a server that listens on `ip`, the likeliest first.

    They are read from this machine's interfaces, and nothing is sent.
    """
    if ip in _LOOPBACK_OF:
        found = [each for each in _own_addresses() if each.version == 4 or ip == "::"]
    else:
        found = [ipaddress.ip_address(ip)]
    usable = {each for each in found if not (each.is_loopback or each.is_link_local)}
    ranked = sorted(usable, key=lambda each: (each.version, not each.is_private, -int(each)))
    return [f"http://{local_name(str(each))}:{port}/" for each in ranked]


def _own_addresses() -> list[ipaddress.IPv4Address | ipaddress.IPv6Address]:
    try:
        interfaces, states = psutil.net_if_addrs(), psutil.net_if_stats()
    except OSError:  # A sandbox may hide them.
        return []
    return [
        ipaddress.ip_address(each.address)
        for name, addresses in interfaces.items()
        if name in states and states[name].isup and not name.lower().startswith(_VIRTUAL)
        for each in addresses
        if each.family in (socket.AF_INET, socket.AF_INET6)
    ]
