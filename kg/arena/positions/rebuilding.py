"""Set up our duel at one of the player's Arena decisions."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from kg.arena.board import Json, other
from kg.arena.cards.matching import Matcher, UnbuildableError
from kg.arena.cards.names import Labels
from kg.arena.events import set_code
from kg.arena.game import Game
from kg.arena.log.decisions import Choice, Decision
from kg.arena.positions.characteristics import other_traits, size_of
from kg.arena.positions.snapshots import Snapshots
from kg.arena.positions.unread import UnreadError, touching
from kg.arena.status import GAP
from kg.codec import MISSHAPEN
from kg.duel import decision as ours
from kg.duel.game import Game as Duel
from kg.duel.sets.registry import set_codes, stored_cards
from kg.duel.snapshot import Restoring
from kg.errors import RefusedError

_UNJUDGED = ("start", "damage", "cost")
_MOST_STEPS = 6
# The search plays on against our own bot with a guessed deck, and is about twice too sure of real games.
TRUST = 0.5
# What our engine may ask, for each kind of question that Arena asks while something resolves.
_ASKED_AS = {
    "group": (ours.SURVEIL, ours.SCRY),
    "search": (ours.SEARCH,),
    "may": (ours.CONFIRM, ours.CHOICE, ours.SELECT, ours.SURVEIL, ours.SCRY),
    "select": (ours.SELECT, ours.DISCARD, ours.SACRIFICE, ours.CONFIRM, ours.CHOICE),
}


class Rebuilt(NamedTuple):
    game: Duel
    ids: dict[int, int]  # ours, by Arena's
    library_names: dict[int, str]  # of the cards being searched, whose order isn't ours to know
    position: Json  # as the bot takes it
    corrected: dict[
        int, tuple[int, int] | None
    ]  # where our size wasn't Arena's: ours, or None for no creature

    def id_of(self, arena_id: int) -> int:
        if arena_id not in self.ids:
            raise UnbuildableError("The decision is about something that isn't in the position.")
        return self.ids[arena_id]


class Rebuilder:
    def __init__(self, game: Game, labels: Labels) -> None:
        self._game, self.matcher = game, Matcher(game, labels)
        code = set_code(game.event).lower()
        printings = (self.matcher.card(each).printing for each in game.deck)
        sets = Counter(each.set_code.lower() for each in printings if each.rarity)
        written = code if code in set_codes() else max(sets, key=sets.__getitem__, default="limited")
        self._guess_from = written if game.format == "limited" else game.format

    @staticmethod
    def is_judged(decision: Decision) -> bool:
        """Whether the bot weighs its kind: not who starts, nor the order of triggers or of damage."""
        return decision.kind not in _UNJUDGED and decision.context != "TriggeredAbility"

    def unread(self, decision: Decision) -> list[str]:
        """The cards that bear on a decision with lines that we haven't read."""
        return touching(self._game, decision, self.matcher)

    def refuse_unread(self, decision: Decision) -> None:
        if names := self.unread(decision):
            raise UnreadError(names)

    def as_we_ask(self, decision: Decision) -> Decision:
        """Arena offers a cast in the middle of an ability as it does with priority, and we as a "may"."""
        top = decision.board.ids("stack")[:1]
        told = self._game.happenings[: decision.board.told]
        if decision.kind != "action" or not any(e.kind == "Resolving" and e.object_id in top for e in told):
            return decision
        casts = [Choice("Select", each.id) for each in decision.chosen if each.verb != "Pass"]
        return decision._replace(kind="may", chosen=(*casts,) or (Choice("Cancel_No"),))

    def at(self, decision: Decision) -> Rebuilt:
        """Raises UnbuildableError."""
        if not decision.board.certain:
            raise UnbuildableError(GAP.words)
        held = [len(decision.board.ids(zone, self._game.seat)) for zone in ("hand", "library")]
        for asking in _askings(decision):
            rebuilt = self._build(decision, asking)
            asked, me = rebuilt.game.decision, rebuilt.game.players[0]
            if asking["kind"] != "resolving":
                return rebuilt
            is_asked = asked and asked.seat == 0 and asked.kind in _ASKED_AS[decision.kind]
            # From too early an instruction it asks the same, but has drawn or milled a second time.
            if is_asked and [len(me.hand), len(me.library)] == held:
                return rebuilt
        raise UnbuildableError("Our rules ask no such question here.")

    def board_at(self, decision: Decision) -> Rebuilt:
        """The position alone, whatever was being asked."""
        return self._build(decision, {"kind": "priority"})

    def _build(self, decision: Decision, asking: Json) -> Rebuilt:
        """A card that our rules stumble on costs the decisions that it is in, and not the game's review."""
        try:
            return self._restore(decision, asking)
        except MISSHAPEN as error:
            if isinstance(error, RefusedError):
                raise
            raise UnbuildableError(f"Our rules fail in this position ({error!r}).") from error

    def _restore(self, decision: Decision, asking: Json) -> Rebuilt:
        """Any difference in a permanent becomes an effect, so that it is as Arena has it."""
        board, seat = decision.board, self._game.seat
        writer = Snapshots(self._game, board, self.matcher)
        snapshot = writer.write(asking)
        restoring = Restoring(snapshot, legacy=False)
        permanents = [(each, restoring.began[each.id]) for each in board.seen("battlefield")]
        # What this turn's spells and abilities have touched is taken to change back as it ends.
        subjects = writer.causes.subjects().items()
        passing = {one for resolved, ones in subjects if resolved.turn == board.turn for one in ones}
        adopted = [
            {"on": shown.id, "lasts": shown.id not in passing} | change
            for shown, ours in permanents
            for change in other_traits(board, shown, ours)
        ]
        if adopted:
            snapshot["effects"] += adopted
            restoring = Restoring(snapshot, legacy=False)
        corrected = {
            shown.id: size
            for shown in board.seen("battlefield")
            if (size := size_of(restoring.began[shown.id]))
            != (None if shown.power is None else (shown.power, shown.toughness))
        }
        boosts = [
            {"on": shown.id, "lasts": shown.id not in passing, "boost": boost}
            for shown in board.seen("battlefield")
            if shown.power is not None and shown.toughness is not None
            for ours in [restoring.began[shown.id]]
            if any(boost := [shown.power - ours.power, shown.toughness - ours.toughness])
        ]
        if boosts:
            snapshot["effects"] += boosts
            restoring = Restoring(snapshot, legacy=False)
        ids = restoring.ids | {seat: 0, other(seat): 1}
        ids |= {
            copy: ids[permanent] for copy, permanent in writer.prepared_copies().items() if permanent in ids
        }
        searched = {
            each.id: self.matcher.card(each.number).name
            for each in decision.offered
            if decision.kind == "search" and each.number
        }
        start: Json = {"snapshot": snapshot, "seed": decision.state, "legacy": False}
        if cards := stored_cards(_names_in(snapshot)):
            start["cards"] = cards
        position = {"start": start, "history": [], "seat": 0, "set": self._guess_from, "trust": TRUST}
        return Rebuilt(restoring.game, ids, searched, position, corrected)


def _names_in(snapshot: Json) -> Iterator[str]:
    lists = ("objects", "stack", "effects", "resolved", "happened", "happened_before")
    for entry in (entry for name in lists for entry in snapshot[name]):
        yield from (entry.get("name", ""), entry.get("face", ""), *entry.get("ability", ())[:1])
        yield from (name for name, _ in entry.get("used", ()))
    for player in snapshot["players"]:
        yield from (*player.get("commanders", ()), player.get("companion", {}).get("name", ""))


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
