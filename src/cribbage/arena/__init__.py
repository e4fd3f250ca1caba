"""The engine protocol, and duplicate matches between levels, outside commands and bots."""

from cribbage.arena.matches import MatchResult, match

__all__ = ["MatchResult", "match"]
