"""Doing by hand what a card's unread lines say. It is logged as such, and whatever it triggers still
triggers."""

import re
from collections.abc import Callable

from kg.cards.card import Card
from kg.cards.tokens import predefined, tokens_made
from kg.duel.by_hand.asking import Asker
from kg.duel.by_hand.moving import move
from kg.duel.definition import Definition
from kg.duel.english import capital, counted, listed
from kg.duel.objects import Floating
from kg.duel.places import LIBRARY
from kg.duel.rules.damage import gain_life, give_counters, lose_life, take_counters
from kg.duel.rules.library import draw, shuffle
from kg.duel.rules.permanents import add_counters, remove_counters, tap, untap
from kg.duel.rules.zones import create_tokens
from kg.duel.sets.registry import compiled, source_of
from kg.duel.state import State
from kg.mana.colours import BIT, NAME

_COUNTERS = ("+1/+1", "-1/-1", "loyalty", "charge", "stun", "shield")
_PLAYER_COUNTERS = ("poison", "energy", "experience")
_NAMED_COUNTER = re.compile(r"\b(?:an?|one|two|three|four|five|X) ([+-]\d/[+-]\d|[a-z]+) counters?")
_TOKENS = ("Treasure", "Food", "Clue")
_COPY, _OTHER = "A copy of a permanent", "Another creature"


def do_by_hand(game: State, seat: int) -> None:
    asker = Asker(game, seat)
    asker.one_of("choose what to do", _DEEDS)(asker)


def _draw(asker: Asker) -> None:
    seat, count = asker.player("choose who draws"), asker.number("choose how many cards")
    asker.note(f"{counted(count, 'card')} for @{seat}")
    draw(asker.game, seat, count)


def _life(asker: Asker) -> None:
    seat = asker.player("choose whose life changes")
    gains = asker.one_of("choose which way", [("Gain life", True), ("Lose life", False)])
    amount = asker.number("choose how much")
    asker.note(f"{'+' if gains else '−'}{amount} life for @{seat}")
    (gain_life if gains else lose_life)(asker.game, seat, amount)


def _unread_cards(asker: Asker) -> list[Card]:
    """Those that the player can see outside a library. They suggest the tokens and counters."""
    objects = (obj for obj in asker.game.live.values() if obj.known >> asker.seat & 1 and obj.zone != LIBRARY)
    return list(filter(None, map(source_of, sorted({obj.card.name for obj in objects if obj.card.unread}))))


def _counters(asker: Asker) -> None:
    game = asker.game
    objects = asker.objects("choose the permanents", game.permanents)
    if not objects:
        return
    held = sorted({kind for obj in objects for kind in obj.counters})
    texts = " ".join(face.text for card in _unread_cards(asker) for face in card.faces)
    kind = asker.word(
        "choose the counter", list(dict.fromkeys((*held, *_COUNTERS, *_NAMED_COUNTER.findall(texts))))
    )
    adds = kind not in held or asker.one_of("choose which way", [("Add", True), ("Remove", False)])
    amount = asker.number("choose how many")
    asker.note(
        f"{counted(amount, kind + ' counter')} {'on' if adds else 'off'} "
        f"{listed(obj.name for obj in objects)}"
    )
    for obj in objects:
        if adds:
            add_counters(game, asker.seat, obj, kind, amount)
        else:
            remove_counters(game, obj, kind, amount)


def _player_counters(asker: Asker) -> None:
    game, seat = asker.game, asker.player("choose the player")
    held = game.players[seat].counters
    kind = asker.word("choose the counter", list(dict.fromkeys((*sorted(held), *_PLAYER_COUNTERS))))
    adds = kind not in held or asker.one_of("choose which way", [("Add", True), ("Remove", False)])
    amount = asker.number("choose how many")
    asker.note(f"{counted(amount, kind + ' counter')} {'for' if adds else 'from'} @{seat}")
    if adds:
        give_counters(game, asker.seat, seat, kind, amount)
    else:
        take_counters(game, seat, kind, amount)


def _tokens(asker: Asker) -> None:
    made = (token for card in _unread_cards(asker) for token in tokens_made(card))
    cards = {_called(token): token for token in (*made, *map(predefined, _TOKENS))}
    name = asker.word("choose the token", [*cards, _COPY, _OTHER])
    if name == _COPY:
        tokens = [obj.face for obj in asker.objects("choose what to copy", asker.game.permanents, 1)]
    else:
        tokens = [_creature(asker) if name == _OTHER else compiled(cards[name])]
    for token in tokens:
        count, seat = asker.number("choose how many"), asker.player("choose who gets them")
        asker.note(f"{counted(count, token.name + ' token')} for @{seat}")
        create_tokens(asker.game, seat, [token] * count)


def _called(token: Card) -> str:
    face = token.front
    size = f"{face.power}/{face.toughness} " if face.power else ""
    return f"{size}{face.name}" + (f", {face.text.lower()}" if 0 < len(face.text) < 20 else "")


def _creature(asker: Asker) -> Definition:
    power, toughness = asker.number("choose its power", 0), asker.number("choose its toughness", 0)
    colour = asker.one_of("choose its colour", [(capital(NAME[BIT[one]]), one) for one in "WUBRGC"])
    return Definition("Creature", "", f"Token Creature {power}/{toughness}", colours=colour.strip("C"))


def _mana(asker: Asker) -> None:
    kind = asker.one_of("choose the mana", [(f"{{{letter}}}", letter) for letter in "WUBRGC"])
    amount = asker.number("choose how much")
    asker.note(f"{f'{{{kind}}}' * amount} added")
    asker.game.players[asker.seat].pool += (Floating(BIT[kind]),) * amount


def _tap(asker: Asker) -> None:
    for obj in asker.objects("choose what to tap or untap", asker.game.permanents):
        asker.note(f"{obj.name} {'untapped' if obj.tapped else 'tapped'}", obj.id)
        (untap if obj.tapped else tap)(asker.game, obj)


def _shuffle(asker: Asker) -> None:
    seat = asker.player("choose whose library")
    asker.note(f"a shuffle for @{seat}")
    shuffle(asker.game, seat)


_DEEDS: tuple[tuple[str, Callable[[Asker], None]], ...] = (
    ("Move cards", move),
    ("Draw", _draw),
    ("Life", _life),
    ("Counters", _counters),
    ("Tokens", _tokens),
    ("Mana", _mana),
    ("Tap or untap", _tap),
    ("Player counters", _player_counters),
    ("Shuffle", _shuffle),
)
