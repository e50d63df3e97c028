"""A position as one seat knows it, as a row of small counts.

Each card becomes a cached vector of its features (see `cards`), and a zone is the sum of its cards. No card
is read that the seat doesn't know: of a library only the size is used.
"""

from functools import cache, lru_cache
from operator import attrgetter

from kg.bot.network.cards import BURIED, HELD, PERMANENT, buried, held, permanent
from kg.bot.network.layout import Layout, steps, up_to
from kg.bot.network.race import Attack, Body, best_attack
from kg.duel.definition import UNKNOWN, Definition
from kg.duel.objects import BLOCKED, PREPARED, SICK, GameObject, Player
from kg.duel.places import ATTACKERS, COMBAT_DAMAGE, FIRST_MAIN, NOBODY
from kg.duel.rules.blocks import evades_all
from kg.duel.state import State
from kg.duel.supply import covers, supply_of
from kg.duel.traits import HASTE, IS_CREATURE, IS_LAND, POISON, UNBLOCKABLE
from kg.mana.colours import ANY_TYPE

_LIFE = (2, 4, 6, 9, 12, 16, 20, 30, 50)
_LIBRARY = (1, 2, 4, 7, 12, 20)
_LANDS = (1, 2, 3, 4, 5, 6, 8)
_FEW = (1, 2, 4)
_TURNS = (1, 3, 6, 10, 16, 24)
_CLOCK = (1, 2, 3, 5)  # attacks that it takes to win
_OPENING_HAND = 7
_LARGE_DECKS = (52, 80)  # cards in all, from which a deck is one of 60, and one of 100
_COMMANDER_TAX = 2

LIFE = Layout([*steps("life", _LIFE), *steps("library", _LIBRARY)])
MEANS = Layout([*steps("lands", _LANDS), *steps("creatures", _FEW), *steps("cards in hand", (*_FEW, 7))])
RACE = Layout(
    [
        *(f"{damage} damage" for damage in Attack._fields),
        *(f"{damage} damage wins in {attacks}" for damage in Attack._fields for attacks in _CLOCK),
    ]
)
PROSPECTS = Layout(
    [
        *steps("lands to come", _LANDS),
        *steps("lands in hand", (1, 2, 3)),
        *(f"{what} castable {when}" for when in ("now", "next") for what in ("spells", "mana", "dearest")),
        "spells castable with the lands in hand",
        "spells short of a colour",
        "lands short",
    ]
)
MOMENT = Layout(
    [
        *steps("turn", _TURNS),
        *("my turn", "I went first", "before the draw", "in combat", "after combat"),
        *("land drop left", "cards to put back", "unblocked damage", "unblocked damage is lethal"),
        *(
            f"{who} {what}"
            for who in ("my", "their")
            for what in ("mana on the stack", "cards to play from exile")
        ),
        *("my emblems", "their emblems", "their lands shown", "their spells shown", "their mana shown"),
    ]
)
# What only some formats have.
FORMAT = Layout(
    [
        *(f"deck of {size}+" for size in _LARGE_DECKS),
        *("commander waiting", "commander castable next", "commander's cost", "commander damage", "poison"),
    ]
)
_SIDE = (
    *(("board", PERMANENT), ("graveyard", BURIED), ("totals", LIFE), ("totals", MEANS)),
    *(("attack", RACE), ("format", FORMAT)),
)
FEATURES = (
    *(f"{who} {part}: {name}" for who in ("my", "their") for part, layout in _SIDE for name in layout.names),
    *(f"my hand: {name}" for layout in (HELD, PROSPECTS) for name in layout.names),
    *MOMENT.names,
)

_face = attrgetter("face")
_ANY_MANA = supply_of(ANY_TYPE)


def encode(game: State, seat: int) -> bytes:
    """`FEATURES` as little-endian 16-bit counts."""
    me, they = game.players[seat], game.players[1 - seat]
    my_turn = game.active == seat
    before_damage = game.step < COMBAT_DAMAGE
    mine = _Board(game, seat, attacks_now=my_turn and before_damage, untaps=not my_turn and not before_damage)
    theirs = _Board(
        game, 1 - seat, attacks_now=not my_turn and before_damage, untaps=my_turn and not before_damage
    )
    hand = list(map(_face, me.hand))
    return b"".join(
        (
            *_side(me, mine, they, theirs),
            *_side(they, theirs, me, mine),
            sum(map(held, hand)).to_bytes(HELD.size, "little"),
            _prospects(tuple(hand), mine.supply, mine.sources),
            _moment(game, seat, (mine if my_turn else theirs).unblocked),
        )
    )


class _Board:
    """One player's permanents, summed.

    `attacks_now` says that their next attack is this turn's, and `untaps` that they untap before they block.
    """

    __slots__ = ("attackers", "blockers", "creatures", "lands", "sources", "supply", "unblocked", "vector")

    def __init__(self, game: State, seat: int, attacks_now: bool, untaps: bool) -> None:
        vector = lands = creatures = supply = sources = unblocked = 0
        attackers: list[Body] = []
        blockers: list[Body] = []
        for obj in game.players[seat].battlefield:
            types, ability_set, tapped = obj.types, obj.ability_set, obj.tapped
            loyalty = obj.loyalty if obj.counters else 0
            counts, body, attacks, blocks = permanent(
                obj.face,
                ability_set,
                types,
                obj.keywords,
                obj.power,
                obj.toughness,
                loyalty,
                tapped,
                obj.status & PREPARED,
            )
            vector += counts
            if ability_set.mana:
                supply += ability_set.supply or supply_of(ability_set.mana[0].mask or obj.chosen)
                sources += 1
            if types & IS_LAND:
                lands += 1
            if types & IS_CREATURE:
                creatures += 1
                if attacks and (not attacks_now or _joins_attack(obj)):
                    is_evading = evades_all(game, obj, 1 - seat)
                    attackers.append((*body[:2], body[2] | UNBLOCKABLE) if is_evading else body)
                if blocks and (untaps or not tapped):
                    blockers.append(body)
                if attacks_now and obj.attacking != NOBODY and not obj.status & BLOCKED:
                    unblocked += body[0]
        self.vector, self.lands, self.creatures, self.unblocked = vector, lands, creatures, unblocked
        self.supply, self.sources = supply, sources
        self.attackers, self.blockers = tuple(attackers), tuple(blockers)


