"""Effects on hands and libraries."""

from collections.abc import Iterable, Sequence

from kg.duel.decision import CHOICE, DISCARD, ON_TOP, SEARCH, SELECT, SURVEIL, WAY, Option
from kg.duel.definition import Definition
from kg.duel.english import counted, spelled
from kg.duel.events import OWN, SEARCHING, SURVEILLING
from kg.duel.language import Action, Effect, Number, Ref, quantity, value_of
from kg.duel.objects import GameObject, Item, Link
from kg.duel.places import BATTLEFIELD, EXILE, GRAVEYARD, HAND, LIBRARY, NOBODY, OUTSIDE
from kg.duel.rules.choices import ask, confirm, pick
from kg.duel.rules.library import discard, draw, look_at, mill, reveal, shuffle, top_cards
from kg.duel.rules.triggers import emit
from kg.duel.rules.zones import enter, place, send, set_known
from kg.duel.state import State
from kg.duel.tallies import SURVEILS
from kg.duel.vocabulary.filters import CARD, Filter
from kg.duel.vocabulary.qualities import number_words
from kg.duel.vocabulary.refs import EACH_PLAYER, YOU, ControllerOf, orders, possessive
from kg.duel.vocabulary.removal import set_result

TOP = "top"


class Draw(Effect):
    """Players draw cards. Its result is how many the last of them drew."""

    amount: Number = 1
    who: Ref = YOU
    names_cards: bool = False  # its result is also those cards
    role = "draw"

    def resolve(self, game: State, item: Item) -> None:
        amount = value_of(self.amount, game, item)
        for seat in self.who.ids(game, item):
            game.many = draw(game, seat, amount)
            if self.names_cards and game.many:
                game.those += tuple(card.id for card in game.players[seat].hand[-game.many :])

    def gist(self) -> tuple[str, Number]:
        return "drawback" if isinstance(self.who, ControllerOf) else self.role, self.amount

    def leans(self) -> Iterable[tuple[Ref, int]]:
        return ((self.who, 1),)

    def words(self) -> str:
        return orders(self.who, f"draw {quantity(self.amount, 'card')}")


class Discard(Effect):
    """Players discard cards of their choice, or at random."""

    amount: Number = 1
    who: Ref = YOU
    at_random: bool = False

    def resolve(self, game: State, item: Item) -> None:
        _discard(game, [game.live[one] for one in self.choose(game, item)])

    def choose(self, game: State, item: Item) -> list[int]:
        amount, chosen = max(value_of(self.amount, game, item), 0), []
        for seat in self.who.ids(game, item):
            hand = [card.id for card in game.players[seat].hand]
            if self.at_random:
                game.rng.shuffle(hand)
                chosen += hand[:amount]
            else:
                chosen += pick(game, seat, DISCARD, hand, amount, amount, item, self, -1)
        return chosen

    def possible(self, game: State, item: Item) -> bool:
        amount = value_of(self.amount, game, item)
        return all(len(game.players[seat].hand) >= amount for seat in self.who.ids(game, item))

    def gist(self) -> tuple[str, Number]:
        return "drawback" if self.who is YOU else "discard", self.amount

    def leans(self) -> Iterable[tuple[Ref, int]]:
        return ((self.who, -1),)

    def words(self) -> str:
        return orders(self.who, f"discard {quantity(self.amount, 'card')}{' at random' * self.at_random}")


def _discard(game: State, cards: Sequence[GameObject]) -> None:
    ids = []
    for seat in dict.fromkeys(card.owner for card in cards):
        ids += discard(game, seat, [card for card in cards if card.owner == seat])
    set_result(game, ids)


class DiscardThese(Action):
    """Their owners discard these cards."""

    who: Ref = YOU

    def gist(self) -> tuple[str, Number]:
        return "drawback" if self.who is YOU else "discard", 1

    def leans(self) -> Iterable[tuple[Ref, int]]:
        return ((self.what, -1), (self.who, -1))

    def resolve(self, game: State, item: Item) -> None:
        _discard(game, [card for card in self.what.objects(game, item) if card.zone == HAND])

    def words(self) -> str:
        return orders(self.who, f"discard {self.what.words()}")


