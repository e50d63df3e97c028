"""Set up our duel at one of the player's Arena decisions."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from kg.arena.board import Json, other
from kg.arena.cards.matching import Matcher, UnbuildableError
from kg.arena.cards.names import Labels
from kg.arena.events import set_code
from kg.arena.game import Game
from kg.arena.log.decisions import Decision
from kg.arena.positions.snapshots import Snapshots
from kg.duel import decision as ours
from kg.duel.game import Game as Duel
from kg.duel.sets.registry import MAIN_SET, set_codes
from kg.duel.snapshot import Restoring

_UNJUDGED = ("start", "damage", "cost")
_MOST_STEPS = 6
# What our engine may ask, for each kind of question that Arena asks while something resolves.
_ASKED_AS = {
    "group": (ours.SURVEIL,),
    "search": (ours.SEARCH,),
    "may": (ours.CONFIRM, ours.CHOICE, ours.SELECT, ours.SURVEIL),
    "select": (ours.SELECT, ours.DISCARD, ours.SACRIFICE, ours.CONFIRM, ours.CHOICE),
}


class Rebuilt(NamedTuple):
    game: Duel
    ids: dict[int, int]  # ours, by Arena's
    library_names: dict[int, str]  # of the cards being searched, whose order isn't ours to know
    position: Json  # as the bot takes it
    corrected: dict[int, tuple[int, int]]  # where our power and toughness weren't Arena's: what ours were

    def id_of(self, arena_id: int) -> int:
        if arena_id not in self.ids:
            raise UnbuildableError("The decision is about something that isn't in the position.")
        return self.ids[arena_id]


class Rebuilder:
    def __init__(self, game: Game, labels: Labels) -> None:
        self._game, self._matcher = game, Matcher(game, labels)
        code = set_code(game.event).lower()
        sets = Counter(
            found.printing.set_code.lower()
            for found in map(self._matcher.find, game.deck)
            if found and found.printing.rarity
        )
        self._set = code if code in set_codes() else max(sets, key=sets.__getitem__, default=MAIN_SET)

    @staticmethod
    def is_judged(decision: Decision) -> bool:
        """Whether the bot weighs its kind: not who starts, nor the order of triggers or of damage."""
        return decision.kind not in _UNJUDGED and decision.context != "TriggeredAbility"

    def at(self, decision: Decision) -> Rebuilt:
        """Raises UnbuildableError."""
        held = [len(decision.board.ids(zone, self._game.seat)) for zone in ("hand", "library")]
        first = None
        for asking in _askings(decision):
            rebuilt = self._build(decision, asking)
            asked, me = rebuilt.game.decision, rebuilt.game.players[0]
            if asking["kind"] != "resolving":
                return rebuilt
            if asked and asked.seat == 0 and asked.kind in _ASKED_AS[decision.kind]:
                # From too early an instruction it asks the same, but has drawn or milled a second time.
                if [len(me.hand), len(me.library)] == held:
                    return rebuilt
                first = first or rebuilt
        if first is None:
            raise UnbuildableError("Our rules ask no such question here.")
        return first

    def board_at(self, decision: Decision) -> Rebuilt:
        """The position alone, whatever was being asked."""
        return self._build(decision, {"kind": "priority"})

    def _build(self, decision: Decision, asking: Json) -> Rebuilt:
        """Any difference in power or toughness becomes a boost, so that Arena's numbers hold."""
        board, seat = decision.board, self._game.seat
        writer = Snapshots(self._game, board, self._matcher)
        snapshot = writer.write(asking)
        restoring = Restoring(snapshot, legacy=False)
        corrected = {}
        for creature in board.seen("battlefield"):
            size = restoring.sizes[creature.id]
            if (
                creature.power is not None
                and creature.toughness is not None
                and size != (creature.power, creature.toughness)
            ):
                corrected[creature.id] = size
                boost = [creature.power - size[0], creature.toughness - size[1]]
                snapshot["effects"].append({"on": creature.id, "boost": boost})
        if corrected:
            restoring = Restoring(snapshot, legacy=False)
        ids = restoring.ids | {seat: 0, other(seat): 1}
        ids |= {
            copy: ids[permanent] for copy, permanent in writer.prepared_copies().items() if permanent in ids
        }
        searched = {
            each.id: self._matcher.card(each.number).name
            for each in decision.offered
            if decision.kind == "search" and each.number
        }
        position = {
            "start": {"snapshot": snapshot, "seed": decision.state, "legacy": False},
            "history": [],
            "seat": 0,
            "set": self._set,
        }
        return Rebuilt(restoring.game, ids, searched, position, corrected)


def _askings(decision: Decision) -> Iterator[Json]:
    """Where in our engine's flow the question may come."""
    kind, top = decision.kind, decision.board.seen("stack")[:1]
    if kind == "mulligan" or decision.context == "LondonMulligan":
        yield {"kind": "mulligan" if kind == "mulligan" else "bottom"}
    elif kind in ("action", "attack", "block"):
        yield {"kind": "priority" if kind == "action" else "declare"}
    elif kind in ("target", "mode") and top and top[0].kind == "Ability":
        yield {"kind": "trigger"}
    elif kind in _ASKED_AS and top:
        yield from (
            {"kind": "resolving", "from": step, "agreed": agreed}
            for step in range(_MOST_STEPS)
            for agreed in (False, True)
        )
    elif kind == "select" and decision.board.step in ("End", "Ending", "Cleanup"):
        yield {"kind": "cleanup"}
