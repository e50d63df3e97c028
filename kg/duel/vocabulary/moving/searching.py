"""Looking for cards: in zones (701.23), down a library, and outside the game."""

from collections.abc import Sequence

from kg.duel.decision import CHOICE, SEARCH, WAY, Option
from kg.duel.english import listed
from kg.duel.events import OWN, SEARCHING
from kg.duel.language import Action, Effect, Number, Ref, Term, value_of
from kg.duel.objects import EVERY_SEAT, GameObject, Item, Scope
from kg.duel.permissions import CANT_SEARCH, holds_for
from kg.duel.places import EXILE, GRAVEYARD, HAND, LIBRARY, NOBODY, OUTSIDE
from kg.duel.rules.choices import ask, confirm
from kg.duel.rules.library import look_at, reveal, shuffle
from kg.duel.rules.triggers import emit
from kg.duel.rules.zones import leave_game, place, send
from kg.duel.state import State
from kg.duel.targets import Together
from kg.duel.vocabulary.filters import Filter
from kg.duel.vocabulary.libraries import in_order, rearrange
from kg.duel.vocabulary.memory import store
from kg.duel.vocabulary.qualities import MANA_VALUE, number_words
from kg.duel.vocabulary.refs import YOU, Chosen, orders, pick_together, possessive
from kg.duel.vocabulary.removal import set_result


class Sought(Term):
    """So many cards of one description. With a `quality`, those in hidden zones needn't be found
    (701.23b)."""

    what: Filter
    least: Number = 1
    most: Number = 1
    together: Together | None = None
    quality: bool = True

    def words(self) -> str:
        return Chosen(self.what, self.least, self.most, together=self.together).words()


class _AlsoLibrary(Term):
    def words(self) -> str:
        return "search the library too"


_ALSO_LIBRARY = _AlsoLibrary()


class SearchFor(Effect):
    """A player searches zones, or `any_of` them. Its result is what they find, which stays where it is.

    `key` then holds the player, if they searched a library.
    """

    sought: tuple[Sought, ...]
    who: Ref = YOU
    whose: Ref = YOU
    zones: tuple[str, ...] = (LIBRARY,)
    any_of: bool = False
    key: str = ""
    role = "search"

    def resolve(self, game: State, item: Item) -> None:
        set_result(game, ())
        for seat, owner in zip(self.who.ids(game, item)[:1], self.whose.ids(game, item), strict=False):
            zones = list(self.zones)
            if LIBRARY in zones and (
                holds_for(game, seat, CANT_SEARCH)
                or (self.any_of and not confirm(game, seat, item, _ALSO_LIBRARY))
            ):
                zones.remove(LIBRARY)
            cards = [card for zone in zones for card in game.players[owner].zone(zone)]
            found = self._find(game, item, seat, sorted(cards, key=lambda card: (card.name, card.id)))
            look_at(game, seat, [card for card in cards if card.id in found or card.zone == HAND])
            set_result(game, found)
            if self.key:
                store(game, item, self.key, (seat,) * (LIBRARY in zones))
            if LIBRARY in zones:
                game.note("search", seat, "search @'s library" if seat == owner else "search a library")
                emit(game, SEARCHING, (), seat, other=owner, kind=OWN * (seat == owner))

    def _find(self, game: State, item: Item, seat: int, cards: Sequence[GameObject]) -> list[int]:
        found: list[int] = []
        for each in self.sought:
            fitting = [card for card in cards if card.id not in found and each.what.fits(game, item, card)]
            least, most = value_of(each.least, game, item), value_of(each.most, game, item)
            if each.quality:
                least = 0 if self.any_of else min(least, sum(card.zone == GRAVEYARD for card in fitting))
            ids = [card.id for card in fitting]
            found += pick_together(game, seat, SEARCH, ids, least, most, item, each, 1, each.together)
        return found

    def words(self) -> str:
        zones = listed(self.zones, "and/or" if self.any_of else "and")
        zones = f"their {zones}" if self.whose is self.who is not YOU else possessive(self.whose, zones)
        return orders(self.who, f"search {zones} for {listed(each.words() for each in self.sought)}")


