"""Text from outside: how it is decoded, limited, and quoted back in an error."""

import math
import re
import unicodedata
from collections import Counter

from cribbage.errors import IllegalError, UnreadableError

LONGEST_NAME = 40
_QUOTED_LENGTH = 40
# Some scripts, and some emoji, need these between their letters.
_JOINERS = "\u200c\u200d"
_CONTROLS = ("Cc", "Cf", "Co", "Cs")
# In the order in which they are believed. Nearly any bytes would pass for the last.
_ENCODINGS = ["utf_16", "utf_8", "cp1252"]
_LINE_END = re.compile("\r\n|[\n\v\f\r\x85\u2028\u2029]")
# Byte-order marks, zero-width and direction marks, and what turns a symbol into an emoji.
_INVISIBLE = dict.fromkeys(
    [0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), 0x2060, 0x20E3, 0xFE0E, 0xFE0F, 0xFEFF]
)


def quoted(text: str) -> str:
    """Short, and with control characters escaped."""
    return repr(text[:_QUOTED_LENGTH] + "…" * (len(text) > _QUOTED_LENGTH))


def require_short(text: str | bytes, limit: int, what: str) -> None:
    """Both as it stands and once `tidied`, which can make eighteen characters of one."""
    if len(text) > limit or (isinstance(text, str) and _tidied_length(text) > limit):
        raise UnreadableError(f"too long for {what}: the limit is {limit:,} characters")


def _tidied_length(text: str) -> int:
    """A character at a time, since a long run of accents takes quadratic time to normalise."""
    if text.isascii():
        return len(text)
    return sum(len(tidied(char)) * times for char, times in Counter(text).items())


def lines_of(text: str) -> list[str]:
    """Split at every kind of line end. After the last one comes an empty line."""
    return _LINE_END.split(text)


def tidied(text: str) -> str:
    """Pasted text as it looks: no invisible marks, and plain spaces, digits and letters."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text.translate(_INVISIBLE))


def checked_name(text: str) -> str:
    """A name in any script, as it was typed but for stray spaces."""
    if len(text) > 4 * LONGEST_NAME:
        raise _too_long()
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if len(name) > LONGEST_NAME:
        raise _too_long()
    for char in name:
        is_flag_tag = "\U000e0020" <= char <= "\U000e007f"
        if unicodedata.category(char) in _CONTROLS and char not in _JOINERS and not is_flag_tag:
            raise UnreadableError(f"a name cannot hold the hidden character U+{ord(char):04X}")
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        raise UnreadableError("a name needs a letter, a digit or a symbol")
    return name


def _too_long() -> IllegalError:
    return IllegalError(f"a name has at most {LONGEST_NAME} characters")


def decoded(data: bytes) -> str:
    """UTF-16 must have its mark. Cards look like noise, so no reading is judged by its looks."""
    from charset_normalizer import from_bytes  # Here, so that counting a hand need not load it.

    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    best = min(readings, key=lambda each: _ENCODINGS.index(each.encoding), default=None)
    # What is not text at all is for its reader to refuse, which can name the line.
    return data.decode(errors="replace") if best is None else str(best)
