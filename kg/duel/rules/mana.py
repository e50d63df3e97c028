"""Paying mana. Nobody is asked what to tap: the game keeps back what is most worth keeping."""

from collections.abc import Iterable, Sequence
from itertools import product
from operator import itemgetter

from kg.duel.abilities import Mana
from kg.duel.ability_set import UNBOUNDED
from kg.duel.language import value_of
from kg.duel.objects import Floating, GameObject, Player
from kg.duel.rules.permanents import tap
from kg.duel.rules.zones import sacrifice
from kg.duel.state import State
from kg.duel.supply import covers, mana_in, needs_of, supply_of
from kg.duel.tallies import RICH_MOUNTAINS
from kg.duel.traits import CONVOKE, IS_CREATURE
from kg.mana.colours import C, R, bits
from kg.mana.cost import Cost

# How dear a source is. The cheapest are spent first.
_FLOATING, _RESTRICTED, _PLAIN, _USEFUL, _CREATURE, _SACRIFICED = range(6)
_FIRST = itemgetter(0)

# One way to use a source: its supply, the kinds of each mana, and the ability, which convoke doesn't have.
_Yield = tuple[int, tuple[int, ...], Mana | None]
# How dear it is, the permanent or floating mana, and the ways to use it.
_Source = tuple[int, GameObject | Floating, Sequence[_Yield]]


class AvailableMana:
    """The mana that one seat could pay with just now."""

    __slots__ = ("game", "is_plain", "most", "seat", "supply")

    def __init__(self, game: State, seat: int) -> None:
        player = game.players[seat]
        supply, odd = 0, len(player.pool)
        for permanent in player.battlefield:
            if (
                not permanent.tapped
                and permanent.ability_set.mana
                and not (permanent.types & IS_CREATURE and permanent.is_sick)
            ):
                if permanent.ability_set.supply:
                    supply += permanent.ability_set.supply
                else:
                    odd += permanent.ability_set.most_mana
        if RICH_MOUNTAINS in player.tally:
            odd = UNBOUNDED
        self.game, self.seat = game, seat
        self.supply = supply  # of the sources that just tap for one mana, with no strings attached
        self.is_plain = not odd  # there are no others
        self.most = mana_in(supply) + odd  # there is no more mana than this

    @property
    def plain(self) -> list[GameObject]:
        """The sources of `supply`."""
        permanents = self.game.players[self.seat].battlefield
        return [
            t
            for t in permanents
            if t.ability_set.supply and not t.tapped and not (t.types & IS_CREATURE and t.is_sick)
        ]

    def can_pay(self, cost: Cost, spell: GameObject | None = None, without: Sequence[int] = ()) -> bool:
        """Whether `cost` can be paid, for `spell` if it is one's, `without` using some permanents."""
        needs, supply = needs_of(cost), self.supply
        if without:
            supply -= sum(permanent.ability_set.supply for permanent in self.plain if permanent.id in without)
        for need in needs:
            if covers(supply, need):
                return True
        if (self.is_plain or cost.least_mana > self.most) and not (spell and spell.keywords & CONVOKE):
            return False
        supplies = _supplies(_sources(self.game, self.seat, cost, spell, without))
        return any(covers(supply, need) for need in needs for supply in supplies)


def pay_mana(
    available: AvailableMana, cost: Cost, spell: GameObject | None = None, without: Sequence[int] = ()
) -> None:
    """Pay a cost that `available` can pay. Mana that a source makes beyond it floats."""
    need = needs_of(cost)[0]
    if not need:
        return
    if available.is_plain and not without and covers(available.supply, need):
        _pay_plainly(available, cost, need, spell)
    else:
        _pay_any_way(available.game, available.seat, cost, spell, without)


def _pay_plainly(available: AvailableMana, cost: Cost, need: int, spell: GameObject | None) -> None:
    """The usual case, and a quicker way to the same end as `_pay_any_way`."""
    game, supply, spent = available.game, available.supply, available.plain
    if spare := len(spent) - cost.least_mana:
        wanted = _wanted_colours(game.players[available.seat], supply, need, spell)
        earlier: dict[int, int] = {}
        ranked = []
        for permanent in spent:
            kinds = permanent.ability_set.mana[0].mask
            place = earlier[kinds] = earlier.get(kinds, 0) + 1
            dearness = (
                _CREATURE
                if permanent.types & IS_CREATURE
                else _USEFUL
                if permanent.ability_set.activated
                else _PLAIN
            )
            ranked.append((_worth(dearness, kinds, place, wanted), permanent))
        ranked.sort(key=_FIRST, reverse=True)
        spent = []
        for _, permanent in ranked:
            if spare and covers(supply - permanent.ability_set.supply, need):
                supply -= permanent.ability_set.supply
                spare -= 1
            else:
                spent.append(permanent)
    for permanent in spent:
        tap(game, permanent)
        if game.log is not None:
            game.note("mana", available.seat, f"tap {permanent.name} for mana", permanent.id)


