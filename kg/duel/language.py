"""The kinds of term that definitions are made of. A new term is a small subclass of one of these.

A term is immutable data: its annotated fields are its constructor's arguments. It knows how to act on a
game and how to word itself, with `~` for the name of its card.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, ClassVar, dataclass_transform

from kg.duel.english import counted, listed, plural, sentence, third_person
from kg.duel.places import BATTLEFIELD

if TYPE_CHECKING:
    from kg.duel.objects import GameObject, Item, Scope
    from kg.duel.state import State


# What a term in a static ability can depend on, besides zones, tallies and permanents of some types.
ANYTHING = "anything"
TRAITS = "counters, power, toughness and keywords"
WHOSE_TURN = "whose turn it is"


@dataclass_transform(eq_default=False, field_specifiers=(field,))
class Term:
    """A piece of a card's text. Terms compare by identity."""

    # Whether the terms inside it belong to an ability of their own, with its own targets.
    sealed: ClassVar[bool] = False
    # Whether it reads nothing of the game itself, but only through the terms inside it.
    steady: ClassVar[bool] = False
    _fields: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        made: Any = dataclass(eq=False, repr=False, match_args=False)(cls)
        cls._fields = tuple(each.name for each in fields(made))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(repr(getattr(self, name)) for name in self._fields)})"

    def words(self) -> str:
        raise NotImplementedError

    def reads(self) -> Iterable[str | int]:
        """What a static ability that holds it must be worked out again for. An int is types of permanent."""
        return () if self.steady else (ANYTHING,)

    def walk(self, *, deep: bool = True) -> list[Term]:
        """This term and those inside it, in reading order. Unless `deep`, sealed terms aren't opened."""
        found = [self]
        if self._fields and (deep or not self.sealed):
            for part in self.held():
                if isinstance(part, Term):
                    found += part.walk(deep=deep)
        return found

    def held(self) -> list[object]:
        """The values of its fields, with tuples spread out."""
        values: list[object] = []
        for name in self._fields:
            if type(value := getattr(self, name)) is tuple:
                values += value
            elif value is not None:
                values.append(value)
        return values


class Ref(Term):
    """Some objects or players: "target creature", "you", "each land you control"."""

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        """Their ids. An object among them may have left its zone since."""
        raise NotImplementedError

    def includes(self, game: State, scope: Scope, one: int) -> bool:
        return one in self.ids(game, scope)

    def objects(self, game: State, scope: Scope) -> list[GameObject]:
        """The objects that are still where they were."""
        live = game.live
        return [live[one] for one in self.ids(game, scope) if one in live]

    def describes(self, game: State, scope: Scope, obj: GameObject) -> bool:
        """Whether it includes an object as given: as it once was, or as it is about to be."""
        live = game.live
        present = live.get(obj.id)
        live[obj.id] = obj
        included = self.includes(game, scope, obj.id)
        if present is None:
            del live[obj.id]
        else:
            live[obj.id] = present
        return included

    def last_known(self, game: State, scope: Scope) -> list[GameObject]:
        """The objects, those that have left being as they last were (608.2h). Never change these."""
        return [obj for one in self.ids(game, scope) if (obj := game.find(one))]

    def noun(self, many: bool = False) -> str:
        """What one of them is called, with no article, or what `many` are."""
        return self.words()

    def one(self) -> str:
        """Any one of them: "a creature you control"."""
        return self.words()

    def as_pool(self) -> str:
        """What follows a noun to say that it is one of them."""
        return f"among {self.words()}"

    @property
    def is_plural(self) -> bool:
        """Whether its verb is as for "they"."""
        return False

    def does(self, phrase: str) -> str:
        """A clause with this as the subject of `phrase`, which starts with a bare verb."""
        return f"{self.words()} {phrase if self.is_plural else third_person(phrase)}"


