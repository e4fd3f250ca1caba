"""What a player has done in the trainer, and so what to ask next. It is kept as a setting."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Sequence
from enum import StrEnum
from hashlib import sha256
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from cribbage.coach.drills.difficulty import HARDEST
from cribbage.coach.drills.finding import find
from cribbage.coach.drills.questions import (
    Drill,
    Question,
    Topic,
    drill_of,
    read_question,
    write_question,
)
from cribbage.errors import UnreadableError

_STEPS_A_LEVEL = 4
_TOP_STEP = HARDEST * _STEPS_A_LEVEL - 1
# A miss undoes two right answers, so a player settles where two in three are right.
_UP, _DOWN = 1, -2
_REST = 3  # Other questions, before a miss comes back.
_MOST_MISSED, _MOST_MET = 200, 200
# Characters. It must fit among the settings that devices share, so the oldest misses give way.
LONGEST = 3200
_LONGEST_UNPACKED = 64 * 1024


class Source(StrEnum):
    NEW = "new"
    MISSED = "missed"  # In an earlier drill.
    GAME = "game"
    DAILY = "daily"


class Asked(NamedTuple):
    question: Question
    source: Source
    level: int | None = None


class Progress(Struct, frozen=True):
    version: Literal[1] = 1
    answered: Annotated[int, Meta(ge=0)] = 0
    steps: dict[Drill, Annotated[int, Meta(ge=0, le=_TOP_STEP)]] = {}
    # Each question, and how many will have been answered when it is due. Oldest first.
    missed: Annotated[dict[str, int], Meta(max_length=_MOST_MISSED)] = {}
    # Marks of the mistakes from games that have been asked. If missed again, one is in `missed`.
    met: Annotated[list[str], Meta(max_length=_MOST_MET)] = []

    def to_text(self) -> str:
        text = b64encode(zlib.compress(msgspec.json.encode(self), 9)).decode()
        if len(text) <= LONGEST or not self.missed:
            return text
        return replace(self, missed=dict([*self.missed.items()][1:])).to_text()

    @staticmethod
    def from_text(text: str) -> "Progress":
        if not text:
            return Progress()
        try:
            unpacked = zlib.decompressobj().decompress(b64decode(text), _LONGEST_UNPACKED)
            return msgspec.json.decode(unpacked, type=Progress)
        except (ValueError, zlib.error, msgspec.DecodeError, RecursionError) as error:
            raise UnreadableError(f"the trainer's notes cannot be read: {error}"[:200]) from None

    def level(self, drill: Drill) -> int:
        return 1 + self.steps.get(drill, 0) // _STEPS_A_LEVEL

    def next_in(self, topic: Topic, mistakes: Sequence[str], seed: str) -> Asked | None:
        """`mistakes` are from games. A topic with no drill is mistakes alone, and can run out."""
        missed = [text for text in self.missed if topic.covers(read_question(text))]
        due = [text for text in missed if self.missed[text] <= self.answered]
        unmet = [
            text
            for text in mistakes
            if text not in self.missed
            and _mark(text) not in self.met
            and topic.covers(read_question(text))
        ]
        # At least every other question is new, however much there is to go over.
        if topic.drill and not (self.answered % 2 and (due or unmet)):
            question, level, _ = find(topic, self.level(topic.drill), seed)
            return Asked(question, Source.NEW, level)
        if not (waiting := due or unmet or missed):
            return None
        return Asked(read_question(waiting[0]), Source.GAME if waiting is unmet else Source.MISSED)

    def after(self, asked: Asked, *, right: bool) -> "Progress":
        """Only a new question says how good the player is."""
        text, drill, steps = write_question(asked.question), drill_of(asked.question), self.steps
        if asked.source is Source.NEW:
            step = steps.get(drill, 0) + (_UP if right else _DOWN)
            steps = steps | {drill: min(max(step, 0), _TOP_STEP)}
        missed = [(other, due) for other, due in self.missed.items() if other != text]
        if not right:
            missed.append((text, self.answered + 1 + _REST))
        met = [*self.met, _mark(text)] if asked.source is Source.GAME else self.met
        return replace(
            self,
            answered=self.answered + 1,
            steps=steps,
            missed=dict(missed[-_MOST_MISSED:]),
            met=met[-_MOST_MET:],
        )


def _mark(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:5]
