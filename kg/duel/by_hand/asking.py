"""The questions of something done by hand. They are decisions like any other, so they are stored and
replayed."""

from collections.abc import Sequence
from typing import TypeVar

from kg.duel.decision import MANUAL, WAY, Option
from kg.duel.definition import Definition
from kg.duel.language import Term
from kg.duel.log import player_name
from kg.duel.objects import GameObject, Item
from kg.duel.places import NOBODY
from kg.duel.rules.choices import ask, pick
from kg.duel.state import State

MOST = 20  # of anything at one time
_BY_HAND = Definition("By hand", "", "")
_Choice = TypeVar("_Choice")


class _Request(Term):
    text: str

    def words(self) -> str:
        return self.text


class Asker:
    """As in any frame, all must be asked before anything is changed."""

    def __init__(self, game: State, seat: int) -> None:
        self.game, self.seat = game, seat
        self._item = Item(seat, NOBODY, _BY_HAND)

    def one_of(self, request: str, choices: Sequence[tuple[str, _Choice]]) -> _Choice:
        options = (Option(WAY, name, index=index) for index, (name, _) in enumerate(choices))
        return choices[ask(self.game, self.seat, MANUAL, options, self._item, _Request(request)).index][1]

    def word(self, request: str, words: Sequence[str]) -> str:
        return self.one_of(request, [(word, word) for word in words])

    def number(self, request: str, least: int = 1) -> int:
        return self.one_of(request, [(str(number), number) for number in range(least, MOST + 1)])

    def player(self, request: str) -> int:
        others = self.game.opponents(self.seat)
        names = map(player_name, others) if len(self.game.seats) > 2 else ["Opponent"]
        return self.one_of(request, [("You", self.seat), *zip(names, others, strict=True)])

    def objects(self, request: str, objects: Sequence[GameObject], most: int = 0) -> list[GameObject]:
        """Any number of them, or up to `most`."""
        game, ids = self.game, [obj.id for obj in objects]
        picked = pick(game, self.seat, MANUAL, ids, 0, most or len(ids), self._item, _Request(request))
        return [game.live[one] for one in picked]

    def note(self, text: str, *objects: int) -> None:
        self.game.note(MANUAL, self.seat, f"act by hand: {text}", *objects)
