"""What can go wrong with a database."""

from cribbage.errors import CribbageError


class StoreError(CribbageError):
    """The database cannot do its job. Players are told the `cause`; the rest is for the host."""

    def __init__(self, cause: str, details: str = "") -> None:
        super().__init__(f"{cause} ({details})" if details else cause)
        self.cause, self.details = cause, details
