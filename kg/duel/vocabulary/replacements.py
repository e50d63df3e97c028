"""What replacement and prevention effects make of a happening, and the usual ones."""

from kg.duel.definition import Definition
from kg.duel.events import DESTROYING, REGENERABLE, Happening, Trigger
from kg.duel.language import Action, Number, Ref, measure, value_of
from kg.duel.objects import GameObject, Imposed, Item, Scope
from kg.duel.places import EXILE, NOBODY
from kg.duel.replacement import Outcome, Replacement
from kg.duel.rules.permanents import remove_from_combat, tap
from kg.duel.state import State
from kg.duel.traits import IS_TOKEN
from kg.duel.vocabulary.refs import Subjects
from kg.duel.vocabulary.tokens import token_words


class _Nothing(Outcome):
    """It doesn't happen."""

    def alter(self, game: State, scope: Scope, happening: Happening) -> Happening:
        return happening._replace(amount=0)

    def words(self) -> str:
        return "that doesn't happen"


class _AsItWould(Outcome):
    """It happens all the same, and the replacement's effect too."""

    def alter(self, game: State, scope: Scope, happening: Happening) -> Happening:
        return happening

    def words(self) -> str:
        return "that happens"


class Prevent(Outcome):
    """So much of the damage is prevented, or with None all of it."""

    amount: Number | None = None
    prevents = True

    def alter(self, game: State, scope: Scope, happening: Happening) -> Happening:
        most = happening.amount if self.amount is None else max(value_of(self.amount, game, scope), 0)
        return happening._replace(amount=max(happening.amount - most, 0))

    def words(self) -> str:
        return f"prevent {'that damage' if self.amount is None else measure(self.amount, 'of that damage')}"


class PreventAllBut(Outcome):
    left: Number
    prevents = True

    def alter(self, game: State, scope: Scope, happening: Happening) -> Happening:
        return happening._replace(amount=min(happening.amount, value_of(self.left, game, scope)))

    def words(self) -> str:
        return f"prevent all but {measure(self.left, 'of that damage')}"


class _LeavingOneLife(Outcome):
    def alter(self, game: State, scope: Scope, happening: Happening) -> Happening:
        life = game.players[happening.player].life
        return happening._replace(amount=min(happening.amount, life - 1)) if life > 0 else happening

    def words(self) -> str:
        return "at least 1 life is left"


class _PreventNext(Outcome):
    """A shield, for `Impose` with a limit: each 1 damage that it prevents uses 1 of that (615.7)."""

    prevents = True

    def alter(self, game: State, scope: Scope, happening: Happening) -> Happening:
        left = scope.left if isinstance(scope, Imposed) else None
        return happening._replace(amount=max(happening.amount - (left or 0), 0))

    def uses(self, before: Happening, after: Happening) -> int:
        return before.amount - after.amount

    def words(self) -> str:
        return "prevent that damage"


class Adjust(Outcome):
    """The amount is multiplied by `times`, and then is `plus` more."""

    plus: Number = 0
    times: int = 1

    def alter(self, game: State, scope: Scope, happening: Happening) -> Happening:
        return happening._replace(
            amount=max(happening.amount * self.times + value_of(self.plus, game, scope), 0)
        )

    def words(self) -> str:
        plus = self.plus if isinstance(self.plus, int) else self.plus.words()
        return f"it is {f'{self.times} times ' * (self.times != 1)}that many{f' plus {plus}' * bool(plus)}"


class NoLessThan(Outcome):
    """The amount is raised to a number, if it is below it."""

    least: Number

    def alter(self, game: State, scope: Scope, happening: Happening) -> Happening:
        return happening._replace(amount=max(happening.amount, value_of(self.least, game, scope)))

    def words(self) -> str:
        return f"it is at least {self.least if isinstance(self.least, int) else self.least.words()}"


class GoesTo(Outcome):
    """The object goes to another zone."""

    zone: str

    def alter(self, game: State, scope: Scope, happening: Happening) -> Happening:
        return happening._replace(goal=self.zone)

    def words(self) -> str:
        return "exile it" if self.zone == EXILE else f"put it into its owner's {self.zone}"


class Redirect(Outcome):
    """The damage is dealt to another permanent or player, if that is still there (614.9)."""

    to: Ref

    def alter(self, game: State, scope: Scope, happening: Happening) -> Happening:
        for one in self.to.ids(game, scope):
            if one in game.live or one in game.seating.playing:
                return happening._replace(
                    other=one, player=game.live[one].controller if one in game.live else one
                )
        return happening

    def words(self) -> str:
        return f"it is dealt to {self.to.words()}"


class OtherTokens(Outcome):
    """As many of another token are created."""

    token: Definition

    def alter(self, game: State, scope: Scope, happening: Happening) -> Happening:
        blank = GameObject(NOBODY, self.token, happening.player, "")
        blank.types |= IS_TOKEN
        return happening._replace(obj=blank)

    def words(self) -> str:
        return f"each is {token_words(self.token, 1)}"


class Heal(Action):
    """Remove all damage from permanents. If they are `regenerated`, also tap them and end their combat."""

    regenerated: bool = False

    def resolve(self, game: State, item: Item) -> None:
        for permanent in self.what.objects(game, item):
            permanent.damage = 0
            if self.regenerated:
                tap(game, permanent)
                remove_from_combat(game, permanent)
                game.note("regenerate", NOBODY, f"{permanent.name} is regenerated", permanent.id)

    def words(self) -> str:
        return f"{'regenerate' if self.regenerated else 'remove all damage from'} {self.what.words()}"


LEAVING_ONE_LIFE = _LeavingOneLife()
NOTHING = _Nothing()
AS_IT_WOULD = _AsItWould()
PREVENT_NEXT = _PreventNext()


def regeneration(what: Ref) -> Replacement:
    """If one of these would be destroyed, it is regenerated (701.19)."""
    return Replacement(
        Trigger(DESTROYING, what, kind=REGENERABLE), NOTHING, Heal(Subjects("it"), regenerated=True)
    )
