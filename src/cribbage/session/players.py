"""One player on several devices, with no account: codes, a recovery key, and shared settings."""

import json
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256

from cribbage.errors import IllegalError
from cribbage.session.storage import DeviceCount, PlayerStore
from cribbage.text import tidied

CODE_SECONDS = 10 * 60
SETTINGS_BYTES = 4096
# Crockford's alphabet leaves out the letters that look like digits. Ten of these are 50 bits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")
_CODE_LENGTH, _RECOVERY_LENGTH = 10, 32

Settings = dict[str, str | int | float | bool | None]


class Players:
    def __init__(self, store: PlayerStore) -> None:
        self._store = store

    def player_of(self, device: str) -> str:
        return self._store.player_of(device)

    def devices(self, device: str) -> DeviceCount:
        return self._store.devices(device)

    def new_code(self, player: str) -> str:
        """For another device to type. It works once, and replaces the last."""
        code = _random(_CODE_LENGTH)
        self._store.put_key(player, _hashed(code), time.time() + CODE_SECONDS)
        return f"{code[:5]}-{code[5:]}"

    def new_recovery_key(self, player: str) -> str:
        """It works until it is replaced."""
        key = _random(_RECOVERY_LENGTH)
        self._store.put_key(player, _hashed(key), None)
        return key

    def has_recovery_key(self, player: str) -> bool:
        return self._store.has_lasting_key(player)

    def join(self, device: str, code: str, *, keep_settings: bool = False) -> str:
        """The device's player and the code's owner become one, with the games of both."""
        own_settings = self.settings(self.player_of(device))
        owner = self._store.join(device, _hashed(code))

        def both(theirs: Settings) -> Settings:
            return theirs | own_settings if keep_settings else own_settings | theirs

        with suppress(IllegalError):  # Together they are too many, so the owner's stand alone.
            self._edit_settings(owner, both)
        return owner

    def cut_off_others(self, device: str) -> None:
        """For a lost phone. Everything stays with this device, and old codes stop working."""
        self._store.cut_off_others(device)

    def settings(self, player: str) -> Settings:
        settings: Settings = json.loads(self._store.settings(player) or "{}")
        return settings

    def change_settings(self, player: str, changes: Settings) -> None:
        """What they mean is the page's business. A null takes one away."""
        self._edit_settings(player, lambda settings: settings | changes)

    def _edit_settings(self, player: str, edit: Callable[[Settings], Settings]) -> None:
        """If another device changes them meanwhile, the edit is made again, after its."""
        while True:
            old = self._store.settings(player)
            edited = edit(json.loads(old or "{}")).items()
            new = json.dumps({k: v for k, v in edited if v is not None}, ensure_ascii=False)
            if len(new.encode()) > SETTINGS_BYTES:
                raise IllegalError(f"settings may take at most {SETTINGS_BYTES:,} bytes")
            if self._store.replace_settings(player, old, new):
                return


def _random(length: int) -> str:
    return "".join([secrets.choice(_ALPHABET) for _ in range(length)])


def _hashed(code: str) -> str:
    """However it was typed."""
    plain = re.sub("[^0-9A-Z]", "", tidied(code[:200]).upper()).translate(_MISREAD)
    return sha256(plain.encode()).hexdigest()
