"""Paying mana. Nobody is asked what to tap: the game keeps back what is most worth keeping."""

from collections.abc import Sequence
from operator import itemgetter

from kg.duel.abilities import Mana
from kg.duel.ability_set import UNBOUNDED
from kg.duel.definition import Definition
from kg.duel.language import Restriction
from kg.duel.objects import Floating, GameObject, Item, Player
from kg.duel.places import BATTLEFIELD, EXILE
from kg.duel.rules.damage import lose_life
from kg.duel.rules.mana_plans import Plan, Planner, Use, supplies_of, worth_of
from kg.duel.rules.mana_sources import CREATURE, PLAIN, USEFUL, Rules, sources_of
from kg.duel.rules.permanents import tap
from kg.duel.rules.zones import sacrifice, send
from kg.duel.state import State
from kg.duel.supply import alternatives_of, covers, mana_in, needs_of
from kg.duel.traits import CONVOKE, IS_CREATURE
from kg.duel.ways import play_rules
from kg.mana.colours import SNOW, letters, mask_of
from kg.mana.cost import Cost

_FIRST = itemgetter(0)


class AvailableMana:
    """The mana that one seat could pay with just now, and the `rules` that bear on its plays."""

    __slots__ = ("bends_abilities", "game", "is_plain", "most", "rules", "seat", "supply")

    def __init__(self, game: State, seat: int) -> None:
        player = game.players[seat]
        supply, odd = 0, len(player.pool)
        for permanent in player.battlefield:
            abilities = permanent.ability_set
            if abilities.supply:
                if not permanent.tapped and not (permanent.types & IS_CREATURE and permanent.is_sick):
                    supply += abilities.supply
            elif abilities.mana and (
                abilities.mana_while_tapped or not (permanent.tapped or permanent.is_sick)
            ):
                odd += abilities.most_mana
        for card in player.hand:
            if card.ability_set.mana_from_hand:
                odd = UNBOUNDED
        self.rules: Rules = ()
        self.bends_abilities = False  # some rule bears on activating them
        if game.rules or game.stack:
            self.rules = play_rules(game)
            for _, rule in self.rules:
                self.bends_abilities |= rule.bears_on_abilities(game)
                if rule.adds_mana or rule.stops_mana:
                    supply, odd = 0 if rule.stops_mana else supply, UNBOUNDED
        self.game, self.seat = game, seat
        self.supply = supply  # of the sources that just tap for one mana, with no strings attached
        self.is_plain = not odd  # there are no others
        self.most = (supply and mana_in(supply)) + odd  # there is no more mana than this

    def is_bent_for(self, face: Definition) -> bool:
        """Whether some rule may bear on casting a face."""
        for source, rule in self.rules:  # noqa: SIM110 (a generator costs more, for every card)
            if rule.bears_on(self.game, source, self.seat, face):
                return True
        return False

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
        if without and supply:
            supply -= sum(permanent.ability_set.supply for permanent in self.plain if permanent.id in without)
        if SNOW not in cost.pips:
            for need in needs:
                if covers(supply, need):
                    return True
            if (self.is_plain or cost.least_mana > self.most) and not (spell and spell.keywords & CONVOKE):
                return False
        planner = self._planner(cost, spell, without)
        for plain, need in zip(alternatives_of(cost), needs, strict=True):
            if planner.could_pay(plain, need) and (
                planner.is_simple(plain) or any(planner.plans(plain, 0, False))
            ):
                return True
        return False

    def plan(
        self, cost: Cost, spell: GameObject | None, without: Sequence[int], coloured: bool
    ) -> Plan | None:
        """How to pay what `can_pay`, with the kinds spent if it is `coloured`. None if plain sources do."""
        needs = needs_of(cost)
        if not needs[0]:
            return None
        is_plain = self.is_plain and not coloured and SNOW not in cost.pips and covers(self.supply, needs[0])
        if is_plain and not (without and any(obj.id in without for obj in self.plain)):
            return None
        planner, player = self._planner(cost, spell, without), self.game.players[self.seat]
        supply = max(supplies_of(planner.sources))
        for plain, need in zip(alternatives_of(cost), needs, strict=True):
            if plan := planner.best(plain, _wanted_colours(player, supply, need, spell), coloured):
                return plan
        raise AssertionError("A cost that can't be paid was offered.")

    def _planner(self, cost: Cost, spell: GameObject | None, without: Sequence[int]) -> Planner:
        game, seat = self.game, self.seat
        return Planner(game, seat, *sources_of(game, seat, cost, spell, without, self.rules))


