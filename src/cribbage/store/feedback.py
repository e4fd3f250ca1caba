"""Players' messages: the words and the date, and nothing that says who sent them."""

import datetime
import re
from typing import NamedTuple

import sqlalchemy as sa

from cribbage.errors import IllegalError, UnreadableError
from cribbage.session.errors import ConflictError
from cribbage.store.database import Database
from cribbage.store.schema import feedback

LONGEST_MESSAGE = 10_000


class Message(NamedTuple):
    date: datetime.date
    text: str


def add_message(database: Database, text: str, receipt: str | None = None) -> None:
    """A message that is sent again with the same `receipt`, to any server, is stored once."""
    if receipt is not None and not re.fullmatch("[A-Za-z0-9_-]{16,64}", receipt):
        raise UnreadableError("a message's id is 16 to 64 letters, digits, dashes or underscores")
    if not text.strip():
        raise IllegalError("the message is empty")
    if len(text) > LONGEST_MESSAGE:
        raise IllegalError(
            f"the message has {len(text):,} characters, and the limit is {LONGEST_MESSAGE:,}"
        )
    # PostgreSQL cannot hold a NUL in text, so its picture stands in for it.
    text = text.replace("\0", "␀")
    row = {"date": datetime.date.today(), "message": text, "receipt": receipt}
    insert = database.insert(feedback)
    stored = sa.select(feedback.c.message).where(feedback.c.receipt == receipt)
    with database.write() as connection:
        connection.execute(insert.on_conflict_do_nothing(index_elements=["receipt"]), row)
        if receipt and connection.scalar(stored) != text:
            raise ConflictError("another message has this id: give each message its own")


def messages(database: Database) -> list[Message]:
    """Oldest first."""
    query = sa.select(feedback.c.date, feedback.c.message).order_by(feedback.c.id)
    with database.read() as connection:
        return [Message(row.date, row.message) for row in connection.execute(query)]