class Amount(Term):
    """A number that is read from the game."""

    def value(self, game: State, scope: Scope) -> int:
        raise NotImplementedError

    def of(self, nouns: str) -> str:
        return f"{nouns} equal to {self.words()}"

    def at_least(self, number: int) -> str:
        """The clause which says that it is `number` or more."""
        return f"{self.words()} is {number} or more"

    def none(self) -> str:
        return f"{self.words()} is 0"


Number = int | Amount


def value_of(number: Number, game: State, scope: Scope) -> int:
    return number if isinstance(number, int) else number.value(game, scope)


def quantity(number: Number, noun: str) -> str:
    """`"a card"`, `"two cards"`, `"X cards"`, `"cards equal to your life"`."""
    return counted(number, noun) if isinstance(number, int) else number.of(plural(noun))


def measure(number: Number, stuff: str) -> str:
    """`"3 damage"`, `"X damage"`, `"damage equal to its power"`."""
    return f"{number} {stuff}" if isinstance(number, int) else number.of(stuff)


class Condition(Term):
    """Something that is true or false of the game."""

    def holds(self, game: State, scope: Scope) -> bool:
        raise NotImplementedError


class Quality(Term):
    """Something that is true or false of one object, worded to follow its noun: "with flying"."""

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        raise NotImplementedError


class Effect(Term):
    """One instruction of a spell or ability. `a + b` does one and then the other.

    `resolve` must ask all its questions (see `rules.choices`) before it changes anything, because it is
    run again from the top after each answer. What comes after a change goes in `game.then`.
    """

    # What it is for, as one of `features.ROLES`.
    role: ClassVar[str] = ""

    def resolve(self, game: State, item: Item) -> None:
        raise NotImplementedError

    def possible(self, game: State, item: Item) -> bool:
        """Whether it could be done in full, as an optional instruction must be (608.2d)."""
        return True

    def gist(self) -> tuple[str, Number]:
        """Its role, and how much of it: its field `amount`, if it has one."""
        return self.role, getattr(self, "amount", 1)

    def leans(self) -> Iterable[tuple[Ref, int]]:
        """Whom it acts on, each with 1 if that is good for them and −1 if it is bad."""
        return ()

    @property
    def steps(self) -> tuple[Effect, ...]:
        return (self,)

    def __add__(self, other: Effect) -> Effect:
        return InOrder(self.steps + other.steps)


class Action(Effect):
    """An effect that is done to `what`."""

    what: Ref
    lean: ClassVar[int] = 0

    def leans(self) -> Iterable[tuple[Ref, int]]:
        return ((self.what, self.lean),)


class InOrder(Effect):
    """Effects, one after another."""

    effects: tuple[Effect, ...]

    @property
    def steps(self) -> tuple[Effect, ...]:
        return self.effects

    def resolve(self, game: State, item: Item) -> None:
        for effect in reversed(self.effects):
            game.then(effect.resolve, item)

    def words(self) -> str:
        return ", then ".join(filter(None, (effect.words() for effect in self.effects)))


# The layers of continuous effects (613), then the effects that change rules and not characteristics.
COPY_LAYER, CONTROL_LAYER, TYPE_LAYER, COLOUR_LAYER, ABILITY_LAYER = range(5)
DEFINING_LAYER, BASE_LAYER, BOOST_LAYER, SWITCH_LAYER, RULE_LAYER = range(5, 10)