class Wheel(Effect):
    """Each player may discard their hand and draw so many cards."""

    amount: int
    role = "draw"

    def resolve(self, game: State, item: Item) -> None:
        willing = [seat for seat in EACH_PLAYER.ids(game, item) if confirm(game, seat, item, self)]
        for seat in willing:
            discard(game, seat, game.players[seat].hand[:])
        for seat in willing:
            draw(game, seat, self.amount)

    def words(self) -> str:
        return f"each player may discard their hand and draw {counted(self.amount, 'card')}"


class TakeFromHand(Effect):
    """A player reveals their hand, and you choose a card of it for them to discard, or for this to exile."""

    who: Ref
    what: Filter
    exile: bool = False
    role = "discard"

    def resolve(self, game: State, item: Item) -> None:
        for seat in self.who.ids(game, item):
            hand = reveal(game, seat, game.players[seat].hand[:])
            candidates = [card.id for card in hand if self.what.fits(game, item, card)]
            chosen = [
                game.live[one]
                for one in pick(game, item.controller, SELECT, candidates, 1, 1, item, self, -1)
            ]
            set_result(game, send(game, chosen, EXILE) if self.exile else discard(game, seat, chosen))
            if self.exile and item.source in game.live:
                game.links += tuple(Link(item.source, one, returns=False) for one in game.those)

    def leans(self) -> Iterable[tuple[Ref, int]]:
        return ((self.who, -1),)

    def words(self) -> str:
        fate = "to exile" if self.exile else "for them to discard"
        return f"{self.who.does('reveal their hand')}, and you choose {self.what.card.one()} in it {fate}"


class Mill(Effect):
    """Players put cards from the top of their library into their graveyard."""

    amount: Number
    who: Ref = YOU
    role = "mill"

    def resolve(self, game: State, item: Item) -> None:
        amount = value_of(self.amount, game, item)
        set_result(game, [one for seat in self.who.ids(game, item) for one in mill(game, seat, amount)])

    def possible(self, game: State, item: Item) -> bool:
        amount = value_of(self.amount, game, item)
        return all(len(game.players[seat].library) >= amount for seat in self.who.ids(game, item))

    def words(self) -> str:
        return orders(self.who, f"mill {quantity(self.amount, 'card')}")


class Surveil(Effect):
    """Surveil (701.25). Its result is the cards that went to the graveyard."""

    amount: Number = 1
    who: Ref = YOU
    role = "surveil"

    def resolve(self, game: State, item: Item) -> None:
        for seat in self.who.ids(game, item)[:1]:
            self._surveil(game, item, seat, value_of(self.amount, game, item))

    def _surveil(self, game: State, item: Item, seat: int, amount: int) -> None:
        seen = [card.id for card in look_at(game, seat, top_cards(game, seat, amount))]
        binned = pick(game, seat, SURVEIL, seen, 0, len(seen), item, self, -1)
        kept = [one for one in seen if one not in binned]
        order = (
            pick(game, seat, ON_TOP, kept, len(kept) - 1, len(kept) - 1, item, self, 1)
            if len(kept) > 1
            else []
        )
        game.note("surveil", seat, f"surveil {amount}")
        set_result(game, send(game, [game.live[one] for one in binned], GRAVEYARD))
        if order:
            order += [one for one in kept if one not in order]
            # The opponent doesn't see the order, so loses track of any of them that they knew.
            cards = [set_known(game, game.live[one], 1 << seat) for one in reversed(order)]
            game.players[seat].library[-len(cards) :] = cards
        game.count(seat, SURVEILS)
        emit(game, SURVEILLING, (), seat)

    def words(self) -> str:
        return orders(self.who, f"surveil {number_words(self.amount)}")


