"""One deal from a real board, taken step by step through the rules."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from cribbage.cards import Cards
from cribbage.cards.counting import points_in, quick_count
from cribbage.errors import IllegalError, UnreadableError
from cribbage.language.naming import Naming
from cribbage.notes.deals import Deal
from cribbage.notes.entries import Verb
from cribbage.notes.filling import Filled, Seen, filled
from cribbage.notes.hands import play_in, seen_in
from cribbage.notes.laying import Laid, Way, likeliest, require_notes_fit, ways_to_lay
from cribbage.notes.scores import Expected, Tally, counts_in, made_in, with_figures
from cribbage.records.gaps import Missing
from cribbage.records.lines import on_line
from cribbage.rules import events as e
from cribbage.rules import steps as s
from cribbage.rules.cribbage.state import CribbageState
from cribbage.rules.game import Game
from cribbage.rules.terms import Part, Phase, Seat

_AT_THE_TABLE = (Verb.CUT, Verb.PLAY, Verb.CLAIM, Verb.ACCEPT, Verb.MUGGINS, Verb.RESIGN)


class Replayed(NamedTuple):
    """A game after one more deal, and what that deal left out."""

    game: Game
    cards: Filled
    tally: Tally
    stand_ins: Cards
    missing: tuple[Missing, ...]


def replay_deal(
    game: Game, deal: Deal, after: tuple[int, ...] | None, naming: Naming, *, running: bool
) -> Replayed:
    """`after` is the score that was noted for its end."""
    seen = seen_in(deal, game.layout, naming)
    cards = filled(game.layout, seen, _way(game, seen, play_in(deal.entries), naming))
    replay = Replay(game, deal, seen, cards, naming)
    tally = Tally(counts_in(deal, game.state.dealer), after)
    if figures := deal.of(Verb.FIGURE):
        tally = with_figures(tally, figures, replay.expected(tally), game.layout, running=running)
    return replay.believing(tally)


def _way(game: Game, seen: Seen, play: list[Laid], naming: Naming) -> Way:
    """Hidden hands are taken to play in turn. Whether a known hand laid a card must be clear."""
    layout = game.layout
    require_notes_fit(play)
    kept = {seat: hand.kept for seat, hand in enumerate(seen.hands) if hand.kept}
    ways = ways_to_lay(layout, game.state.dealer, kept, play, naming)
    first, *others = likeliest(ways, play, layout.seats)
    for other in others:
        for laid, one, two in zip(play, first.seats, other.seats, strict=True):
            if one != two and (one in kept or two in kept):
                raise UnreadableError(
                    f"line {laid.line}: either {naming.who(one)} or {naming.who(two)} could have "
                    f"laid the {laid.card}: say which, as in 'I played {laid.card}'"
                )
    return first


class Replay:
    def __init__(self, game: Game, deal: Deal, seen: Seen, cards: Filled, naming: Naming) -> None:
        self.before, self.deal, self.seen, self.cards = game, deal, seen, cards
        self.naming, self.layout, self.dealer = naming, game.layout, game.state.dealer
        self.writer = naming.reader or 0

    def shown(self) -> Iterator[tuple[tuple[Seat, Part], Cards]]:
        for seat in self.layout.seats:
            yield (seat, Part.HAND), self.cards.kept[seat]
        yield (self.dealer, Part.CRIB), self.cards.crib

    def sure_points(self, cards: Cards, part: Part) -> int:
        seen, starter = [x for x in cards if x not in self.cards.unseen], self.cards.starter
        if starter and (len(seen) == len(cards) or part is Part.CRIB):
            return quick_count(cards, starter, crib=part is Part.CRIB)
        return points_in(tuple(sorted([card.rank for card in (*seen, *filter(None, [starter]))])))

    def uncounted(self, tally: Tally) -> list[tuple[Seat, Part]]:
        """Hands and the crib, where neither their cards nor their counts are known."""
        return [
            whose
            for whose, cards in self.shown()
            if whose not in tally.counts
            and not (self.cards.starter and self.cards.unseen.isdisjoint(cards))
        ]

    def expected(self, tally: Tally) -> Expected:
        hands = {
            seat: self.sure_points(self.cards.kept[seat], Part.HAND) for seat in self.layout.seats
        }
        unknown = dict(reversed(self.uncounted(tally)))
        # With every peg at the start, no count is cut short by the end of the game.
        before = self.before.scores
        state = CribbageState.before_deal(self.dealer, tuple([min(x, 1) for x in before]))
        early = replace(self.before, state=state)
        game = self.through(early, tally._replace(after=None))
        if game.phase is not Phase.DEAL:
            unknown = dict.fromkeys(self.layout.seats, Part.HAND)
        made = self.layout.by_seat(made_in(game.events(early.event_count), self.layout))
        after = [min(old + new, self.layout.track) for old, new in zip(before, made, strict=True)]
        return Expected(before, hands, tuple(after), unknown)

    def believing(self, tally: Tally) -> Replayed:
        game, missing = self.through(self.before, tally), list[Missing]()
        unfinished = game.phase in (Phase.DISCARD, Phase.CUT, Phase.PLAY)
        pegged = {seat: n for (seat, part), n in tally.counts.items() if part is Part.PLAY}
        told_score = tally.after is not None
        if not told_score and (after := self.added_up(game, tally, pegged, unfinished)):
            missing += [Missing.PEGGING] * (unfinished and not pegged)
            tally = tally._replace(after=after)
            game = self.through(self.before, tally)
        if skipped := tally.after and game.phase in (Phase.DISCARD, Phase.CUT, Phase.PLAY):
            game = game.take(s.Skip(game.to_move))
        events = game.events(self.before.event_count)
        counted = [(x.seat, x.part) for x in events if isinstance(x, e.Counted)]
        made_up = [
            part for (seat, part), cards in self.shown() if not self.cards.unseen.isdisjoint(cards)
        ]
        used = any(
            isinstance(x, e.Shown) and not self.cards.unseen.isdisjoint(x.cards) for x in events
        )
        unsure = [] if told_score else [x[1] for x in self.uncounted(tally) if x in counted]
        missing += self.suits_missing()
        if (used or skipped) and made_up:
            missing += [Missing.HANDS] * (Part.HAND in made_up)
            missing += [Missing.HAND_COUNTS] * (Part.HAND in unsure)
            missing.append(Missing.CRIB if Part.CRIB in unsure else Missing.CRIB_CARDS)
        elif self.seen.crib[self.layout.to_crib :] and len(self.layout.seats) > 2:
            missing.append(Missing.CRIB_CARDS)  # Who sent which is not known.
        stand_ins = () if used or skipped else tuple(sorted(self.cards.unseen, reverse=True))
        return Replayed(game, self.cards, tally, stand_ins, tuple(missing))

    def suits_missing(self) -> list[Missing]:
        if not self.cards.unsuited.isdisjoint(self.cards.dealt(self.writer)):
            return [Missing.SUITS]
        return [Missing.OTHER_SUITS] * bool(self.cards.unsuited)

    def added_up(
        self, game: Game, tally: Tally, pegged: dict[Seat, int], unfinished: bool
    ) -> tuple[int, ...] | None:
        """The score at the end, where it takes noted pegging or a show that was not reached."""
        layout, events = self.layout, game.events(self.before.event_count)
        noted = self.deal.of(Verb.SKIP) or tally.counts
        if game.over or not (pegged or (unfinished and noted)):
            return None
        if unfinished and self.uncounted(tally):
            return None
        scores = list(layout.by_side(game.scores))
        for side, counted in enumerate(made_in(events, layout, Part.PLAY)):
            given = [points for seat, points in pegged.items() if layout.sides[seat] == side]
            heels = made_in(events, layout, Part.HEELS)[side]
            if heels and unfinished and sum(given) >= heels:
                raise UnreadableError(
                    f"line {self.deal.of(Verb.PEGGED)[0].line}: the dealer's pegging may be with "
                    "the two for his heels, or without: give the score after the deal"
                )
            if given and sum(given) != counted + heels:
                scores[side] += sum(given) - counted
        order = sorted(
            self.shown(),
            key=lambda x: (x[0][1] is Part.CRIB, (x[0][0] - self.dealer - 1) % len(layout.seats)),
        )
        for (seat, part), cards in order if unfinished else ():
            if max(scores) < layout.track:
                points = tally.counts.get((seat, part), self.sure_points(cards, part))
                scores[layout.sides[seat]] += points
        after = tuple([min(score, layout.track) for score in scores])
        return after if unfinished or after != layout.by_side(game.scores) else None

    def through(self, game: Game, tally: Tally) -> Game:
        deal, cards = self.deal, self.cards
        table = deal.of(*_AT_THE_TABLE)
        begun = any(entry.verb is not Verb.RESIGN for entry in table)
        with on_line(deal.line):
            for step in self.dealing(whole=begun or bool(tally.after), begun=begun):
                game = game.take(step)
        if game.phase is not Phase.DEAL:
            with on_line(deal.entries[-1].line):
                game = self.with_notes(game, tally)
        played = iter(cards.played)
        for entry in table:
            with on_line(entry.line, self.naming):
                if entry.verb is Verb.PLAY:
                    for _ in entry.cards:
                        require_going(game)
                        game = game.take(s.Play(*next(played)))
                    continue
                if entry.verb is Verb.CUT and cards.starter:
                    # Pone cuts and the dealer turns the starter, so either may be said to cut it.
                    entry = entry._replace(seat=None, cards=(cards.starter,))
                game = game.take(*entry.steps(game.to_move))
        return game

    def dealing(self, *, whole: bool, begun: bool) -> Iterator[s.Step]:
        """In the order in which they were noted, and then those that were not."""
        deal, cards, seats = self.deal, self.cards, list(self.layout.seats)
        dealt, sent = (
            [entry.seat or 0 for entry in deal.of(*verbs)]
            for verbs in ((Verb.DEALT,), (Verb.DISCARD, Verb.KEEP))
        )
        whole = whole or bool(sent or deal.of(Verb.CRIB_DEALT))
        for seat in dict.fromkeys([*dealt, *seats * whole]):
            yield s.Deal(seat, cards.dealt(seat))
        if whole and cards.to_crib:
            yield s.DealCrib(self.dealer, cards.to_crib)
        told = [seat for seat in sent if self.seen.hands[seat].sent]
        for seat in dict.fromkeys([*told, *seats * begun]):
            yield s.Discard(seat, tuple(sorted(cards.sent[seat])))

    def with_notes(self, game: Game, tally: Tally) -> Game:
        """A hand that was not all seen is counted for its sure points."""
        plays_out = len(self.cards.played) and self.layout.one_count
        for (seat, part), cards in self.shown():
            points = tally.counts.get((seat, part))
            if points is None and plays_out and part is Part.HAND:
                hidden = not self.cards.unseen.isdisjoint(cards)
                points = self.sure_points(cards, part) if hidden else None
            if points is not None:
                game = game.take(s.NotedCount(seat, part, points))
        return game.take(s.NotedScore(game.to_move, tally.after)) if tally.after else game


def require_going(game: Game) -> None:
    if game.over:
        scores = " to ".join(map(str, game.layout.by_side(game.scores)))
        raise IllegalError(
            f"the game is already over, {scores}. If it went on, give the score after that deal"
        )
