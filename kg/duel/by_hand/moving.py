"""Moving cards by hand."""

from kg.duel.by_hand.asking import Asker
from kg.duel.english import counted, listed
from kg.duel.objects import GameObject
from kg.duel.places import BATTLEFIELD, COMMAND, EXILE, GRAVEYARD, HAND, LIBRARY, STACK
from kg.duel.rules.library import look_at, shuffle, top_cards
from kg.duel.rules.zones import enter, send
from kg.duel.traits import IS_PERMANENT

_TOP, _BOTTOM, _TAPPED = "top", "bottom", "tapped"
_ORIGINS = (
    ("Battlefield", BATTLEFIELD),
    ("A hand", HAND),
    ("Graveyard", GRAVEYARD),
    ("Exile", EXILE),
    ("Stack", STACK),
    ("Command zone", COMMAND),
    ("Top of a library", _TOP),
    ("Search a library", LIBRARY),
)
_GOALS = {
    GRAVEYARD: ("Graveyard", "to the graveyard"),
    EXILE: ("Exile", "to exile"),
    HAND: ("Hand", "to hand"),
    BATTLEFIELD: ("Battlefield", "onto the battlefield"),
    _TAPPED: ("Battlefield, tapped", "onto the battlefield tapped"),
    _TOP: ("Top of library", "to the top of the library"),
    _BOTTOM: ("Bottom of library", "to the bottom of the library"),
}


def move(asker: Asker) -> None:
    """A search ends in a shuffle, and a card that is then put on top stays there."""
    game, seat = asker.game, asker.seat
    origins = [each for each in _ORIGINS if each[1] in (HAND, _TOP, LIBRARY) or _in_view(asker, each[1])]
    origin = asker.one_of("choose where the cards are", origins)
    owner = asker.player("choose whose") if origin in (HAND, _TOP, LIBRARY) else seat
    if origin == _TOP:
        offered = top_cards(game, owner, asker.number("choose how many to look at"))
    elif origin in (HAND, LIBRARY):
        offered = sorted(game.players[owner].zone(origin), key=lambda card: card.name)
    else:
        offered = _in_view(asker, origin)
    cards = asker.objects("choose the cards to move", offered)
    can_enter = origin != BATTLEFIELD and all(card.types & IS_PERMANENT for card in cards)
    goals = [
        (name, goal) for goal, (name, _) in _GOALS.items() if can_enter or goal not in (BATTLEFIELD, _TAPPED)
    ]
    goal = (
        asker.one_of("choose where they go", [each for each in goals if each[1] != origin or origin == _TOP])
        if cards
        else ""
    )

    if origin == LIBRARY:
        asker.note("a library is searched and shuffled")
        shuffle(game, owner)
    elif origin == _TOP or (origin == HAND and owner != seat):
        asker.note(
            f"a look at {counted(len(offered), 'card')} in a {'hand' if origin == HAND else 'library'}"
        )
        look_at(game, seat, offered)
    if cards:
        _put(
            asker, look_at(game, seat, cards) if origin == LIBRARY else [game.live[c.id] for c in cards], goal
        )


def _in_view(asker: Asker, zone: str) -> list[GameObject]:
    game = asker.game
    if zone == STACK:
        return [game.live[item.id] for item in game.stack if not item.ability]
    cards = (card for player in game.players for card in player.zone(zone))
    return [card for card in cards if zone == BATTLEFIELD or card.known >> asker.seat & 1]


def _put(asker: Asker, cards: list[GameObject], goal: str) -> None:
    game = asker.game
    is_public = goal not in (HAND, _TOP, _BOTTOM) or all(map(game.is_public, cards))
    names = listed(card.name for card in cards) if is_public else counted(len(cards), "card")
    asker.note(f"{names} {_GOALS[goal][1]}", *(card.id for card in cards if is_public))
    if goal in (BATTLEFIELD, _TAPPED):
        enter(game, cards, seat=asker.seat, tapped=goal == _TAPPED)
    else:
        send(game, cards, LIBRARY if goal in (_TOP, _BOTTOM) else goal, bottom=goal == _BOTTOM, quietly=True)
