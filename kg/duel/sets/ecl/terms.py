"""What only a card or two of the set asks about or does."""

from collections.abc import Callable, Sequence

from kg.duel.decision import SELECT, SURVEIL
from kg.duel.english import counted, listed
from kg.duel.events import TAPPING, Trigger
from kg.duel.language import (
    Action,
    Amount,
    Condition,
    Effect,
    Payment,
    Quality,
    Ref,
    Restriction,
)
from kg.duel.objects import ENTERED, GameObject, Item, Scope, SpellObject
from kg.duel.places import FIRST_MAIN, GRAVEYARD, HAND, LIBRARY, SECOND_MAIN
from kg.duel.rules.choices import name_one, pick
from kg.duel.rules.library import look_at, reveal, top_cards
from kg.duel.rules.zones import send, set_known
from kg.duel.state import State
from kg.duel.targets import Target
from kg.duel.traits import IS_CREATURE
from kg.duel.vocabulary.filters import CREATURE, Filter
from kg.duel.vocabulary.kindred import OF_THE_CHOSEN_TYPE
from kg.duel.vocabulary.refs import SELF
from kg.duel.vocabulary.removal import set_result

ELVES = Filter(subtype="Elf")
BECOMES_TAPPED = Trigger(TAPPING, SELF)
ANY_GRAVEYARD = Filter(zone=GRAVEYARD)


class AnotherCreatureEntered(Condition):
    """It counts though it has left since."""

    def holds(self, game: State, scope: Scope) -> bool:
        objects = (*game.players[scope.controller].battlefield, *game.gone.values())
        return any(
            obj.status & ENTERED and obj.types & IS_CREATURE and obj.controller == scope.controller
            for obj in objects
            if obj.id != scope.source
        )

    def words(self) -> str:
        return "another creature entered under your control this turn"


class NotYourMainPhase(Condition):
    def holds(self, game: State, scope: Scope) -> bool:
        return game.active != scope.controller or game.step not in (FIRST_MAIN, SECOND_MAIN)

    def words(self) -> str:
        return "it isn't your main phase"


class Provided(Amount):
    """A number while a condition holds, and otherwise another."""

    number: int
    condition: Condition
    otherwise: int = 0

    def value(self, game: State, scope: Scope) -> int:
        return self.number if self.condition.holds(game, scope) else self.otherwise

    def words(self) -> str:
        return f"{self.otherwise}, or {self.number} if {self.condition.words()}"


class Lopsidedness(Amount):
    """The difference between a creature's power and its toughness."""

    what: Ref

    def value(self, game: State, scope: Scope) -> int:
        return sum(abs(obj.power - obj.toughness) for obj in self.what.objects(game, scope))

    def words(self) -> str:
        return "the difference between its power and toughness"


class Sturdy(Quality):
    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return obj.toughness > obj.power

    def words(self) -> str:
        return "with toughness greater than its power"


class OneOfTypes(Quality):
    subtypes: tuple[str, ...]

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return any(map(obj.has_subtype, self.subtypes))

    def words(self) -> str:
        return f"of type {listed(self.subtypes, 'or')}"


class FromAGraveyard(Quality):
    """It entered from a graveyard this turn, or was cast from one."""

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        was = next((game.gone.get(old) for old, new in game.became.items() if new == obj.id), None)
        return was is not None and (was.item.zone if isinstance(was, SpellObject) else was.zone) == GRAVEYARD

    def words(self) -> str:
        return "that came from a graveyard"


class NotTheCardOfThis(Quality):
    """It isn't the card that the source became as it died."""

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return obj.id != game.became.get(scope.source)

    def words(self) -> str:
        return "other than ~"


class ForElementals(Restriction):
    def allows(self, game: State, spell: GameObject | None) -> bool:
        return spell is not None and spell.has_subtype("Elemental")

    def words(self) -> str:
        return "spend this mana only on Elemental spells and the abilities of Elementals"


