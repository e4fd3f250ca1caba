"""A night that tests write entries in, with players whose ids are their names."""

from datetime import date
from itertools import count
from random import Random

from cribbage.club import draws, entries
from cribbage.club.checks import admit
from cribbage.club.night import Night
from cribbage.club.roster import Club
from cribbage.club.scoring import ClubRules


class Evening:
    def __init__(self, players=(), *, fixed=(), seed=0, club=None, night="n", **rules):
        self.club, self.log, self.id = club or Club(), [], night
        self.dice, self._ids = Random(seed), count()
        self.rules = ClubRules(**rules)
        self.head()
        for player in players:
            self.arrive(player, fixed=player in fixed)

    def enter(self, kind, **fields):
        if kind is not entries.PlayerEntry:
            fields["night"] = self.id
        entry = kind(id=f"e{next(self._ids)}", time="2027-01-05T19:30", **fields)
        admit(self.club, entry)
        if entries.part_of(entry):
            self.log.append(entry)
        return entry

    def head(self, **fields):
        day = date(2027, 1, 5)
        self.enter(entries.NightEntry, date=day, season="2027", rules=self.rules, **fields)

    @property
    def night(self):
        return Night(self.club.nights[self.id], self.log)

    def arrive(self, player, **fields):
        self.enter(entries.PlayerEntry, player=player, name=player, **fields)
        self.enter(entries.CheckInEntry, player=player, here=True)

    def leave(self, player):
        self.enter(entries.CheckInEntry, player=player, here=False)

    def seat(self, first=1):
        seating = draws.draw_seats(self.club, self.night, first, self.dice)
        self.enter(entries.SeatingEntry, seating=seating)

    def result(self, number, winner, loser, score, kind=entries.ResultEntry, **fields):
        self.enter(kind, round=number, winner=winner, loser=loser, score=score, **fields)

    def card(self, player, *lines):
        lines = [entries.PaperLine(*line) for line in lines]
        self.enter(entries.PaperCardEntry, player=player, lines=lines)

    def play(self, number, share=1.0):
        """Gives results to about this share of a round's games that have none."""
        night = self.night
        for pair in night.rounds[number - 1].pairs:
            is_played = tuple(sorted(pair)) in night.played.get(number, ())
            if not is_played and self.dice.random() < share:
                self.result(number, *self.dice.sample(pair, 2), self.dice.randrange(55, 121))


def names(size):
    return [f"p{number}" for number in range(size)]
