"""What a host asks of a server."""

import ipaddress
import re
from dataclasses import dataclass

from cribbage.errors import UnreadableError
from cribbage.web.listening import local_name, network_urls


@dataclass(frozen=True)
class Options:
    host: str = "127.0.0.1"
    port: int | None = None
    db: str | None = None
    workers: int = 1
    public_names: tuple[str, ...] = ()
    trusted_proxies: tuple[str, ...] = ()
    push_origins: tuple[str, ...] = ()
    access_log: bool = False

    def __post_init__(self) -> None:
        for name in self.public_names:
            if not re.fullmatch(r"[A-Za-z0-9_.-]+|\[[0-9A-Fa-f:]+\]", name):
                raise UnreadableError(f"{name!r} is not a host name alone, like crib.example.org")
        for proxy in self.trusted_proxies:
            try:
                ipaddress.ip_network(proxy)
            except ValueError:
                raise UnreadableError(f"{proxy!r} is not an address or a network") from None

    def names(self, ip: str) -> tuple[str, ...] | None:
        """A server on the open network cannot know what it is called, unless it is told."""
        if ipaddress.ip_address(ip).is_loopback or self.public_names:
            return (self.host, local_name(ip), *self.public_names)
        return None

    def elsewhere(self, ip: str, port: int) -> list[str]:
        """A server with a public name would not answer to its bare addresses."""
        return [] if self.public_names else network_urls(ip, port)
