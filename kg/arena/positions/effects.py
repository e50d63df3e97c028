"""What spells and abilities have left on a board: lasting effects, choices, and cards held in exile."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, TypeVar

from kg.arena.board import Annotation, Board, GameObject, Json
from kg.arena.cards.matching import KEYWORDS_BELOW, Matcher, UnbuildableError, likeliest
from kg.arena.game import Game
from kg.arena.log.happenings import Happening
from kg.arena.positions.history import exiling
from kg.duel import tallies, traits
from kg.duel.abilities import Activated, Mana, Spell, Triggered
from kg.duel.definition import Definition
from kg.duel.language import Ability, Term
from kg.duel.sets.ecl.exiled import DREAM, UNTIL_YOUR_END_STEP
from kg.duel.sets.fra.allowances import BY_TALLY_NAME
from kg.duel.snapshot import abilities_of, name_ability, named_ability
from kg.duel.stored.keys import key_of
from kg.duel.vocabulary.boosts import AddCounters
from kg.duel.vocabulary.changes import HasAbility
from kg.duel.vocabulary.flow import THIS_TURN, Allow, Later
from kg.duel.vocabulary.imposing import Impose
from kg.duel.vocabulary.removal import Banish
from kg.duel.vocabulary.spells import MayPlay

# Arena's numbers.
_KEYWORDS = {1: "deathtouch", 3: "double strike", 6: "first strike", 8: "flying", 9: "haste", 10: "hexproof"}
_KEYWORDS |= {
    12: "lifelink",
    13: "reach",
    14: "trample",
    15: "vigilance",
    104: "indestructible",
    142: "menace",
}
CREATURE_TYPES = {
    25: "Elemental",
    27: "Elf",
    32: "Giant",
    34: "Goblin",
    46: "Merfolk",
    71: "Treefolk",
    176: "Kithkin",
}
_COLOURS = dict(enumerate("WUBRG", 1))
_USUAL_COUNTERS = {traits.PLUS, traits.MINUS, traits.LOYALTY, traits.STUN, traits.FINALITY}

_T = TypeVar("_T", bound=Term)


def _terms(card: Definition | None, kind: type[_T]) -> list[_T]:
    return [
        term
        for ability in (card.abilities if card else ())
        for term in ability.walk()
        if isinstance(term, kind)
    ]


def _terms_of(cause: list[Any] | None) -> Iterable[Term]:
    ability = cause and named_ability(cause)
    return ability.walk() if ability else ()


class EffectInference:
    """For one board. An ability is given as in a snapshot: a card's name and a key."""

    def __init__(self, game: Game, board: Board, matcher: Matcher) -> None:
        self._game, self._board, self._matcher = game, board, matcher
        self._told = game.happenings[: board.told]
        self._resolved = [each for each in self._told if each.kind == "Resolving"]
        self._in_play = {each.id: each for each in board.seen("battlefield")}

    def _seat(self, seat: int) -> int:
        return int(seat != self._game.seat)

    def _face(self, grp_id: int, object_id: int) -> Definition:
        """The card whose abilities an object has."""
        copies = (note for note in self._board.noted("CopiedObject") if object_id in note.affected)
        return self._matcher.card(next((note.number("copyFromGrpid") for note in copies), grp_id))

    def ability(self, item: int, ability_id: int, grp_id: int, parent: int) -> list[Any]:
        """An ability that is or was on the stack."""
        was_activated = any(each.kind == "Activate" and each.object_id == item for each in self._told)
        card = self._face(grp_id, parent)
        now = self._in_play[parent].abilities if parent in self._in_play else self._matcher.listed(grp_id)
        own = self._matcher.listed(grp_id) if card is self._matcher.find(grp_id) else now
        if card.types & traits.IS_PLANESWALKER:  # it may have had abilities granted from the start
            own = own[: len(card.abilities)]
        # Arena tells of an activation only once it is paid for.
        either = [each for each in card.abilities if isinstance(each, Activated | Triggered)]
        is_activated = was_activated or (bool(either) and all(isinstance(each, Activated) for each in either))
        kind = Activated if is_activated else Triggered
        found: Ability | None = likeliest(own, ability_id, card.abilities, kind)
        if ability_id not in own:
            granted = [each for each in now if each not in own and each >= KEYWORDS_BELOW]
            if ability_id in granted:
                return self._granted(granted, ability_id, card)
            inner = [each for each in abilities_of(card) if each not in card.abilities]
            found = next((each for each in inner if isinstance(each, Triggered)), found)  # reflexive, delayed
        if found is None:
            raise UnbuildableError(f"We can't tell which ability of {card.name} this is.")
        return name_ability(card, found)

    def _granted(self, granted: list[int], ability_id: int, card: Definition) -> list[Any]:
        """Arena lists granted abilities in the order of their givers, or names the giver."""
        notes = self._board.noted("AddAbility")
        named = {note.source for note in notes if ability_id in note.details.get("grpid", ())}
        givers = [each for each in reversed(self._in_play.values()) if each.id in named or not named]
        faces = dict.fromkeys(self._matcher.card(each.grp_id) for each in givers)
        gifts = [
            name_ability(face, gift.ability)
            for face in faces
            for gift in _terms(face, HasAbility)
            if not isinstance(gift.ability, Mana)
        ]
        granted = list(dict.fromkeys(granted))
        if len(gifts) not in (1, len(granted)):
            raise UnbuildableError(f"We can't tell which ability of {card.name} this is.")
        return gifts[min(granted.index(ability_id), len(gifts) - 1)]

    def _cause(self, resolved: Happening) -> list[Any] | None:
        """The ability that resolved. None for a permanent spell, and for one whose giver has left since.

        What the latter did to sizes and keywords is in the log all the same.
        """
        if resolved.amounts[0] != resolved.grp_id:
            with suppress(UnbuildableError):
                return self.ability(
                    resolved.object_id, resolved.amounts[0], resolved.grp_id, resolved.other_id
                )
            return None
        card = self._matcher.card(resolved.grp_id)
        return next((name_ability(card, each) for each in card.abilities if isinstance(each, Spell)), None)

    def _resolution_of(self, note: Annotation) -> Happening | None:
        ability_id = note.number("sourceAbilityGRPID")
        return next(
            (
                each
                for each in reversed(self._resolved)
                if (each.amounts[0] == ability_id if ability_id else each.object_id == note.source)
                if ability_id or each.object_id not in self._in_play
            ),
            None,
        )

    def effects(self) -> Iterator[Json]:
        yield from self._faces()
        yield from self._gifts()
        yield from self._pumps()
        yield from self._delayed()

    def _faces(self) -> Iterator[Json]:
        for one, permanent in self._in_play.items():
            face = self._face(permanent.grp_id, one)
            if face is not self._matcher.card(permanent.printed):
                yield {"on": one, "face": face.name, "all_types": "AllCreatureTypes" in permanent.subtypes}

    def _gifts(self) -> Iterator[Json]:
        """Arena lists each effect that still lasts. Our definition of its cause says what it does."""
        given: set[tuple[int, int]] = set()
        for note in sorted(self._board.noted("LayeredEffect"), key=lambda note: note.number("effect_id")):
            resolved = self._resolution_of(note)
            if resolved is None:
                continue
            for one in filter(self._in_play.__contains__, note.affected):
                if (one, resolved.object_id) not in given and (cause := self._cause(resolved)):
                    given.add((one, resolved.object_id))
                    yield {
                        "on": one,
                        "leaves": cause,
                        "seat": self._seat(resolved.seat),
                        "turn": resolved.turn,
                    }
                if "ModifiedColor" in note.kinds and not note.affected[1:]:
                    yield {
                        "on": one,
                        "colours": self._in_play[one].colours,
                        "lasts": one == resolved.other_id,
                    }
                if keywords := [
                    _KEYWORDS[each] for each in note.details.get("grpid", ()) if each in _KEYWORDS
                ]:
                    yield {"on": one, "keywords": keywords}

    def _pumps(self) -> Iterator[Json]:
        """This turn's boosts, with the X that they had. One from counters has the creature as its cause."""
        for each in self._told:
            is_pump = (
                each.kind == "Pump" and each.turn == self._board.turn and each.other_id != each.object_id
            )
            if is_pump and each.object_id in self._in_play and each.other_id not in self._in_play:
                yield {"on": each.object_id, "boost": list(each.amounts)}

    def _delayed(self) -> Iterator[Json]:
        """Delayed abilities that this turn's spells and abilities set up, and that haven't triggered."""
        watched = [one for note in self._board.noted("DelayedTriggerAffectees") for one in note.affected]
        subjects = [one for one in watched if one in self._in_play]
        for resolved in self._resolved_with(Later):
            cause = self._cause(resolved)
            if cause is None:
                continue
            for later in _terms_of(cause):
                if isinstance(later, Later) and (subjects or not later.once):
                    waits = [cause[0], key_of(later.ability)]
                    yield {
                        "waits": waits,
                        "seat": self._seat(resolved.seat),
                        "subjects": subjects,
                        "once": later.once,
                    }

    def allowances(self, seat: int) -> dict[str, int]:
        """What this turn's spells and abilities have let a seat do, by the names of `kg.duel.tallies`."""
        names = {key: name for name, key in vars(tallies).items() if name.isupper()}
        allowed: Counter[str] = Counter()
        for resolved in self._resolved_with(Allow):
            cause = self._cause(resolved) if resolved.seat == seat else None
            allowed.update(names[term.key] for term in _terms_of(cause) if isinstance(term, Allow))
        for resolved in self._resolved_with(Impose):
            terms = list(_terms_of(self._cause(resolved) if resolved.seat == seat else None))
            allowed.update(name for name, allowance in BY_TALLY_NAME.items() if allowance in terms)
        return dict(allowed)

    def _resolved_with(self, kind: type[Term]) -> Iterator[Happening]:
        """This turn's resolutions that may have had a kind of effect, which may be in a granted ability."""
        cards = [self._matcher.find(each.grp_id) for each in self._in_play.values()]
        is_granted = any(_terms(card, kind) for card in cards)
        for resolved in self._resolved:
            card = self._matcher.find(resolved.grp_id) if resolved.turn == self._board.turn else None
            if card and (_terms(card, kind) or (is_granted and card.types & traits.IS_PLANESWALKER)):
                yield resolved

    def counters(self, card: GameObject) -> dict[str, int]:
        """A kind that we have no number for is the one that the card's text names, or in exile a dream."""
        face = self._face(card.grp_id, card.id)
        named = {term.kind for term in _terms(face, AddCounters)} - _USUAL_COUNTERS
        special = DREAM if card.id not in self._in_play else min(named) if len(named) == 1 else ""
        counts = self._board.counters(card.id).items()
        return {special if special and kind.startswith("counter ") else kind: count for kind, count in counts}

    def remembered(self, permanent: GameObject) -> Json:
        """What was chosen for a permanent, and which of its limited abilities it has used."""
        facts: Json = {}
        for note in self._board.noted("LinkInfo"):
            choice = (
                note.details.get("ChooseLinkType") if note.source == permanent.id and note.affected else None
            )
            if choice == ["Type"] and note.affected[-1] in CREATURE_TYPES:
                facts["chosen_type"] = CREATURE_TYPES[note.affected[-1]]
            elif choice == ["Color"] and note.affected[-1] in _COLOURS:
                facts["chosen_colour"] = _COLOURS[note.affected[-1]]
        card = self._face(permanent.grp_id, permanent.id)
        if any(
            getattr(each, "once", False) or getattr(each, "once_a_turn", False) for each in card.abilities
        ):
            causes = ((each, self._cause(each)) for each in self._resolved if each.other_id == permanent.id)
            facts["used"] = [
                cause for each, cause in causes if cause and self._is_spent(card, cause, each.turn)
            ]
        return facts

    def _is_spent(self, card: Definition, cause: list[Any], turn: int) -> bool:
        ability = named_ability(cause) if cause[0] == card.name else None
        return getattr(ability, "once", False) or (
            getattr(ability, "once_a_turn", False) and turn == self._board.turn
        )

    def exiled(self, card: GameObject) -> Json:
        """What holds a card in exile, and who may play it."""
        found = exiling(self._told, card.id)
        source = self._matcher.find(found[0].other_grp_id) if found else None
        if found is None or source is None:
            return {}
        move, holder = found
        facts: Json = {}
        if holder in self._in_play:
            returns = bool(_terms(source, Banish))
            facts |= {"held_by": holder, "returns": returns, "fresh": move.turn == self._board.turn}
        leave = next(iter(_terms(source, MayPlay)), None)
        if leave and move.origin == "library":
            is_own_turn = (self._board.active == card.owner) == ((self._board.turn - move.turn) % 2 == 0)
            last_turn = move.turn + (0 if leave.duration == THIS_TURN else 1 + is_own_turn)
            last_turn = move.turn + (not is_own_turn) if leave.duration == UNTIL_YOUR_END_STEP else last_turn
            if last_turn >= self._board.turn:
                facts["playable"] = [self._seat(card.owner), last_turn - self._board.turn]
        return facts