class ShuffleUnder(Action):
    """A player shuffles all but some cards of their library, and puts those on top or so deep (701.24b)."""

    who: Ref = YOU
    depth: int = 1

    def resolve(self, game: State, item: Item) -> None:
        for seat in self.who.ids(game, item)[:1]:
            ids = in_order(game, seat, [card.id for card in self.what.objects(game, item)], item, self)
            kept, library = [game.live[one] for one in ids], game.players[seat].library
            library[:] = [card for card in library if card.id not in ids]
            game.note("shuffle", seat, "shuffle @'s library")
            shuffle(game, seat)
            library += kept
            rearrange(game, kept, None if len(kept) == 1 else 1 << seat, bottom=False, depth=self.depth)

    def words(self) -> str:
        where = "on top" if self.depth == 1 else f"at place {self.depth} from the top"
        return orders(self.who, f"shuffle the library, keeping {self.what.words()} {where}")


class TopUntil(Ref):
    """A library's top cards, down to where so many fit, or with `by_value` they have that total mana
    value."""

    what: Filter
    count: Number = 1
    whose: Ref = YOU
    by_value: bool = False

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        ids = []
        for seat in self.whose.ids(game, scope):
            left = value_of(self.count, game, scope)
            for card in reversed(game.players[seat].library):
                if left <= 0:
                    break
                ids.append(card.id)
                if self.what.fits(game, scope, card):
                    left -= card.mana_value if self.by_value else 1
        return ids

    @property
    def is_plural(self) -> bool:
        return True

    def words(self) -> str:
        end = (
            f"until their total {MANA_VALUE} is at least {number_words(self.count)}"
            if self.by_value
            else f"down to the first {self.what.noun()}"
            if self.count == 1
            else f"down to the first {Chosen(self.what, self.count, self.count).words()}"
        )
        return f"cards from the top of {possessive(self.whose, 'library')} {end}"


class FromOutside(Effect):
    """A player puts a card of their sideboard into their hand, or with `or_exile` one of theirs in exile."""

    what: Filter
    who: Ref = YOU
    revealed: bool = True
    or_exile: bool = False
    to: str = HAND
    role = "search"

    def _cards(self, game: State, item: Item, seat: int) -> list[GameObject]:
        player = game.players[seat]
        cards = [GameObject(NOBODY, card, seat, OUTSIDE) for card in dict.fromkeys(player.sideboard)]
        cards += [card for card in player.exile if self.or_exile and game.is_public(card)]
        return [card for card in cards if self.what.fits(game, item, card)]

    def possible(self, game: State, item: Item) -> bool:
        return any(self._cards(game, item, seat) for seat in self.who.ids(game, item))

    def resolve(self, game: State, item: Item) -> None:
        set_result(game, ())
        for seat in self.who.ids(game, item)[:1] if self.possible(game, item) else ():
            cards, player = self._cards(game, item, seat), game.players[seat]
            options = (
                Option(WAY, card.name + " (in exile)" * (card.zone == EXILE), zone=OUTSIDE, index=index)
                for index, card in enumerate(cards)
            )
            card = cards[ask(game, seat, CHOICE, options, item, self).index]
            if card.zone == EXILE:
                set_result(game, send(game, [card], HAND))
                continue
            at = player.sideboard.index(card.card)
            player.sideboard = player.sideboard[:at] + player.sideboard[at + 1 :]
            card = place(game, card.card, seat, self.to, 1 << seat if self.to == HAND else EVERY_SEAT)
            game.note("move", seat, "take a card from outside the game", secret=f"take {card.name}")
            reveal(game, seat, [card] * self.revealed)
            set_result(game, [card.id])

    def words(self) -> str:
        where = "outside the game" + " or face up in exile" * self.or_exile
        hand = "your hand" if self.who is YOU else "their hand"
        hand = hand if self.to == HAND else self.to
        shown = ", revealing it" * self.revealed
        return orders(self.who, f"put {self.what.one()} from {where} into {hand}{shown}")


class ToOutside(Action):
    """Cards go back to their owners' sideboards."""

    def resolve(self, game: State, item: Item) -> None:
        cards = self.what.objects(game, item)
        leave_game(game, cards)
        for card in cards:
            game.players[card.owner].sideboard += (card.card,)

    def words(self) -> str:
        return f"put {self.what.words()} back outside the game"