class Search(Effect):
    """Search your library for up to so many cards, put them in a zone or on TOP, and shuffle (701.23).

    They are revealed on the way to the hand or the top, unless any card would do.
    """

    what: Filter
    to: str = HAND
    amount: Number = 1
    tapped: bool = False
    different_names: bool = False
    role = "search"

    def resolve(self, game: State, item: Item) -> None:
        seat, anything = item.controller, self.what is CARD
        fitting = [card for card in game.players[seat].library if self.what.fits(game, item, card)]
        fitting.sort(key=lambda card: (card.name, card.id))
        if self.different_names:
            fitting = list({card.name: card for card in fitting}.values())
        most = value_of(self.amount, game, item)
        ids = pick(game, seat, SEARCH, [card.id for card in fitting], most * anything, most, item, self, 1)
        game.note("search", seat, f"search @'s library, finding {counted(len(ids), 'card')}")
        emit(game, SEARCHING, (), seat, other=seat, kind=OWN)
        shuffle(game, seat)
        found = [game.live[one] for one in ids]
        if not anything:
            found = reveal(game, seat, found)
        if self.to == BATTLEFIELD:
            set_result(game, enter(game, found, tapped=self.tapped))
        else:
            set_result(
                game,
                send(game, look_at(game, seat, found), LIBRARY if self.to == TOP else self.to, quietly=True),
            )

    def words(self) -> str:
        what, amount = self.what.card, self.amount
        most = spelled(amount) if isinstance(amount, int) else amount.words()
        cards = what.one() if amount == 1 else f"up to {most} {what.noun(many=True)}"
        goal = {TOP: "on top", BATTLEFIELD: "onto the battlefield"}.get(self.to, f"into your {self.to}")
        names = " with different names" * self.different_names
        them = "it" if amount == 1 else "them"
        return f"search your library for {cards}{names} and put {them} {goal}{' tapped' * self.tapped}"


class DigFor(Effect):
    """Reveal cards until one fits, put it onto the battlefield, and put the rest on the bottom at random."""

    what: Filter
    role = "search"

    def resolve(self, game: State, item: Item) -> None:
        seat = item.controller
        cards = game.players[seat].library[::-1]
        depth = next(
            (depth for depth, card in enumerate(cards) if self.what.fits(game, item, card)), len(cards)
        )
        shown = reveal(game, seat, cards[: depth + 1])
        rest = [set_known(game, card, 0) for card in shown[:depth]]
        game.rng.shuffle(rest)
        send(game, rest, LIBRARY, bottom=True)
        set_result(game, enter(game, shown[depth:]))

    def words(self) -> str:
        return (
            f"reveal cards from your library until you reveal {self.what.card.one()}; "
            "put it onto the battlefield, and the rest on the bottom in a random order"
        )


class ExileLibrary(Effect):
    """Exile all but the bottom card of a library."""

    who: Ref
    role = "mill"

    def resolve(self, game: State, item: Item) -> None:
        for seat in self.who.ids(game, item):
            game.note("move", NOBODY, f"all but the bottom card of the library of @{seat} is exiled")
            set_result(game, send(game, game.players[seat].library[:0:-1], EXILE, quietly=True))

    def words(self) -> str:
        return f"exile all but the bottom card of {possessive(self.who, 'library')}"


class Wish(Effect):
    """You may reveal two differently named cards of your sideboard. The opponent picks one for your hand."""

    role = "search"

    def resolve(self, game: State, item: Item) -> None:
        seat = item.controller
        player = game.players[seat]
        cards = list(dict.fromkeys(player.sideboard))
        if len(cards) < 2 or not confirm(game, seat, item, self):
            return
        first = self._name(game, seat, cards, item)
        pair = [first, self._name(game, seat, [card for card in cards if card is not first], item)]
        game.note("reveal", seat, f"reveal {pair[0].name} and {pair[1].name} from outside the game")
        game.then(self._give, (item, tuple(pair)))

    def _give(self, game: State, offer: tuple[Item, tuple[Definition, ...]]) -> None:
        item, pair = offer
        card, player = (
            self._name(game, game.next_seat(item.controller), pair, item),
            game.players[item.controller],
        )
        if card in player.sideboard:  # after a redeal it isn't
            place_of = player.sideboard.index(card)
            player.sideboard = player.sideboard[:place_of] + player.sideboard[place_of + 1 :]
        game.note("move", item.controller, f"put {card.name} into @'s hand")
        set_result(game, [place(game, card, item.controller, HAND).id])

    def _name(self, game: State, seat: int, cards: Sequence[Definition], item: Item) -> Definition:
        options = (
            Option(WAY, card.name, zone=OUTSIDE, index=index, term=card) for index, card in enumerate(cards)
        )
        return cards[ask(game, seat, CHOICE, options, item, self).index]

    def words(self) -> str:
        return (
            "you may reveal two cards with different names from your sideboard; "
            "your opponent chooses which goes to your hand"
        )


LOOT = Draw(1) + Discard(1)
