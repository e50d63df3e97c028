"""Which ability each of a board's triggers and earlier resolutions is, and what those still bear on."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple, TypeVar

from kg.arena.board import Annotation, Board, GameObject, Json
from kg.arena.cards.matching import Matcher, UnbuildableError, likeliest
from kg.arena.cards.numbers import KEYWORDS_BELOW, NO_LINE
from kg.arena.game import Game
from kg.arena.log.happenings import Happening
from kg.duel import traits
from kg.duel.abilities import Activated, Mana, Spell, Triggered
from kg.duel.definition import Definition
from kg.duel.durations import THIS_TURN
from kg.duel.language import Ability, Effect, Term
from kg.duel.stored.keys import parts_of
from kg.duel.stored.lasting import lasting_in, modes_in
from kg.duel.vocabulary.changes import HasAbility
from kg.duel.vocabulary.exiled_spells import ExileToCast
from kg.duel.vocabulary.flow import Allow, Later
from kg.duel.vocabulary.imposing import Impose
from kg.duel.vocabulary.refs import SELF
from kg.duel.ways import Afterwards

_T = TypeVar("_T", bound=Term)
_LINGERING = ("LayeredEffect", "Qualification", "ReplacementEffect")


class Cause(NamedTuple):
    """An ability, and the face that has it or gives it."""

    side: Definition
    ability: Ability


def terms_of(card: Definition, kind: type[_T]) -> list[_T]:
    return [term for ability in card.abilities for term in ability.walk() if isinstance(term, kind)]


@cache
def _lasting(ability: Ability) -> tuple[Effect, ...]:
    return tuple(lasting_in(modes_in(ability)))


def _needs_no_subject(effect: Effect, age: int) -> bool:
    """Whether an effect may be in force so many turns later, though Arena lists nothing for it."""
    if isinstance(effect, Impose) or (isinstance(effect, Later) and not effect.once):
        return not age or effect.duration != THIS_TURN
    return isinstance(effect, Allow) and not age


class Causes:
    """For one board."""

    def __init__(self, game: Game, board: Board, matcher: Matcher) -> None:
        self._game, self._board, self._matcher = game, board, matcher
        self._told = game.happenings[: board.told]
        on_stack = {each.id for each in board.seen("stack")}
        self.resolved = [e for e in self._told if e.kind == "Resolving" and e.object_id not in on_stack]
        self._in_play = {each.id: each for each in board.seen("battlefield")}

    def copied(self, object_id: int) -> int:
        """The grpId of what an object is a copy of, or 0."""
        notes = (note for note in self._board.noted("CopiedObject") if object_id in note.affected)
        return next((note.number("copyFromGrpid") for note in notes), 0)

    def face(self, grp_id: int, object_id: int) -> Definition:
        """The face whose abilities an object has."""
        if copied := self.copied(object_id):
            return self._matcher.side(copied)
        now = self._board.objects.get(object_id)
        return self._matcher.side(grp_id, now.printed if now and now.grp_id == grp_id else 0)

    def ability(self, item: int, ability_id: int, grp_id: int, parent: int) -> Cause:
        """An ability that is or was on the stack."""
        side = self.face(grp_id, parent)
        now = self._in_play[parent].abilities if parent in self._in_play else self._matcher.listed(grp_id)
        own = now if self.copied(parent) or side.halves else self._matcher.listed(grp_id)
        ours = [each for half in side.halves for each in half.abilities] or side.abilities
        if side.types & traits.IS_PLANESWALKER:  # it may have had abilities granted from the start
            own = tuple(each for each in own if each not in NO_LINE)[: len(ours)]
        if ability_id not in own and ability_id in now:
            return self._granted([each for each in now if each not in own], ability_id, side)
        # Arena tells of an activation only once it is paid for.
        was_activated = any(each.kind == "Activate" and each.object_id == item for each in self._told)
        activated = [each for each in ours if isinstance(each, Activated) and not each.at_once]
        triggered = [each for each in ours if isinstance(each, Triggered)]
        if ability_id not in own and not was_activated:  # it is reflexive or delayed
            inner = (each for each in parts_of(side) if isinstance(each, Triggered) and each not in ours)
            triggered = [*inner][:1] or triggered
        fitting: Sequence[Ability] = activated if was_activated or not triggered else triggered
        if found := likeliest(own, ability_id, ours, fitting):
            return Cause(side, found)
        return self._granted([ability_id], ability_id, side)

    def _granted(self, granted: list[int], ability_id: int, side: Definition) -> Cause:
        """Arena lists granted abilities in the order of their givers, or names the giver."""
        notes = self._board.noted("AddAbility")
        named = {note.source for note in notes if ability_id in note.details.get("grpid", ())}
        givers = [
            self.face(e.grp_id, e.id) for e in reversed(self._in_play.values()) if not named or e.id in named
        ]
        givers += (self.face(each.grp_id, 0) for each in self.resolved if each.object_id in named)
        gifts = [
            Cause(giver, gift.ability)
            for giver in dict.fromkeys(givers)
            for gift in terms_of(giver, HasAbility)
            if isinstance(gift.ability, Activated | Triggered) and not isinstance(gift.ability, Mana)
        ]
        granted = list(
            dict.fromkeys(each for each in granted if each >= KEYWORDS_BELOW or each == ability_id)
        )
        if len(gifts) not in (1, len(granted)):
            raise UnbuildableError(f"We can't tell which ability of {side.name} this is.")
        return gifts[min(granted.index(ability_id), len(gifts) - 1)]

    def of(self, resolved: Happening) -> list[Cause]:
        """What resolved. Nothing for an ability whose giver has left: its marks on permanents are logged."""
        if resolved.grp_id not in self._game.looks and resolved.amounts[0] != resolved.grp_id:
            return []
        if resolved.amounts[0] != resolved.grp_id:
            with suppress(UnbuildableError):
                return [
                    self.ability(resolved.object_id, resolved.amounts[0], resolved.grp_id, resolved.other_id)
                ]
            return []
        side = self._matcher.side(resolved.grp_id)
        return [Cause(side, each) for each in side.abilities if isinstance(each, Spell | Afterwards)]

    def _resolution_of(self, note: Annotation) -> Happening | None:
        """The last of its ability, or else its spell's. A permanent's static ability has none."""
        ability_id = note.number("sourceAbilityGRPID") or note.number("grpid") * (
            "SourceParent" in note.details
        )
        own = [
            each
            for each in self.resolved
            if each.object_id == note.source and note.source not in self._in_play
        ]
        alike = [each for each in self.resolved if each.amounts[0] == ability_id]
        closest = [each for each in alike if note.source in (each.object_id, each.other_id)]
        return next(reversed(closest or alike or own), None)

    def subjects(self) -> dict[Happening, list[int]]:
        """What each resolution still bears on: what Arena lists for it, and what it put in exile."""
        found: dict[Happening, list[int]] = {}
        for note in self._board.annotations:
            if note.kinds and note.kinds[-1] in _LINGERING and (resolved := self._resolution_of(note)):
                found.setdefault(resolved, []).extend(note.affected)
        exiled = set(self._board.ids("exile"))
        by_id = {each.object_id: each for each in self.resolved}
        for move in self._told:
            if move.destination == "exile" and move.object_id in exiled and move.other_id in by_id:
                found.setdefault(by_id[move.other_id], []).append(move.object_id)
        return found

    def _waiting(self) -> dict[Happening, list[int]]:
        """The resolutions whose delayed abilities have yet to trigger, and what those are about."""
        found: dict[Happening, list[int]] = {}
        for holder in sorted(self._board.waiting, reverse=True):
            alike = [e for e in reversed(self.resolved) if e.amounts[0] == holder.source and e not in found]
            own = [each for each in alike if holder.parent in (each.object_id, each.other_id)]
            notes = (
                note for note in self._board.noted("DelayedTriggerAffectees") if note.source == holder.id
            )
            for resolved in (own or alike)[:1]:
                found[resolved] = [one for note in notes for one in note.affected]
        return found

    def lasting(self) -> Iterator[Json]:
        """Each resolution that may have left something in force, as a snapshot has it."""
        subjects, waiting = self.subjects(), self._waiting()
        for resolved in self.resolved:
            bears_on = [*dict.fromkeys(waiting.get(resolved, []) + subjects.get(resolved, []))]
            age, waits = self._board.turn - resolved.turn, resolved in waiting
            for cause in self.of(resolved):
                if any(bears_on or waits or _needs_no_subject(each, age) for each in _lasting(cause.ability)):
                    yield self._entry(cause, resolved, bears_on) | {"waiting": waits}
        yield from self._set_aside()

    def _set_aside(self) -> Iterator[Json]:
        """Arena shows only the move of a card that is plotted, foretold, or exiled after its warp."""
        exiled = {each.id: each for each in self._board.seen("exile") if each.grp_id in self._game.looks}
        resolutions = {each.object_id for each in self.resolved}
        for move in self._told:
            if move.object_id in exiled and (
                move.kind == "Warp" or (move.origin == "hand" and move.other_id not in resolutions)
            ):
                card = self._matcher.card(exiled[move.object_id].grp_id)
                kind = Activated if move.origin == "hand" else Triggered
                for ability in (each for each in parts_of(card) if isinstance(each, kind)):
                    if any(isinstance(each, ExileToCast) and each.what is SELF for each in _lasting(ability)):
                        yield self._entry(Cause(card, ability), move, [move.object_id])

    def _entry(self, cause: Cause, resolved: Happening, subjects: list[int]) -> Json:
        aimed = {
            each.amounts[0]: each.amounts[1:]
            for each in self._told
            if each.kind == "Target" and each.object_id == resolved.object_id
        }
        return self._matcher.address(self._matcher.card(resolved.grp_id)) | {
            "ability": self._matcher.ability_address(*cause),
            "seat": self._game.key(resolved.seat),
            "turn": resolved.turn,
            "source": resolved.other_id or resolved.object_id,
            "targets": [[*map(self._game.key, aimed[place])] for place in sorted(aimed)],
            "subjects": subjects,
        }

    def used(self, permanent: GameObject) -> Iterator[list[str]]:
        """Those of a permanent's abilities that can be used only once, or once a turn, and have been."""
        side = self.face(permanent.grp_id, permanent.id)
        if any(
            getattr(each, "once", False) or getattr(each, "once_a_turn", False) for each in side.abilities
        ):
            for resolved in self.resolved:
                for cause in self.of(resolved) if resolved.other_id == permanent.id else ():
                    today = resolved.turn == self._board.turn and getattr(cause.ability, "once_a_turn", False)
                    if today or getattr(cause.ability, "once", False):
                        yield self._matcher.ability_address(*cause)
