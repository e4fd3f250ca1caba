"""Running a club: pure functions over a log of entries. It knows scores, and no cards."""
