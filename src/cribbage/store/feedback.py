"""Players' messages: the words and the date, and nothing else."""

import datetime
from typing import NamedTuple

import sqlalchemy as sa

from cribbage.errors import IllegalError
from cribbage.store.database import Database
from cribbage.store.schema import feedback

LONGEST_MESSAGE = 10_000


class Message(NamedTuple):
    date: datetime.date
    text: str


def add_message(database: Database, text: str) -> None:
    if not text.strip():
        raise IllegalError("the message is empty")
    if len(text) > LONGEST_MESSAGE:
        raise IllegalError(
            f"the message has {len(text):,} characters, and the limit is {LONGEST_MESSAGE:,}"
        )
    # PostgreSQL cannot hold a NUL in text, so its picture stands in for it.
    row = {"date": datetime.date.today(), "message": text.replace("\0", "␀")}
    with database.write() as connection:
        connection.execute(feedback.insert(), row)


def messages(database: Database) -> list[Message]:
    """Oldest first."""
    query = sa.select(feedback.c.date, feedback.c.message).order_by(feedback.c.id)
    with database.read() as connection:
        return [Message(*row) for row in connection.execute(query)]