def _joins_attack(obj: GameObject) -> bool:
    if obj.attacking != NOBODY:
        return True
    return not obj.tapped and not (obj.status & SICK and not obj.keywords & HASTE)


def _side(player: Player, board: _Board, rival: Player, rival_board: _Board) -> tuple[bytes, ...]:
    return (
        board.vector.to_bytes(PERMANENT.size, "little"),
        sum(map(buried, map(_face, player.graveyard))).to_bytes(BURIED.size, "little"),
        _life(player.life, len(player.library)),
        _means(board.lands, board.creatures, len(player.hand)),
        _race(best_attack(board.attackers, rival_board.blockers), rival.life),
        _format(player, board),
    )


def _format(player: Player, board: _Board) -> bytes:
    cards = len(player.library) + len(player.hand) + len(player.graveyard) + len(player.exile) + board.lands
    costs = [
        card.face.mana_value + _COMMANDER_TAX * player.commander_casts.get(card.name, 0)
        for card in player.command
    ]
    return FORMAT.listed(
        (
            *[cards >= size for size in _LARGE_DECKS],
            *(len(costs), sum([cost <= board.sources + 1 for cost in costs]), sum(costs)),
            max(player.commander_damage.values(), default=0),
            player.counters.get(POISON, 0),
        )
    )


@lru_cache(maxsize=4096)
def _life(life: int, library: int) -> bytes:
    return LIFE.row(up_to("life", _LIFE, life) | up_to("library", _LIBRARY, library))


@lru_cache(maxsize=4096)
def _means(lands: int, creatures: int, cards: int) -> bytes:
    counts = up_to("lands", _LANDS, lands) | up_to("creatures", _FEW, creatures)
    return MEANS.row(counts | up_to("cards in hand", (*_FEW, 7), cards))


@lru_cache(maxsize=8192)
def _race(attack: Attack, life: int) -> bytes:
    clocks = (damage * attacks >= life for damage in attack for attacks in _CLOCK)
    return RACE.listed((*attack, *clocks))


@lru_cache(maxsize=8192)
def _prospects(hand: tuple[Definition, ...], supply: int, sources: int) -> bytes:
    """How well the mana on the battlefield, tapped or not, and the lands in hand serve the spells in hand."""
    lands = [_land_supply(card) for card in hand if card.types & IS_LAND]
    in_all, to_come = supply + sum(lands), sources + len(lands)
    now, soon = [], []
    later = off_colour = short = 0
    for card in hand:
        if card.types & IS_LAND or card is UNKNOWN or card.may_hide_drawback:
            continue
        need, mana = card.needs[0], card.mana_value
        if mana > to_come:
            short += mana - to_come
        elif not covers(in_all, need):
            off_colour += 1
        else:
            later += 1
            if covers(supply, need):
                now.append(mana)
                soon.append(mana)
            elif mana <= sources + 1 and any(covers(supply + land, need) for land in lands):
                soon.append(mana)
    return PROSPECTS.listed(
        (
            *_cut(to_come, _LANDS),
            *_cut(len(lands), (1, 2, 3)),
            *(len(now), sum(now), max(now, default=0)),
            *(len(soon), sum(soon), max(soon, default=0)),
            *(later, off_colour, short),
        )
    )


@cache
def _cut(count: int, limits: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(min(count, limit) for limit in limits)


@cache
def _land_supply(land: Definition) -> int:
    """One that fetches another, or chooses its colour, is taken to make what is wanted."""
    kinds = 0
    for ability in land.ability_set.mana:
        kinds |= ability.mask
    return supply_of(kinds) if kinds else _ANY_MANA


def _moment(game: State, seat: int, unblocked: int) -> bytes:
    me, they = game.players[seat], game.players[1 - seat]
    turn, step, my_turn = game.turn, game.step, game.active == seat
    shown = [card.face for card in they.hand if card.known >> seat & 1]
    lands_shown = sum(1 for card in shown if card.types & IS_LAND) if shown else 0
    stacked, permitted = [0, 0], [0, 0]
    for item in game.stack:
        stacked[item.controller] += 1 if item.ability else item.card.mana_value
    for permit in game.permits:
        permitted[permit.seat] += permit.card in game.live
    return MOMENT.listed(
        (
            *_cut(turn, _TURNS),
            my_turn,
            my_turn == (turn == 0 or turn % 2 == 1),
            step < FIRST_MAIN,
            ATTACKERS <= step < COMBAT_DAMAGE,
            step >= COMBAT_DAMAGE,
            turn > 0 and game.players[game.active].land_drops > 0,
            len(me.hand) + me.mulligans - _OPENING_HAND if turn == 0 else 0,
            unblocked,
            unblocked >= game.players[1 - game.active].life,
            *(stacked[seat], permitted[seat], stacked[1 - seat], permitted[1 - seat]),
            *(len(me.emblems), len(they.emblems)),
            *(lands_shown, len(shown) - lands_shown, sum(card.mana_value for card in shown)),
        )
    )