def _pay_any_way(
    game: State, seat: int, cost: Cost, spell: GameObject | None, without: Sequence[int]
) -> None:
    sources = _sources(game, seat, cost, spell, without)
    supplies = _supplies(sources)
    need = next(need for need in needs_of(cost) if any(covers(supply, need) for supply in supplies))
    wanted = _wanted_colours(game.players[seat], max(supplies), need, spell)
    spent = _fewest(_dearest_first(sources, wanted), need)
    ways = next(
        ways
        for ways in product(*(source[2] for source in spent))
        if covers(sum(way[0] for way in ways), need)
    )
    player = game.players[seat]
    pool, supply = list(player.pool), sum(way[0] for way in ways)
    sacrificed = []
    for (_, source, _), (_, mana, ability) in zip(spent, ways, strict=True):
        if isinstance(source, Floating):
            pool.remove(source)
            continue
        tap(game, source)
        if game.log is not None:
            game.note("mana", seat, f"tap {source.name} for {'mana' if ability else 'convoke'}", source.id)
        if ability and ability.sacrifice:
            sacrificed.append(source)
        for kinds in mana if len(mana) > 1 else ():
            if covers(supply - supply_of(kinds), need):
                supply -= supply_of(kinds)
                pool.append(Floating(kinds, ability.restriction if ability else None))
    player.pool = tuple(pool)
    if sacrificed:
        sacrifice(game, sacrificed)


def _sources(
    game: State, seat: int, cost: Cost, spell: GameObject | None, without: Sequence[int]
) -> list[_Source]:
    player = game.players[seat]
    sources: list[_Source] = [
        (_FLOATING, mana, [(supply_of(mana.kinds), (mana.kinds,), None)])
        for mana in player.pool
        if not mana.restriction or mana.restriction.allows(game, spell)
    ]
    convoke = spell is not None and spell.keywords & CONVOKE
    extra = (R,) * player.tally.get(RICH_MOUNTAINS, 0)
    for permanent in player.battlefield:
        if permanent.tapped or not (permanent.ability_set.mana or convoke) or permanent.id in without:
            continue
        ways = (
            []
            if permanent.is_sick
            else _yields(game, permanent, cost, spell, extra if "Mountain" in permanent.subtypes else ())
        )
        if convoke and permanent.types & IS_CREATURE:
            ways.insert(0, (supply_of(permanent.colours | C), (permanent.colours | C,), None))
        if ways:
            sources.append((_dearness(permanent, ways[0][2]), permanent, ways))
    return sources


def _yields(
    game: State, permanent: GameObject, cost: Cost, spell: GameObject | None, extra: tuple[int, ...]
) -> list[_Yield]:
    ways: list[_Yield] = []
    for ability in permanent.ability_set.mana:
        if ability.restriction and not ability.restriction.allows(game, spell):
            continue
        kinds, amount = ability.mask or permanent.chosen, value_of(ability.amount, game, permanent)
        if kinds and amount > 0:
            # Several mana are all of one kind, and only the kinds in the cost are worth telling apart.
            wanted = (
                [kind for kind in bits(kinds) if any(kind & pip for pip in cost.pips + cost.twobrid)]
                if amount > 1 and not ability.mixed
                else [kinds]
            )
            for kind in wanted or bits(kinds)[:1]:
                mana = (kind,) * amount + extra
                ways.append((sum(map(supply_of, mana)), mana, ability))
    return ways


def _dearness(permanent: GameObject, ability: Mana | None) -> int:
    if ability and ability.sacrifice:
        return _SACRIFICED
    if permanent.types & IS_CREATURE:
        return _CREATURE
    if ability and ability.restriction:
        return _RESTRICTED
    return _USEFUL if permanent.ability_set.activated or len(permanent.ability_set.mana) > 1 else _PLAIN


def _supplies(sources: Iterable[_Source]) -> set[int]:
    """Every supply that these sources can add up to."""
    fixed, supplies = 0, {0}
    for _, _, ways in sources:
        if len(ways) == 1:
            fixed += ways[0][0]
        else:
            supplies = {supply + way[0] for supply in supplies for way in ways}
    return {fixed + supply for supply in supplies}


def _wanted_colours(player: Player, supply: int, need: int, spell: GameObject | None) -> int:
    """The colours of the cards in hand that could still be cast after paying `need`."""
    wanted = 0
    for card in player.hand:
        if card.colours and card is not spell and covers(supply, need + card.face.needs[0]):
            wanted |= card.colours
    return wanted


def _worth(dearness: int, kinds: int, place: int, wanted: int) -> int:
    """How much it is worth to keep the source that is `place`-th among those with its kinds of mana.

    Among lands, first come the first two of each wanted colour, then those with abilities, then those of
    more colours, and then the scarcest.
    """
    if dearness not in (_PLAIN, _USEFUL):
        return dearness << 20
    need = 3 - place if place < 3 and kinds & wanted else 0
    return (_USEFUL << 20) + (need << 16) + (dearness << 12) + (kinds.bit_count() << 8) - place


def _dearest_first(sources: list[_Source], wanted: int) -> list[_Source]:
    ranked = []
    earlier: dict[int, int] = {}
    for source in sources:
        kinds = source[2][0][1][0]
        place = earlier[kinds] = earlier.get(kinds, 0) + 1
        ranked.append((_worth(source[0], kinds, place, wanted), source))
    ranked.sort(key=_FIRST, reverse=True)
    return [source for _, source in ranked]


def _fewest(sources: list[_Source], need: int) -> list[_Source]:
    """Keep back each source in turn if the rest still pay. Gives those that must be spent."""
    flexible = [source for source in sources if len(source[2]) > 1]
    fixed = sum(source[2][0][0] for source in sources if len(source[2]) == 1)
    spent = []
    for source in sources:
        others = [other for other in flexible if other is not source]
        rest = fixed if len(others) < len(flexible) else fixed - source[2][0][0]
        if any(covers(rest + supply, need) for supply in _supplies(others)) if others else covers(rest, need):
            fixed, flexible = rest, others
        else:
            spent.append(source)
    return spent
