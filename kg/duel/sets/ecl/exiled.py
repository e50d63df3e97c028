"""The cards that exile others to cast later."""

from collections.abc import Callable, Sequence

from kg.duel.decision import SELECT
from kg.duel.english import counted
from kg.duel.language import Action, Amount, Effect, Number, Payment, Ref, value_of
from kg.duel.objects import LOYALTY_USED, GameObject, Item, Link, Permit, Scope, SpellObject
from kg.duel.places import END_STEP, EXILE
from kg.duel.rules.casting import cast, castings_now
from kg.duel.rules.choices import pick
from kg.duel.rules.library import top_cards
from kg.duel.rules.zones import send
from kg.duel.state import State
from kg.duel.targets import Mode
from kg.duel.traits import IS_CREATURE, IS_LAND
from kg.duel.vocabulary.refs import SELF, possessive
from kg.duel.vocabulary.removal import set_result
from kg.duel.vocabulary.spells import MayPlay
from kg.duel.ways import FREELY, PlayRule, Total, Way

_FOR_ITS_COST = Way()
DREAM = "dream"
UNTIL_YOUR_END_STEP = "until your next end step"


def _linked(game: State, source: GameObject) -> list[GameObject]:
    return [
        game.live[link.card] for link in game.links if link.source == source.id and link.card in game.live
    ]


class ExileWithThis(Action):
    """Exile objects, and remember that the source did."""

    def resolve(self, game: State, item: Item) -> None:
        set_result(game, send(game, self.what.objects(game, item), EXILE))
        if item.source in game.live:
            game.links += tuple(Link(item.source, one, returns=False) for one in game.those)

    def words(self) -> str:
        return f"exile {self.what.words()}"


class TopOf(Ref):
    """The top cards of a player's library."""

    who: Ref
    count: Number

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        count = value_of(self.count, game, scope)
        return [card.id for seat in self.who.ids(game, scope) for card in top_cards(game, seat, count)]

    def words(self) -> str:
        if isinstance(self.count, int):
            return f"the top {counted(self.count, 'card')} of {possessive(self.who, 'library')}"
        return f"as many cards from the top of {possessive(self.who, 'library')} as {self.count.words()}"


class CastsForCounters(PlayRule):
    """On your turn you may cast your creature cards that the source exiled, for some counters more."""

    price: Payment

    def lends(self, game: State, source: GameObject, seat: int) -> Sequence[int]:
        if not seat == source.controller == game.active:
            return ()
        return [card.id for card in _linked(game, source) if card.owner == seat and card.types & IS_CREATURE]

    def lent_way(self, game: State, source: GameObject, spell: GameObject) -> Way:
        return _FOR_ITS_COST

    def adjust(self, game: State, source: GameObject, spell: SpellObject, total: Total) -> None:
        total.payments += (self.price,) if spell.id in self.lends(game, source, source.controller) else ()

    def words(self) -> str:
        price = self.price.words()
        return f"During your turn, you may cast your creature cards exiled with ~ if you also {price}."


class _UsingUp(Payment):
    """It costs nothing, and marks the turn's one free spell as cast."""

    source: int

    def possible(self, game: State, scope: Scope, spare: Callable[[int], bool]) -> bool:
        return True

    def pay(self, game: State, item: Item, chosen: Sequence[int]) -> None:
        game.live[self.source].status |= LOYALTY_USED  # which each turn clears


class CastsOneFree(PlayRule):
    """Once a turn you may cast for free a card that the source exiled this turn, up to a mana value."""

    limit: Amount

    def lends(self, game: State, source: GameObject, seat: int) -> Sequence[int]:
        if seat != source.controller or source.status & LOYALTY_USED:
            return ()
        fresh, limit = set(game.became.values()), self.limit.value(game, source)
        cards = (card for card in _linked(game, source) if card.id in fresh and not card.types & IS_LAND)
        return [card.id for card in cards if card.mana_value <= limit]

    def lent_way(self, game: State, source: GameObject, spell: GameObject) -> Way:
        return FREELY

    def adjust(self, game: State, source: GameObject, spell: SpellObject, total: Total) -> None:
        if spell.id in self.lends(game, source, source.controller):
            total.payments += (_UsingUp(source.id),)

    def words(self) -> str:
        return (
            "Once each turn, you may cast for free a card exiled with ~ this turn, "
            f"with mana value up to {self.limit.words()}."
        )


class ExileFresh(ExileWithThis):
    """As `ExileWithThis`, noting too that the cards changed zone this turn, though nobody had seen them."""

    role = "draw"

    def resolve(self, game: State, item: Item) -> None:
        old = self.what.ids(game, item)
        super().resolve(game, item)
        game.became.update(zip(old, game.those, strict=True))


class CountersOn(Amount):
    """How many counters of any kind an object had."""

    what: Ref

    def value(self, game: State, scope: Scope) -> int:
        return sum(sum(obj.counters.values()) for obj in self.what.last_known(game, scope))

    def words(self) -> str:
        return f"the number of counters on {self.what.words()}"


class PlayUntilYourEndStep(MayPlay):
    """You may play these exiled cards until your next end step begins."""

    duration: str = UNTIL_YOUR_END_STEP

    def resolve(self, game: State, item: Item) -> None:
        seat = item.controller
        last_turn = game.turn + (1 if game.active != seat else 2 if game.step >= END_STEP else 0)
        cards = tuple(card.id for card in self.what.objects(game, item))
        game.permits += tuple(Permit(card, seat, last_turn, END_STEP) for card in cards)

    def words(self) -> str:
        return f"until your next end step, you may play {self.what.words()}"


class _FallAsleep(Effect):
    """The last thing that a dreamt spell does."""

    def resolve(self, game: State, item: Item) -> None:
        for one in send(game, SELF.objects(game, item), EXILE):
            if one in game.live:
                game.live[one].counters = {DREAM: 1}

    def words(self) -> str:
        return "exile ~ with a dream counter on it"


class Dream(Effect):
    """The spell that triggered it is exiled with a dream counter as it resolves."""

    def resolve(self, game: State, item: Item) -> None:
        for place, spell in enumerate(game.stack):
            if spell.id in item.subjects:
                game.stack[place] = dreamt = spell.clone()
                dreamt.mode = Mode(*spell.mode.effects, _FallAsleep())

    def words(self) -> str:
        return "exile that card with a dream counter on it as it resolves"


class CastADream(Effect):
    """You may cast for free a card of yours in exile with a dream counter."""

    role = "recursion"

    def resolve(self, game: State, item: Item) -> None:
        seat = item.controller
        dreams = (card for card in game.players[seat].exile if DREAM in card.counters)
        castable = [card.id for card in dreams if castings_now(game, seat, card, FREELY)]
        for one in pick(game, seat, SELECT, castable, 0, 1, item, self, 1):
            game.then(cast, castings_now(game, seat, game.live[one], FREELY)[0])

    def words(self) -> str:
        return "you may cast for free a card of yours in exile with a dream counter on it"
