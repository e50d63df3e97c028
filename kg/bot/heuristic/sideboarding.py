"""Sideboarding: answers that would have had nothing to hit go out, for ones that would have."""

from collections.abc import Sequence
from typing import NamedTuple

from kg.bot.heuristic.appraisal import mode_gain
from kg.bot.heuristic.scripts import script_of
from kg.bot.heuristic.worth import worth
from kg.duel.definition import Definition
from kg.duel.features import roles_of
from kg.duel.places import HAND
from kg.duel.position import Position
from kg.duel.sets.registry import definition_of, find_definition
from kg.duel.traits import IS_CREATURE, IS_LAND, IS_LEGENDARY, IS_PERMANENT

_FEWEST_SEEN = 5  # spells, before anything is concluded from them
_DEALT_WITH = 0.6  # of a permanent's worth
_PLAIN = 0.4  # the use of a card that needs no target, as a share of the opponent's spells
_CLEARLY_BETTER = 0.3


class Sideboarded(NamedTuple):
    deck: list[str]
    sideboard: list[str]


def sideboarded(deck: Sequence[str], sideboard: Sequence[str], seen: Sequence[str]) -> Sideboarded:
    """The lists for the next game, against an opponent who has shown the cards `seen`."""
    lists = Sideboarded([*deck], [*sideboard])
    spells = [card for card in map(find_definition, seen) if card and not card.types & IS_LAND]
    if not sideboard or len(spells) < _FEWEST_SEEN:
        return lists
    cards = {name: definition_of(name) for name in (*deck, *sideboard)}
    colours = 0
    for pip in (pip for name in deck for pip in cards[name].cost.pips if pip.bit_count() == 1):
        colours |= pip
    creatures = [cards[name] for name in deck if cards[name].types & IS_CREATURE]
    fighter = max(creatures, key=lambda card: card.power, default=None)
    uses = {name: _use(card, spells, fighter) for name, card in cards.items()}
    going = sorted((name for name in deck if _may_leave(cards[name], uses[name])), key=uses.__getitem__)
    coming = sorted(
        (name for name in sideboard if _may_join(cards[name], colours)), key=lambda name: -uses[name]
    )
    for out, into in zip(going, coming, strict=False):
        if uses[into] - uses[out] >= _CLEARLY_BETTER:
            lists.deck[lists.deck.index(out)] = into
            lists.sideboard[lists.sideboard.index(into)] = out
    return lists


def _is_answer(card: Definition) -> bool:
    """Whether it is a spell that removes permanents, and does nothing where there are none."""
    if card.types & IS_PERMANENT or card.cost.xs or len(card.faces) > 1:
        return False
    return any(script_of(mode).removes for mode in card.modes) and _gain(card, None, None)[0] <= 0


def _may_leave(card: Definition, use: float) -> bool:
    """A counterspell stays, since its use doesn't show against permanents."""
    return (card.may_hide_drawback and not use) or (_is_answer(card) and "counter" not in roles_of(card))


def _may_join(card: Definition, colours: int) -> bool:
    """A legend stays where it is, since it may be the companion."""
    is_creature = card.types & IS_CREATURE and not card.types & IS_LEGENDARY
    return bool(is_creature or _is_answer(card)) and all(pip & colours for pip in card.cost.pips)


def _use(card: Definition, spells: Sequence[Definition], fighter: Definition | None) -> float:
    """For an answer, the share of those spells that it deals with."""
    if card.may_hide_drawback and not card.types & IS_LAND:
        return 0.0
    if not _is_answer(card):
        return _PLAIN
    threats = (one for one in spells if one.types & IS_PERMANENT)
    gains = (max(_gain(card, threat, own) for own in (None, fighter)) for threat in threats)
    return sum(gain >= _DEALT_WITH * threat for gain, threat in gains) / len(spells)


def _gain(card: Definition, threat: Definition | None, own: Definition | None) -> tuple[float, float]:
    """What a spell gains with at most one permanent on each side, and the worth of the opponent's."""
    position = Position()
    game, spell = position.game, position.add(0, HAND, card)
    if own:
        position.permanent(0, own)
    at_stake = worth(game.live[position.permanent(1, threat)]) if threat else 0.0
    return max(mode_gain(game, game.live[spell], mode) for mode in card.modes), at_stake
