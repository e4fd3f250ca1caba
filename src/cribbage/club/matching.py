"""Pairing off as many people as can be paired, by Edmonds' blossom algorithm."""

from collections import deque
from collections.abc import Callable, Sequence

Partners = dict[str, str]  # Each pair is here both ways round.
MayMeet = Callable[[str, str], bool]


def pair_off(people: Sequence[str], partners: Partners, may_meet: MayMeet) -> None:
    """Adds to `partners` until no pairing has more, and parts a pair only to make room."""
    for one in people:
        if one not in partners:
            free = (x for x in people if x not in partners and x != one and may_meet(one, x))
            if (other := next(free, None)) is not None:
                partners[one], partners[other] = other, one
    for one in people:
        if one not in partners and len(people) - len(partners) > 1:
            _Search(people, partners, may_meet).find_partner_for(one)


class _Search:
    """Looks for a chain of changes of partner that starts and ends with someone who has none."""

    def __init__(self, people: Sequence[str], partners: Partners, may_meet: MayMeet) -> None:
        self._people, self._partners, self._may_meet = people, partners, may_meet
        self._asked_by: dict[str, str] = {}
        # A ring of odd length, a blossom, is treated as one person: its base.
        self._base = {each: each for each in people}

    def find_partner_for(self, start: str) -> None:
        base, partners = self._base, self._partners
        queue, seeking = deque([start]), {start}
        while queue:
            one = queue.popleft()
            for other in self._people:
                if base[one] == base[other] or partners.get(one) == other:
                    continue
                if not self._may_meet(one, other):
                    continue
                if other in seeking:
                    found = [each for each in self._shrink(one, other) if each not in seeking]
                elif other in self._asked_by:
                    continue
                else:
                    self._asked_by[other] = one
                    if other not in partners:
                        return self._change_partners(other)
                    found = [partners[other]]
                seeking.update(found)
                queue.extend(found)
        return None

    def _shrink(self, one: str, other: str) -> list[str]:
        """Makes a blossom of the ring that these two close, and returns everyone in it."""
        above_one = set(self._bases_above(one))
        base = next(each for each in self._bases_above(other) if each in above_one)
        ring = set()
        for person, asker in ((one, other), (other, one)):
            while self._base[person] != base:
                partner = self._partners[person]
                ring |= {self._base[person], self._base[partner]}
                self._asked_by[person], asker = asker, partner
                person = self._asked_by[partner]
        members = [each for each in self._people if self._base[each] in ring]
        self._base.update(dict.fromkeys(members, base))
        return members

    def _bases_above(self, person: str) -> list[str]:
        bases = [self._base[person]]
        while bases[-1] in self._partners:
            bases.append(self._base[self._asked_by[self._partners[bases[-1]]]])
        return bases

    def _change_partners(self, end: str) -> None:
        person: str | None = end
        while person is not None:
            asker = self._asked_by[person]
            parted = self._partners.get(asker)
            self._partners[person], self._partners[asker] = asker, person
            person = parted
