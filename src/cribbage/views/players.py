"""What a player is told of their own devices, and links to send."""

from msgspec import Struct

from cribbage.session.players import Settings


class Me(Struct):
    """`unseen_devices` have not been back since a recovery link was used, but still could be."""

    settings: Settings
    devices: int
    unseen_devices: int
    recovery: bool


class Push(Struct):
    """`key` is the server's, for a browser to subscribe with. `subscribed` is of this device."""

    key: str
    subscribed: bool


class Link(Struct):
    """`qr` has a row of 0s and 1s for each row of the code. A link to loopback does not travel."""

    url: str
    qr: list[str]
    travels: bool
    code: str | None = None
    seconds: int | None = None
