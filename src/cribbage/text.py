"""Text from outside: how it is decoded, limited, and quoted back in an error."""

import codecs
import re
import unicodedata
from collections import Counter

from cribbage.errors import UnreadableError

_QUOTED_LENGTH = 40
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


def encoding_of(start: bytes) -> str:
    """Judged by a file's first bytes. Windows writes UTF-16, with a mark or without."""
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if 0 in start[:2]:
        return "utf-16-le" if start[0] else "utf-16-be"
    return "utf-8-sig"


def decoded(data: bytes) -> str:
    encoding = encoding_of(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return data.decode("cp1252" if encoding == "utf-8-sig" else encoding, errors="replace")
