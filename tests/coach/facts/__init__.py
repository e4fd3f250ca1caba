"""Each kind of thing that the coach says, with a check by plain counting.

A check is given the case, and the groups of its pattern. It shares with the coach only the scorer,
and the list of hands that the engine believes in.
"""

from tests.coach.facts import board, keeps, plays
from tests.coach.facts.cases import FACTS

__all__ = ["FACTS", "board", "keeps", "plays"]
