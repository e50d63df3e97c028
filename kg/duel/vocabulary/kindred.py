"""Creature types and colours that are chosen, gained or lost."""

from collections import Counter
from collections.abc import Sequence

from kg.duel.english import capital, listed
from kg.duel.language import COLOUR_LAYER, TYPE_LAYER, Change, Effect, EntersReplacement, Quality, Ref, Term
from kg.duel.objects import GameObject, Item, Scope
from kg.duel.rules.choices import name_one
from kg.duel.state import State
from kg.duel.traits import CHANGELING, is_creature_type
from kg.duel.vocabulary.amounts import Variety
from kg.duel.vocabulary.boosts import Give
from kg.duel.vocabulary.filters import PERMANENT
from kg.duel.vocabulary.flow import FOR_GOOD
from kg.duel.vocabulary.qualities import COLOURS
from kg.duel.vocabulary.refs import SELF, Results
from kg.duel.vocabulary.removal import set_result
from kg.mana.colours import ANY_COLOUR, NAME, bits

_COLOUR_BITS = 8  # of `GameObject.chosen`. A chosen type's name is in the bits above them.
_ANY_OTHER_TYPE = "Shapeshifter"


def as_chosen(creature_type: str) -> int:
    return int.from_bytes(creature_type.encode()) << _COLOUR_BITS


def chosen_type(obj: GameObject) -> str:
    return word_chosen(obj.chosen)


def word_chosen(choice: int) -> str:
    name = choice >> _COLOUR_BITS
    return name.to_bytes((name.bit_length() + 7) // 8).decode()


def _name_a_type(game: State, item: Item, about: Term, cards: Sequence[GameObject]) -> str:
    """Any other type would fit only changelings, so just those of `cards` are offered, commonest first."""
    counts = Counter(subtype for card in cards for subtype in card.subtypes if is_creature_type(subtype))
    names = sorted(counts, key=lambda name: (-counts[name], name)) or [_ANY_OTHER_TYPE]
    name = names[name_one(game, item.controller, names, item, about)]
    game.note("choice", item.controller, f"choose {name}")
    return name


class _ChoosesType(EntersReplacement):
    """You choose a creature type as it enters."""

    def replace_entry(self, game: State, obj: GameObject, counters: dict[str, int]) -> None:
        game.then(self._choose, obj.id)

    def _choose(self, game: State, one: int) -> None:
        obj = game.live[one]
        player = game.players[obj.controller]
        cards = player.battlefield + player.hand + player.library
        obj.chosen = as_chosen(_name_a_type(game, Item(obj.controller, one, obj.face), self, cards))
        game.dirty = True

    def words(self) -> str:
        return "As ~ enters, choose a creature type."


class _OfChosenType(Quality):
    """It has the type that was chosen for the source."""

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        source = game.find(scope.source)
        return bool(source and source.chosen and obj.has_subtype(chosen_type(source)))

    def words(self) -> str:
        return "of the chosen type"


class ChooseType(Effect):
    """You choose a creature type. Its result is those of `what` that have it."""

    what: Ref

    def resolve(self, game: State, item: Item) -> None:
        objects = self.what.objects(game, item)
        name = _name_a_type(game, item, self, objects)
        set_result(game, [obj.id for obj in objects if obj.has_subtype(name)])

    def words(self) -> str:
        return f"choose a creature type, for {self.what.words()}"


class CreatureTypes(Change):
    """Just these creature types, or none."""

    subtypes: tuple[str, ...] = ()
    layer = TYPE_LAYER

    def apply(self, game: State, scope: Scope, obj: GameObject) -> None:
        obj.keywords &= ~CHANGELING
        obj.subtypes = (*(each for each in obj.subtypes if not is_creature_type(each)), *self.subtypes)

    def phrase(self, lasting: bool) -> str:
        return f"become a {' '.join(self.subtypes)}" if self.subtypes else "lose all creature types"


class _AllTypes(Change):
    """Every creature type."""

    layer = TYPE_LAYER

    def apply(self, game: State, scope: Scope, obj: GameObject) -> None:
        obj.keywords |= CHANGELING

    def phrase(self, lasting: bool) -> str:
        return f"{'have' if lasting else 'gain'} all creature types"


class Colours(Change):
    """Just these colours."""

    colours: int
    layer = COLOUR_LAYER

    def apply(self, game: State, scope: Scope, obj: GameObject) -> None:
        obj.colours = self.colours

    def phrase(self, lasting: bool) -> str:
        names = listed([NAME[colour] for colour in bits(self.colours)] or ["colourless"])
        return f"become {'all colours' if self.colours == ANY_COLOUR else names}"


class TakeChosenColour(Effect):
    """You choose a colour, and the source becomes it."""

    def resolve(self, game: State, item: Item) -> None:
        colours = bits(ANY_COLOUR)
        colour = colours[
            name_one(game, item.controller, [capital(NAME[each]) for each in colours], item, self)
        ]
        Give(SELF, Colours(colour), FOR_GOOD).resolve(game, item)

    def words(self) -> str:
        return "~ becomes the colour of your choice"


CHOOSES_A_TYPE = _ChoosesType()
OF_THE_CHOSEN_TYPE = _OfChosenType()
OF_THAT_TYPE = Results("those of that type")
ALL_TYPES = _AllTypes()
VIVID = Variety(COLOURS, PERMANENT.yours)
