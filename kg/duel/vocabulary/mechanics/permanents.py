"""Tapping or untapping by choice, and moving Auras and Equipment."""

from collections.abc import Iterable

from kg.duel.language import Action, Ref
from kg.duel.objects import Item
from kg.duel.places import BATTLEFIELD, NOBODY
from kg.duel.rules.choices import name_one
from kg.duel.rules.permanents import attach, can_hold, tap, untap
from kg.duel.state import State
from kg.duel.vocabulary.refs import YOU


class TapOrUntap(Action):
    """A player taps or untaps each of these."""

    who: Ref = YOU
    role = "tap"

    def resolve(self, game: State, item: Item) -> None:
        objects = self.what.objects(game, item)
        for seat in self.who.ids(game, item)[:1]:
            ways = [
                name_one(game, seat, [f"Tap {obj.name}", f"Untap {obj.name}"], item, self) for obj in objects
            ]
            for obj, way in zip(objects, ways, strict=True):
                (untap if way else tap)(game, obj)

    def words(self) -> str:
        return f"tap or untap {self.what.words()}"


class AttachTo(Action):
    """Attach Auras or Equipment. One that can't go there, or is there already, stays as it is (701.3b)."""

    to: Ref
    role = "equip"

    def resolve(self, game: State, item: Item) -> None:
        attachments = self.what.objects(game, item)
        for host in self.to.ids(game, item)[:1] if attachments else ():
            for obj in attachments:
                if obj.zone == BATTLEFIELD and obj.attached != host and can_hold(game, host, obj):
                    attach(game, obj, host)

    def leans(self) -> Iterable[tuple[Ref, int]]:
        return (self.what, 1), (self.to, 1)

    def words(self) -> str:
        return f"attach {self.what.words()} to {self.to.words()}"


class Unattach(Action):
    """701.3d"""

    lean = -1

    def resolve(self, game: State, item: Item) -> None:
        for obj in self.what.objects(game, item):
            if obj.attached != NOBODY:
                attach(game, obj, NOBODY)

    def words(self) -> str:
        return f"unattach {self.what.words()}"