def narrowed(cost: Cost, colours: str) -> Cost | None:
    """A cost that is this one paid with at least these colours of mana, if it has room for them."""
    generic, pips, fixed = cost.generic, list(cost.pips), []
    for colour in sorted(map(mask_of, colours), key=lambda colour: colour not in cost.pips):
        if fitting := [pip for pip in pips if pip & colour]:
            pips.remove(min(fitting, key=int.bit_count))
        else:
            generic -= 1
        fixed.append(colour)
    return cost._replace(generic=generic, pips=tuple(sorted(pips + fixed))) if generic >= 0 else None


def pay_mana(
    available: AvailableMana, cost: Cost, card: GameObject | None, plan: Plan | None, spell: GameObject | None
) -> tuple[int, str]:
    """Pay as planned for `card`, which has become `spell`. Gives how much was spent, and of which kinds."""
    if plan is None:
        if need := needs_of(cost)[0]:
            pay_plainly(available, cost, need, card)
        return cost.least_mana, ""
    game, player = available.game, available.game.players[available.seat]
    sacrificed = []
    for use in plan.uses:
        giver, ability = use.giver, use.way.ability
        if isinstance(giver, Floating):
            pool = list(player.pool)
            pool.remove(giver)
            player.pool, restriction = tuple(pool), giver.restriction
        else:
            restriction = ability.restriction.bound(game, giver) if ability and ability.restriction else None
            _make_mana(game, giver, use, restriction)
            sacrificed += [giver] if ability and ability.sacrifice else []
        if restriction and spell:
            restriction.spent_on(game, spell)
    if sacrificed:
        sacrifice(game, sacrificed)
    return plan.amount, "".join(map(letters, plan.spent))


def _make_mana(game: State, giver: GameObject, use: Use, restriction: Restriction | None) -> None:
    way, seat = use.way, giver.controller
    ability, own = way.ability, len(way.mana) - way.more
    if not ability or ability.tap:
        tap(game, giver)
    if game.log is not None:
        verb = "exile" if giver.zone != BATTLEFIELD else "tap" if not ability or ability.tap else "use"
        game.note("mana", seat, f"{verb} {giver.name} for {'mana' if ability else 'convoke'}", giver.id)
    if use.helper:
        tap(game, use.helper)
    if use.floats:
        left = (Floating(way.mana[place], restriction if place < own else None) for place in use.floats)
        game.players[seat].pool += tuple(left)
    if ability and not ability.is_plain:
        _pay_the_rest(game, giver, ability)


def _pay_the_rest(game: State, giver: GameObject, ability: Mana) -> None:
    item = Item(giver.controller, giver.id, giver.face)
    if ability.once_a_turn:
        giver.used += (ability,)
    if ability.life:
        lose_life(game, giver.controller, ability.life)
    for part in ability.payments:
        part.pay(game, item, ())
    if giver.zone != BATTLEFIELD:
        send(game, [giver], EXILE, quietly=True)
    if ability.rider:
        game.then(ability.rider.resolve, item)


def pay_plainly(available: AvailableMana, cost: Cost, need: int, spell: GameObject | None) -> None:
    """The usual case, and a quicker way to the same end as a plan."""
    game, supply, spent = available.game, available.supply, available.plain
    if spare := len(spent) - cost.least_mana:
        wanted = _wanted_colours(game.players[available.seat], supply, need, spell)
        earlier: dict[int, int] = {}
        ranked = []
        for permanent in spent:
            kinds = permanent.ability_set.mana[0].mask
            place = earlier[kinds] = earlier.get(kinds, 0) + 1
            dearness = (
                CREATURE
                if permanent.types & IS_CREATURE
                else USEFUL
                if permanent.ability_set.activated
                else PLAIN
            )
            ranked.append((worth_of(dearness, kinds, place, wanted), permanent))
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


def _wanted_colours(player: Player, supply: int, need: int, spell: GameObject | None) -> int:
    """The colours of the cards in hand that could still be cast after paying `need`."""
    wanted, cast = 0, spell.id if spell and spell.zone else None
    for card in player.hand:
        if card.colours and card.id != cast and covers(supply, need + card.face.needs[0]):
            wanted |= card.colours
    return wanted
