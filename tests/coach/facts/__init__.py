"""Each kind of thing that the coach says, with a check by plain counting. No engine is asked.

A check is given the case, and the groups of its pattern. It shares only the scorer with the coach.
"""

from tests.coach.facts import board, keeps, plans, tactics
from tests.coach.facts.cases import FACTS

__all__ = ["FACTS", "board", "keeps", "plans", "tactics"]
