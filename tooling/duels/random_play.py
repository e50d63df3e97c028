"""Random decks and random play, with the checks that every duel must pass."""

from collections.abc import Callable
from random import Random

from kg.duel.decision import MULLIGAN, PRIORITY, Decision
from kg.duel.game import Game
from kg.duel.places import SEATS
from kg.duel.sets.registry import card_set
from kg.duel.traits import IS_LAND, IS_TOKEN
from kg.mana.colours import BASIC_TYPE, mask_of

MAX_DECISIONS = 20_000


def random_deck(rng: Random, code: str = "fra", colours: int = 0) -> list[str]:
    """Forty cards: 23 spells of these colours or of any two, up to three nonbasic lands, and basics."""
    mask = colours or mask_of("".join(rng.sample("WUBRG", 2)))
    cards = card_set(code).cards
    spells = [
        card.name for card in cards if not card.types & IS_LAND and all(pip & mask for pip in card.cost.pips)
    ]
    lands = rng.choices([card.name for card in cards if card.types & IS_LAND], k=rng.randrange(4))
    basics = [name for name, colour in BASIC_TYPE.items() if colour & mask]
    return (
        rng.choices(spells, k=23) + lands + [basics[place % len(basics)] for place in range(17 - len(lands))]
    )


def eager_choice(rng: Random, decision: Decision) -> int:
    """An index at random, leaning away from passing and mulligans so that games get somewhere."""
    if decision.kind == MULLIGAN:
        return int(rng.random() < 0.1)
    count = len(decision.options)
    if decision.kind == PRIORITY and count > 1 and rng.random() < 0.7:
        return rng.randrange(1, count)
    return rng.randrange(count)


def cards_of(game: Game, seat: int) -> list[str]:
    """Every card that a seat owns, wherever it is."""
    zones = [zone for p in game.players for zone in (p.library, p.hand, p.battlefield, p.graveyard, p.exile)]
    objects = [obj for zone in zones for obj in zone] + [
        game.live[item.id] for item in game.stack if not item.ability
    ]
    cardless = len(game.imposed) + sum(len(player.emblems) for player in game.players)
    assert len(objects) + cardless == len(game.live)
    assert all(game.live[obj.id] is obj for obj in objects)
    owned = [obj.card.name for obj in objects if obj.owner == seat and not obj.types & IS_TOKEN]
    return sorted(owned + [card.name for card in game.players[seat].sideboard])


def play_checked(game: Game, player: Callable[[Game, Decision], int]) -> Game:
    """Play to the end, which must come, and with no card lost or gained on the way."""
    before = [cards_of(game, seat) for seat in SEATS]
    for _ in range(MAX_DECISIONS):
        if game.decision is None:
            assert game.over
            assert [cards_of(game, seat) for seat in SEATS] == before
            return game
        game.choose(player(game, game.decision))
    raise AssertionError("The game doesn't end")


def play_out(game: Game, rng: Random, watch: Callable[[Game], None] | None = None) -> Game:
    """`play_checked` at random, calling `watch` at each decision."""

    def player(game: Game, decision: Decision) -> int:
        if watch:
            watch(game)
        return eager_choice(rng, decision)

    return play_checked(game, player)
