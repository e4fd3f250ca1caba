"""The errors that the library raises for bad input."""


class CribbageError(ValueError):
    """Bad input of any kind. The message names the cause."""


class UnreadableError(CribbageError):
    """Text that cannot be read as cards, a score, a move or a record."""


class IllegalError(CribbageError):
    """Something that can be read, but that the rules do not allow here."""
