"""What the statistics need to know of a game, so that they never open its plays."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from kg.arena.cards.names import Labels, called
from kg.arena.game import Game, digest
from kg.arena.luck import drawn
from kg.mana.colours import ANY_COLOUR, BASIC_TYPE, letters, mask_of
from kg.mana.cost import UnknownCostError, parse_cost


class Details(NamedTuple):
    deck: str  # a digest: of Arena's id for it, or else of its cards; empty when the log has neither
    deck_name: str
    colours: str
    their_colours: str
    mulligans: int | None  # None when the log starts after them
    drawn: tuple[str, ...]  # the hand that was kept and every draw, each name once, without basic lands
    picked: tuple[int, ...]  # the cards of a Limited deck, which say what draft it is from
    best_of: int  # 0 when the log doesn't say
    match_result: str  # in a match's last game


def details_of(game: Game, labels: Labels) -> Details:
    cards = sorted((*game.deck, *game.sideboard, *game.commanders))
    spells = {each for each in game.deck if not _is_basic(called(labels, each))}
    is_whole = bool(game.opening) or any(each.kind == "mulligan" for each in game.decisions)
    return Details(
        game.deck_id or (digest(*cards) if cards else ""),
        game.deck_name,
        _colours({*spells, *game.commanders}, game, labels),
        _colours(game.shown, game, labels),
        game.board.mulligans[game.seat - 1] if is_whole else None,
        tuple(sorted({called(labels, each) for each in _held(game) if each in spells})),
        tuple(sorted(spells)) if game.format == "limited" else (),
        game.best_of,
        game.match_result,
    )


def _is_basic(name: str) -> bool:
    return name.removeprefix("Snow-Covered ") in BASIC_TYPE


def _held(game: Game) -> list[int]:
    cards = drawn(game) if game.opening else []
    for decision in (each for each in game.decisions if each.context == "LondonMulligan"):
        for choice in decision.chosen:
            card = decision.board.objects.get(choice.id)
            if choice.verb == "Bottom" and card and card.grp_id in cards:
                cards.remove(card.grp_id)
    return cards


def _colours(ids: Iterable[int], game: Game, labels: Labels) -> str:
    """Those of the basic lands, and those that the spells can't be cast without: a hybrid card adds none."""
    mask = 0
    for each in ids:
        label, look = labels.get(each), game.looks.get(each)
        if label and _is_basic(label.name):
            mask |= BASIC_TYPE[label.name.removeprefix("Snow-Covered ")]
        elif label and label.cost:
            with suppress(UnknownCostError):
                mask |= sum({pip for pip in parse_cost(label.cost).pips if pip.bit_count() == 1})
        elif look and len(look.colours) == 1:
            mask |= mask_of(look.colours)
    return letters(mask & ANY_COLOUR)
