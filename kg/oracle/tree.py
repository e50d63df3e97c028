"""The kinds of node that a line is read into. Each construct is a small subclass of one, in `phrases`."""

from typing import Any, ClassVar, Self, dataclass_transform


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Node:
    """An immutable piece of a line's meaning. Its annotated fields are its keyword arguments.

    It isn't a dataclass, as making several hundred of those would take a second in the page.
    """

    _types: ClassVar[dict[str, Any]] = {}

    # Its fields that only record how it was worded, and so may go unused when it is lowered.
    for_grammar: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        cls._types = cls._types | cls.__annotations__

    def __init__(self, **fields: Any) -> None:
        self.__dict__.update(fields)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(type(self))

    def __repr__(self) -> str:
        return (
            f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"
        )

    def but(self, **fields: Any) -> Self:
        """A copy with these fields changed."""
        return type(self)(**vars(self) | fields)

    def walk(self) -> list["Node"]:
        """This node and all those inside it, in the order that they were read."""
        found = [self]
        for value in self.__dict__.values():
            if isinstance(value, Node):
                found += value.walk()
            elif type(value) is tuple and value and isinstance(value[0], Node):
                for part in value:
                    found += part.walk()
        return found


class Ability(Node):
    """A whole line that isn't a spell's instructions, with its full stop."""


class Keyword(Node):
    """A keyword ability, with its parameters: "flying", "ward {2}", "protection from red"."""


class Instruction(Node):
    """What a spell or ability does: a paragraph, or a choice of modes."""


class Action(Node):
    """Something that a player is told to do, from its verb on: "draw a card", "discards a card"."""


class Statement(Node):
    """A clause whose subject isn't a player who acts: "~ deals 2 damage to you", "it gains flying"."""


class Predicate(Node):
    """What a continuous effect says of its subject, from its verb on: "gets +1/+1", "can't block"."""


class Duration(Node):
    """How long an effect lasts: "until end of turn"."""


class Ref(Node):
    """Some objects or players."""


class Objects(Ref):
    """Some objects: "target creature", "all lands", "the top card of your library"."""


class Pronoun(Objects):
    """Objects that need no description: "~", "it", "that card", "equipped creature"."""


class Players(Ref):
    """Some players: "you", "each opponent who lost life this turn", "its controller"."""


class NamedPlayers(Players):
    """Players who are named with no description of an object: "you", "target opponent"."""


class Qualifier(Node):
    """What follows a noun and narrows it: "you control", "with flying", "in your graveyard"."""

    # An "or a …" after it belongs to it, as in "that's a Wolf or a Werewolf".
    is_open_ended = False


class Amount(Node):
    """A number: "twice X", "the number of lands you control", "its power"."""


class Count(Amount):
    """A number that can stand before a noun: "a", "two", "X", "that many"."""


class Each(Node):
    """What follows "for each": "creature you control", "color among permanents you control"."""


class Condition(Node):
    """What follows "if", "unless" or "as long as"."""


class Trigger(Node):
    """What follows "when" or "whenever"."""


class Moment(Node):
    """What follows "at" in a triggered ability: "the beginning of your upkeep", "end of combat"."""


class Cost(Node):
    """One part of a cost: "{2}{G}", "{T}", "sacrifice a land", "pay 2 life"."""