class Change(Term):
    """What a continuous effect does to a permanent, in one layer. `a + b` does both."""

    layer: ClassVar[int]
    removes_abilities: ClassVar[bool] = False
    # Whether the newest such change can be applied on top of all the others, whatever their layers.
    goes_on_top: ClassVar[bool] = False

    def apply(self, game: State, scope: Scope, obj: GameObject) -> None:
        raise NotImplementedError

    @property
    def grants_static(self) -> bool:
        return False

    def fixed(self, game: State, scope: Scope) -> Change:
        """This change with its numbers settled, as a spell or ability makes it (608.2h)."""
        return self

    def phrase(self, lasting: bool) -> str:
        """What the permanent does, from a bare verb: "have flying" if `lasting`, else "gain flying"."""
        raise NotImplementedError

    @property
    def lean(self) -> int:
        """1 if it is good for the permanent, −1 if it is bad, 0 if that depends."""
        return 1

    @property
    def parts(self) -> tuple[Change, ...]:
        return (self,)

    def __add__(self, other: Change) -> Change:
        return Changes(self.parts + other.parts)

    def said_of(self, what: Ref, lasting: bool) -> str:
        phrases = [part.phrase(lasting) for part in self.parts]
        return f"{what.words()} {listed(phrases if what.is_plural else map(third_person, phrases))}"


class Changes(Change):
    """Several changes, each in its own layer."""

    changes: tuple[Change, ...]
    steady = True

    @property
    def parts(self) -> tuple[Change, ...]:
        return self.changes

    @property
    def lean(self) -> int:
        return self.changes[0].lean


class Payment(Term):
    """A part of a cost other than mana. `spare` says whether the mana can be paid without a permanent."""

    def possible(self, game: State, scope: Scope, spare: Callable[[int], bool]) -> bool:
        raise NotImplementedError

    def choose(self, game: State, item: Item, spare: Callable[[int], bool]) -> Sequence[int]:
        """Ask what to pay it with, changing nothing."""
        return ()

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        raise NotImplementedError

    def withheld(self, game: State, chosen: Sequence[int]) -> Sequence[int]:
        """Those of `chosen` that can't also be used for mana."""
        return ()

    @property
    def gives_its_source(self) -> bool:
        """Whether it just moves the object whose ability it pays for, and so can always be paid."""
        return False

    @property
    def eases(self) -> bool:
        """Whether it takes generic mana off the rest of its cost."""
        return False

    def repeated(self, times: int) -> tuple[Payment, ...]:
        """This payment, so many times over."""
        return (self,) * times


class Restriction(Term):
    """What some mana may be spent on."""

    def allows(self, game: State, spell: GameObject | None) -> bool:
        """`spell` is the card about to be cast, still in its zone. For an activated ability it is a likeness
        of the source, in no zone. For any other cost it is None.
        """
        raise NotImplementedError

    def bound(self, game: State, source: GameObject) -> Restriction:
        """This restriction, for the mana of one source."""
        return self

    def outlasts(self, step: int) -> bool:
        """Whether its mana stays in the pool as a step ends."""
        return False

    def spent_on(self, game: State, spell: GameObject) -> None:
        """Do what its mana does to a spell that it has paid for."""


class Ability(Term):
    """One paragraph of a card. Its words are whole sentences."""

    sealed = steady = True


class EntersReplacement(Ability):
    """A replacement effect on how its own permanent enters (614.1c)."""

    def replace_entry(self, game: State, obj: GameObject, counters: dict[str, int]) -> None:
        """Change `obj` or add to its `counters` just before it enters. Questions go in `game.then`."""
        raise NotImplementedError


Arrival = EntersReplacement  # its released name


class Standing(Ability):
    """A static ability that the rules look up by its `key` when it matters: see `State.in_force`.

    It is in force while its source is in `zone` and `during` holds.
    """

    during: Condition | None = field(default=None, kw_only=True)
    zone: str = field(default=BATTLEFIELD, kw_only=True)
    called: str = field(default="", kw_only=True)  # its wording, where that isn't its `clause`

    @property
    def key(self) -> object:
        return type(self)

    def clause(self) -> str:
        raise NotImplementedError

    def words(self) -> str:
        if self.called:
            return self.called
        return sentence(
            f"as long as {self.during.words()}, {self.clause()}" if self.during else self.clause()
        )


class Rule(Ability):
    """A static ability that bends a rule while its source is on the battlefield: see `ways.PlayRule`."""
