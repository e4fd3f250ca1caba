"""Where the server may post. A browser names the address, so it could be anything at all."""

import re
from collections.abc import Collection

from cribbage.errors import UnreadableError
from cribbage.text import quoted

# Those of Chrome and Chromium, Safari, Firefox and Edge.
_KNOWN_SERVICES = re.compile(
    r"https://(?:(?:fcm\.googleapis|jmt17\.google)\.com"
    r"|(?:[a-z0-9-]+\.)+(?:push\.apple|push\.services\.mozilla|notify\.windows)\.com)"
)
# So narrow that no two readers of a URL could differ on its host.
_ORIGIN = r"https?://[a-z0-9.-]+(?::[0-9]{1,5})?"
_ENDPOINT = re.compile(rf"({_ORIGIN})(?:/[\w.~!$&'()*+,;=:@%/?-]{{0,2000}})?", re.ASCII)
_USUAL_PORT = re.compile(r"(https://[^:]+):443|(http://[^:]+):80")


def read_origin(text: str) -> str:
    """One that a host names."""
    if not re.fullmatch(_ORIGIN, origin := text.lower().removesuffix("/")):
        raise UnreadableError(f"{quoted(text)} is not an origin, like https://push.example.org")
    return _plainest(origin)


def allowed_origin(endpoint: str, named: Collection[str]) -> str | None:
    if not (found := _ENDPOINT.fullmatch(endpoint)):
        return None
    origin = _plainest(found[1])
    return origin if origin in named or _KNOWN_SERVICES.fullmatch(origin) else None


def takes_silent_messages(origin: str) -> bool:
    """Safari ends a subscription whose messages do not each leave a notification showing."""
    return not origin.endswith(".push.apple.com")


def _plainest(origin: str) -> str:
    usual = _USUAL_PORT.fullmatch(origin)
    return (usual[1] or usual[2]) if usual else origin
