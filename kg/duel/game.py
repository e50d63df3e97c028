"""The face of the rules engine.

game = Game.new([deck, other_deck], seed=7)
while game.decision:
    game.apply(game.decision.options[0])
game.winner
"""

from collections.abc import Iterable, Sequence
from typing import Self

from kg.decks.formats import FORMATS
from kg.duel.by_hand.deeds import do_by_hand
from kg.duel.by_hand.tapping import tap_for_mana
from kg.duel.control import BY_HAND, FOR_MANA, control_taken
from kg.duel.decision import PRIORITY, Decision, Option
from kg.duel.log import LogLine, read
from kg.duel.places import COMMAND, LIBRARY, MOST_SEATS, NOBODY
from kg.duel.redeal import count_unseen, deal_again
from kg.duel.rules.companions import reveal_companion
from kg.duel.rules.losing import lose
from kg.duel.rules.mulligan import deal_opening_hands
from kg.duel.rules.priority import advance, take_priority
from kg.duel.rules.zones import place
from kg.duel.sets.registry import deck_of
from kg.duel.state import USUAL, State
from kg.duel.view import View, seen_by, view_of
from kg.errors import RefusedError

MAX_DECK = 250
MIN_DECK = 7


class Game(State):
    """A game of two to four players that runs by itself from one decision to the next.

    `decision` is what it waits for, and is None once it is `over`; `winner` is then a seat, or None for a
    draw. The other fields of `State` hold every seat's secrets: what plays or shows one seat uses `view`,
    or reads a `redeal`.
    """

    __slots__ = ()

    @classmethod
    def new(
        cls,
        decks: Sequence[Sequence[str]],
        seed: int,
        *,
        first: int = 0,
        sideboards: Sequence[Sequence[str]] = (),
        stops: int = USUAL,
        log: bool = True,
        legacy: bool = False,
        commanders: Sequence[Sequence[str]] = (),
        format: str = "constructed",
    ) -> Self:
        """A game between two to four lists of card names, at the mulligan of seat `first`, who plays first.

        The order of a list doesn't matter. Cards that the duel doesn't define are refused, by name.
        With `legacy` it offers the first release's options, so that a history from then replays.
        Each seat's `commanders` begin in the command zone, and aren't in its deck. The `format`, a key of
        `decks.formats`, gives the starting life and whether a first mulligan is free.
        """
        if not 2 <= len(decks) <= MOST_SEATS or first not in range(len(decks)):
            raise RefusedError("A game is between two decks, or three or four, in seats from 0 up.")
        for deck in decks:
            if not MIN_DECK <= len(deck) <= MAX_DECK:
                raise RefusedError(
                    f"A duel deck has {MIN_DECK} to {MAX_DECK} cards, and this has {len(deck)}."
                )
        game = cls(seed, stops, log, len(decks))
        game.legacy = legacy
        if format not in FORMATS:
            raise RefusedError(f"There is no format called {format}.")
        game.starting_life = FORMATS[format].life
        game.free_mulligans = int(len(decks) > 2 or FORMATS[format].free_mulligan)
        for seat, player in enumerate(game.players):
            player.life = game.starting_life
            player.commanders = tuple(deck_of(sorted(commanders[seat]))) if commanders else ()
            for card in player.commanders:
                place(game, card, seat, COMMAND)
            for card in deck_of(sorted(decks[seat])):
                place(game, card, seat, LIBRARY, known=0)
            player.sideboard = tuple(deck_of(sorted(sideboards[seat]))) if sideboards else ()
            reveal_companion(game, seat, FORMATS[format].size)
        deal_opening_hands(game, first)
        advance(game)
        return game

    def apply(self, option: Option) -> None:
        """Take one of the pending decision's options, and play on to the next decision."""
        if self.decision is None or option not in self.decision.options:
            raise RefusedError("That isn't one of the options now.")
        self.choose(self.decision.options.index(option))

    def choose(self, index: int) -> None:
        """`apply` the option at this index. A negative one is something done aside: see `control`."""
        decision = self.decision
        if decision and index < 0:
            self._do_aside(decision, index)
            return
        if decision is None or not 0 <= index < len(decision.options):
            raise RefusedError(f"There is no option {index} now.")
        self.history.append(index)
        self.decision = None
        if decision.kind == PRIORITY:
            take_priority(self, decision.options[index])
        else:
            self.answers += (decision.options[index],)
        advance(self)

    def _do_aside(self, decision: Decision, index: int) -> None:
        seat, control = decision.seat, control_taken(index)
        if control is not None:
            self.set_control(seat, control)
        elif decision.kind == PRIORITY and index in (BY_HAND, FOR_MANA):
            self.stop_once(seat)
            self.decision, self.holder, self.passed, self.streak = None, seat, 0, 0
            self.then(do_by_hand if index == BY_HAND else tap_for_mana, seat)
        else:
            raise RefusedError(f"There is no option {index} now.")
        self.history.append(index)
        advance(self)

    def replay(self, history: Iterable[int]) -> Self:
        """Take these options in turn. A new game with the same arguments and `history` is the same game."""
        for index in history:
            self.choose(index)
        return self

    def concede(self, seat: int) -> None:
        """Make `seat` lose. It isn't an option, so `history` doesn't hold it.

        Where others play on, a player can concede only while someone has priority.
        """
        if not self.over and seat in self.seating.playing:
            if len(self.seating.playing) > 2 and self.decision and self.decision.kind != PRIORITY:
                raise RefusedError("Finish the choice in hand before conceding.")
            self.note("concede", seat, "concede")
            lose(self, [seat], "the other player conceded")
            self.decision = None
            advance(self)

    def copy(self, *, log: bool = False) -> Self:
        """An independent game that goes on just as this one would. It keeps a log only if asked to."""
        twin = self.clone()
        if log:
            twin.log = list(self.log or ())
        return twin

    def view(self, seat: int) -> View:
        """All that `seat` may know, as plain data."""
        return view_of(self, seat)

    def lines(self, seat: int, start: int = 0) -> list[LogLine]:
        """The log from entry `start` on, as `seat` may read it."""
        return [read(entry, seat, len(self.seats)) for entry in (self.log or ())[start:]]

    def seen(self, seat: int) -> list[str]:
        """The names of the opponent's cards that `seat` has seen, sorted, once for each copy."""
        return seen_by(self, seat)

    def unseen_count(self, seat: int) -> int:
        """How many of the opponent's cards `seat` has never seen: what `redeal` needs a guess at."""
        return count_unseen(self, seat)

    def redeal(self, seat: int, seed: int, guess: Sequence[str]) -> Self:
        """A copy in which all that `seat` can't see is dealt afresh, and so can't be read.

        The opponent's unseen cards are drawn from `guess`, which needs at least `unseen_count` names.
        Cards whose place `seat` knows stay there. A decision of `seat` keeps its options; one of the
        opponent's is asked again of their new cards, and one that they made in secret is made anew.
        The copy has no log and no history.
        """
        twin = self.clone()
        withdrawn = deal_again(twin, seat, seed, deck_of(guess))
        advance(twin)
        if withdrawn and self.decision and self.decision.seat == seat:
            twin._answer_again(seat, withdrawn)
        return twin

    def _answer_again(self, seat: int, withdrawn: Sequence[Option]) -> None:
        """Come back to the seat's question, with its own answers as before and any for the others."""
        while (decision := self.decision) and decision.kind != PRIORITY:
            own = [one for one in withdrawn if one.object != NOBODY and one in decision.options]
            if decision.seat == seat and not own:
                break
            self.choose(decision.options.index(own[0]) if decision.seat == seat else 0)
        self.history = []