class Remember(Action):
    """Its result is these objects, for a delayed ability."""

    def resolve(self, game: State, item: Item) -> None:
        set_result(game, self.what.ids(game, item))

    def words(self) -> str:
        return f"watch {self.what.words()}"


class TakeFromTop(Effect):
    """Look at the top cards, take up to one that fits, and put the rest on the bottom in a random order."""

    depth: int
    what: Filter
    role = "search"

    def resolve(self, game: State, item: Item) -> None:
        seat = item.controller
        seen = look_at(game, seat, top_cards(game, seat, self.depth))
        taken = pick(
            game, seat, SELECT, [c.id for c in seen if self.what.fits(game, item, c)], 0, 1, item, self, 1
        )
        send(game, reveal(game, seat, [game.live[one] for one in taken]), HAND)
        rest = [set_known(game, card, 0) for card in seen if card.id not in taken]
        game.rng.shuffle(rest)
        send(game, rest, LIBRARY, bottom=True)

    def words(self) -> str:
        return (
            f"look at your top {counted(self.depth, 'card')}, put up to one {self.what.noun()} into your "
            "hand, "
            "and the rest on the bottom in a random order"
        )


class Gather(Effect):
    """Look at the top card. You may take it if it is of the chosen type, or else may bin it."""

    role = "draw"

    def resolve(self, game: State, item: Item) -> None:
        seat = item.controller
        for card in look_at(game, seat, top_cards(game, seat, 1)):
            fits = OF_THE_CHOSEN_TYPE.fits(game, item, card)
            if fits and pick(game, seat, SELECT, [card.id], 0, 1, item, self, 1):
                send(game, reveal(game, seat, [card]), HAND)
            elif pick(game, seat, SURVEIL, [card.id], 0, 1, item, self, -1):
                send(game, [card], GRAVEYARD)

    def words(self) -> str:
        return (
            "look at your top card: you may put it into your hand if it is of the chosen type, "
            "and otherwise may put it into your graveyard"
        )


class Bury(Action):
    """A permanent's owner puts it into their library second from the top or on the bottom."""

    role = "removal"
    lean = -1

    def resolve(self, game: State, item: Item) -> None:
        for obj in self.what.objects(game, item):
            bottom = name_one(game, obj.owner, ("Second from the top", "Bottom"), item, self) == 1
            library = game.players[obj.owner].library
            (card,) = send(game, [obj], LIBRARY, bottom=bottom)
            if not bottom and card in game.live:
                library[-2:] = library[-2:][::-1]

    def words(self) -> str:
        place = "second from the top or on the bottom"
        return f"the owner of {self.what.words()} puts it into their library {place}"


class ThirdTime(Effect):
    """An effect for the third time that the source's ability resolves in a turn."""

    effect: Effect

    def resolve(self, game: State, item: Item) -> None:
        key = f"resolved the ability of object {item.source} {{}} time{{s}}"
        game.count(item.controller, key)
        if game.players[item.controller].tally[key] == 3:
            game.then(self.effect.resolve, item)

    def words(self) -> str:
        return f"if this is the third time that it has resolved this turn, {self.effect.words()}"


class CastFromHand(Quality):
    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return isinstance(obj, SpellObject) and obj.item.zone == HAND

    def words(self) -> str:
        return "from your hand"


class ForModes(Payment):
    """A price that goes with choosing so many targeted modes. It costs nothing itself."""

    count: int

    def possible(self, game: State, scope: Scope, spare: Callable[[int], bool]) -> bool:
        return not isinstance(scope, Item) or len(scope.mode.targets) == self.count

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        """There is nothing to pay."""

    def words(self) -> str:
        return f"choose {counted(self.count, 'mode')}"


class TargetIfYouCanBlight(Target):
    """A target of a mode that can be chosen only with a creature to blight."""

    def candidates(self, game: State, scope: Scope) -> list[int]:
        return super().candidates(game, scope) if CREATURE.yours.objects(game, scope) else []
