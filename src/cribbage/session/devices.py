"""One player on several devices, with no account: codes, a recovery key, and shared settings."""

import json
import re
import secrets
import time
from hashlib import sha256

from cribbage.errors import IllegalError
from cribbage.session.errors import ConflictError, NotFoundError
from cribbage.session.keeping import DeviceStore
from cribbage.session.notes import read_notes
from cribbage.text import tidied

CODE_SECONDS = 10 * 60
SETTINGS_BYTES = 4096
# Crockford's alphabet leaves out the letters that look like digits. Ten of these are 50 bits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")
_CODE_LENGTH, _RECOVERY_LENGTH = 10, 32

Settings = dict[str, str | int | float | bool | None]


class Devices:
    def __init__(self, store: DeviceStore) -> None:
        self._store = store

    def player_of(self, device: str) -> str:
        return self._store.player_of(device)

    def count(self, player: str) -> int:
        return self._store.devices(player)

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

    def join(self, player: str, code: str) -> str:
        """The player and the code's owner become one, with the games of both. Returns who."""
        key = _hashed(code)
        if (owner := self._store.owner_of(key)) and owner != player:
            self._require_not_opponents(player, owner)
        if (owner := self._store.use_key(key)) is None:
            raise NotFoundError("this code is wrong, used or out of date: ask for a new one")
        if owner != player:
            settings = self.settings(player) | self.settings(owner)
            self._store.merge(player, owner)
            self._store.put_settings(owner, json.dumps(settings, ensure_ascii=False))
        return owner

    def _require_not_opponents(self, player: str, other: str) -> None:
        """As one player, each would see the other's cards. A game that was left shows none."""
        between = map(read_notes, self._store.notes_of_games_between(player, other))
        if any(notes.left_by is None for notes in between):
            raise ConflictError(
                "this belongs to someone you have a game with, so nothing was joined. If you are "
                "both players, end that game, delete it from your history, and try again"
            )

    def forget_others(self, player: str, device: str) -> str:
        """For a lost phone. Everything stays with this device, and old codes stop working."""
        renamed = secrets.token_hex(16)
        self._store.merge(player, renamed, only_device=device)
        return renamed

    def settings(self, player: str) -> Settings:
        settings: Settings = json.loads(self._store.settings(player) or "{}")
        return settings

    def change_settings(self, player: str, changes: Settings) -> Settings:
        """What they mean is the page's business. A null takes one away."""
        changed = self.settings(player) | changes
        settings: Settings = {name: value for name, value in changed.items() if value is not None}
        text = json.dumps(settings, ensure_ascii=False)
        if len(text.encode()) > SETTINGS_BYTES:
            raise IllegalError(f"settings may take at most {SETTINGS_BYTES:,} bytes")
        self._store.put_settings(player, text)
        return settings


def _random(length: int) -> str:
    return "".join([secrets.choice(_ALPHABET) for _ in range(length)])


def _hashed(code: str) -> str:
    """However it was typed."""
    plain = re.sub("[^0-9A-Z]", "", tidied(code[:200]).upper()).translate(_MISREAD)
    return sha256(plain.encode()).hexdigest()
