"""Who knows which hidden card is which."""

from kg.duel.objects import GameObject
from kg.duel.state import State


def passes_for_known(game: State, card: GameObject) -> bool:
    """The opponent can't tell a card that leaves a hand from one of its name that they knew was there."""
    hand = game.players[card.owner].hand
    for place, other in enumerate(hand):
        if other.card is card.card and game.is_public(other):
            hand[place] = game.live[other.id] = twin = other.clone()
            twin.known = card.known
            return True
    return False


def come_into_sight(game: State, card: GameObject) -> None:
    """A card that the opponent lost track of may be this one, so it no longer counts as another."""
    player = game.players[card.owner]
    if card.card in player.out_of_sight and not card.known & ~(1 << card.owner):
        cards = list(player.out_of_sight)
        cards.remove(card.card)
        player.out_of_sight = tuple(cards)


def set_known(game: State, card: GameObject, known: int) -> GameObject:
    """Change who knows a card in a hand or library. Gives the object that now stands for it."""
    card = game.live[card.id]
    if known == card.known:
        return card
    opponents = game.seating.everyone & ~(1 << card.owner)
    if known & opponents:
        come_into_sight(game, card)
    elif card.known & opponents == opponents:
        game.players[card.owner].out_of_sight += (card.card,)
    twin = game.live[card.id] = card.clone()
    twin.known = known
    zone = game.players[card.owner].zone(card.zone)
    zone[zone.index(card)] = twin
    return twin
