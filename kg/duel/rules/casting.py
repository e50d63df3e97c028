"""Casting spells (601)."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from kg.duel.abilities import Price
from kg.duel.definition import Definition
from kg.duel.events import CASTING, PLAYING_LAND
from kg.duel.language import Term, value_of
from kg.duel.objects import EXILED_AFTER, PREPARED, WAS_CAST, GameObject, Item, Paid, SpellObject
from kg.duel.places import COMMAND, EXILE, GRAVEYARD, HAND, NOBODY, STACK
from kg.duel.rules.announcing import announce, choose_targets
from kg.duel.rules.bills import Bill
from kg.duel.rules.choices import confirm
from kg.duel.rules.library import reveal
from kg.duel.rules.mana import AvailableMana
from kg.duel.rules.permanents import shifted
from kg.duel.rules.proposing import Proposal
from kg.duel.rules.triggers import emit, emit_own
from kg.duel.rules.zones import enter, lift
from kg.duel.state import State
from kg.duel.tallies import LANDS_PLAYED, NONCREATURE_SPELLS_CAST, SPELLS_CAST
from kg.duel.targets import Mode
from kg.duel.traits import FLASH, IS_CREATURE, IS_INSTANT, IS_LAND, IS_TOKEN
from kg.duel.ways import ARCANE, AS_PREPARED, AS_USUAL, Splice, Total, Way, combined

_PLAIN_WAYS = (AS_USUAL, AS_PREPARED)
_COMMANDER_TAX = Price("{2}")


class Casting(NamedTuple):
    """A spell that a seat sets out to cast. For a copy, `card` is in no zone and has no id."""

    seat: int
    card: GameObject
    way: Way
    source: int  # the card, or the prepared permanent
    face: Definition | None = None  # where that isn't the whole card


def copy_to_cast(card: Definition, seat: int) -> GameObject:
    """A copy of a card, made in exile to be cast (707.12)."""
    copy = GameObject(NOBODY, card, seat, EXILE)
    copy.types |= IS_TOKEN
    return copy


def as_played(card: GameObject, face: Definition, seat: int) -> SpellObject:
    """A card, still in its zone, with the characteristics and controller that it would be played with."""
    spell = SpellObject(card.id, card.card, card.owner, card.zone, card.known)
    spell.controller, spell.counters = seat, card.counters
    spell.types |= card.types & IS_TOKEN
    if face is not card.card:
        spell.show(face)
    spell.item = Item(seat, card.id, face)
    spell.item.zone = card.zone
    return spell


class SpellProposal(Proposal):
    """One face of a card, to be cast in one way."""

    __slots__ = ("available", "spell", "spliced", "way")

    def __init__(self, available: AvailableMana, card: GameObject, face: Definition, way: Way) -> None:
        game = available.game
        self.available, self.way = available, way
        self.spliced: tuple[int, ...] = ()
        self.spell = spell = as_played(card, face, available.seat)
        super().__init__(game, spell.item, face.modes)
        spell.item.way = way.index
        if way.name:
            spell.item.paid = Paid((way.name,))
        for source, rule in available.rules:
            rule.shape(game, source, spell)
            self.by_target |= rule.by_target
        self.extra_costs = spell.ability_set.extra_costs
        self.by_target |= face.is_priced_by_target

    @property
    def is_quick(self) -> bool:
        """Whether it can be cast whenever an instant could."""
        spell, way = self.spell, self.way
        return bool(spell.types & IS_INSTANT or spell.keywords & FLASH or way.flash) and not way.slow

    @property
    def is_forbidden(self) -> bool:
        game, spell = self.game, self.spell
        return any(rule.forbids(game, source, spell, None) for source, rule in self.available.rules)

    def is_possible(self) -> bool:
        game, item, way, face = self.game, self.item, self.way, self.spell.face
        if not (face.mana_cost or way.price) or face.types & IS_LAND:  # 118.6
            return False
        if way.only_if and not way.only_if.holds(game, item):
            return False
        for limit in face.cast_only_if:
            if not limit.holds(game, item):
                return False
        return super().is_possible()

    def add_text(self) -> None:
        game, item = self.game, self.item
        for card in game.players[item.controller].hand if ARCANE in self.spell.subtypes else ():
            for splice in card.face.abilities if card.id != self.spell.id else ():
                if isinstance(splice, Splice) and len(card.face.modes) == 1:
                    before = item.mode
                    longer = _spliced(before, card.face.modes[0], splice.price)
                    offer = _Splicing(card.name, splice.price)
                    if self._allows_mode(longer) and confirm(game, item.controller, item, offer):
                        self.spliced += (card.id,)
                    else:
                        item.mode = before

    def has_x(self) -> bool:
        way = self.way
        own = way.price.has_x if way.price else self.spell.face.cost.xs
        return bool(own or (way.extra and way.extra.has_x) or any(price.has_x for price in self.prices))

    def bill(self) -> Bill:
        game, item, spell, way = self.game, self.item, self.spell, self.way
        total = Total(way.price.cost, way.price.payments) if way.price else Total(spell.face.cost)
        for price in self.prices:
            if not price.instead:
                total.add(price)
            elif not (way.price or way.any_mana):
                total.cost, total.payments = price.cost, price.payments
        for price in item.mode.prices:
            total.add(price)
        if way.extra:
            total.add(way.extra)
        if spell.zone == COMMAND:  # 903.8
            total.add(_COMMANDER_TAX, game.players[spell.owner].commander_casts.get(spell.card.name, 0))
        for source, rule in self.available.rules:
            rule.adjust(game, source, spell, total)
        for discount in spell.ability_set.discounts:
            if not discount.only_if or discount.only_if.holds(game, item):
                times = max(value_of(discount.amount, game, item), 0)
                total.change(discount.each, times if discount.more else -times)
        total.any_mana |= way.any_mana
        total.any_type |= way.any_type
        return Bill(self.available, total.mana(item.x), total.payments, spell)


class _Splicing(Term):
    name: str
    price: Price

    def words(self) -> str:
        return f"splice {self.name} onto it for {self.price.words()}"


def _spliced(mode: Mode, more: Mode, price: Price) -> Mode:
    longer = Mode(*mode.effects, *more.effects)
    longer.prices, longer.only_if = (*mode.prices, price), mode.only_if
    return longer


def ways_to_cast(
    available: AvailableMana, card: GameObject, permission: Way, only: Definition | None = None
) -> Iterator[SpellProposal]:
    """Each face of a card, or `only` one, at each cost that a permission leaves open. Not all
    are possible."""
    only = permission.face or only
    for face in (only,) if only else card.card.faces:
        if face.types & IS_LAND and not face.ways:
            continue
        if face.has_aftermath and card.zone != GRAVEYARD:  # 702.127a
            continue
        usual = SpellProposal(available, card, face, permission)
        if permission is not AS_USUAL and not _permits(available.game, permission, usual):
            continue
        if permission.price:
            yield usual
            continue
        ways = [
            way
            for source, rule in available.rules
            if (way := rule.other_cost(available.game, source, usual.spell))
        ]
        # Paying is never better than casting for free, unless that buys an X.
        if face.cost.xs or not any(way.price and way.price.is_free for way in ways):
            ways.append(AS_USUAL)
        ways += (way for way in face.ways if not way.zone or way.zone == HAND == card.zone)
        for way in ways:
            if way is AS_USUAL:
                yield usual
            else:
                yield SpellProposal(available, card, way.face or face, combined(permission, way))
    if card.card.halves and card.zone == HAND:
        for way in card.card.ways:
            yield SpellProposal(
                available,
                card,
                way.face or card.card,
                replace(way, price=permission.price) if permission.price else way,
            )


def _permits(game: State, permission: Way, proposal: SpellProposal) -> bool:
    if permission.only_if and not permission.only_if.holds(game, proposal.item):
        return False
    return not permission.spells or permission.spells.fits(game, proposal.item, proposal.spell)


def castings_now(game: State, seat: int, card: GameObject, permission: Way) -> list[Casting]:
    """The ways in which a card could be cast while something resolves, whatever its timing (608.2g)."""
    return [
        Casting(seat, card, spell.way, card.id, spell.spell.face)
        for spell in ways_to_cast(AvailableMana(game, seat), card, permission)
        if (game.legacy or not spell.is_forbidden) and spell.is_possible()
    ]


def cast(game: State, casting: Casting) -> bool:
    """Ask for every choice of a spell that can be cast, then pay for it and put it on the stack."""
    seat, card, way, source, face = casting
    available = AvailableMana(game, seat)
    face, shaped = face or card.card, None
    if (
        way in _PLAIN_WAYS
        and face.is_plain_spell
        and ARCANE not in face.subtypes
        and available.is_plain
        and card.zone != COMMAND
        and not available.is_bent_for(face)
    ):
        # The usual case, and a quicker way to the same end.
        item, bill = Item(seat, source, face), Bill(available, face.cost, (), card)
        item.zone, item.way, item.mode = card.zone, way.index, face.modes[0]
        choose_targets(game, item)
    else:
        proposal = SpellProposal(available, card, face, way)
        item, shaped = proposal.item, proposal.spell
        item.source = source
        bill = proposal.choose()
        reveal(game, seat, [game.live[one] for one in proposal.spliced])

    if way is AS_PREPARED:
        game.live[source].status &= ~PREPARED
    elif card.id != NOBODY:
        lift(game, game.live[card.id])
        if card.zone == COMMAND:
            player = game.players[card.owner]
            player.commander_casts = shifted(player.commander_casts, card.card.name, 1)
        elif card.zone == EXILE:
            game.effects = tuple(effect for effect in game.effects if effect.until_cast != card.id)
            game.dirty = True  # looked at only after the mana is paid, so the effect still helps (601.2i)
    spell = stack_spell(game, item, card.owner, copy=card.id == NOBODY, card=card.card)
    if shaped:
        spell.keywords, spell.ability_set = shaped.keywords, shaped.ability_set
    if spell.face.is_face_down:
        spell.known = 1 << seat
    if way.exiles:
        spell.status |= EXILED_AFTER
    spell.paid = item.paid = bill.pay(item)
    for lender, rule in available.rules:
        rule.notice(game, lender, spell)
    _finish_casting(game, spell, way)
    if way.rider:
        riding = Item(seat, spell.id, face)
        riding.id, riding.subjects = game.new_id(), (spell.id,)
        game.then(way.rider.resolve, riding)
    return available.is_plain and not bill.payments and not bill.cost.phyrexian


def stack_spell(
    game: State, item: Item, owner: int, *, copy: bool = False, card: Definition | None = None
) -> SpellObject:
    """Put the spell that `item` describes on top of the stack. `card` is the whole of what that is a face."""
    item.id = item.source = game.new_id()
    spell = game.live[item.id] = SpellObject(item.id, card or item.card, owner, STACK)
    if spell.card is not item.card:
        spell.show(item.card)
    spell.controller, spell.x, spell.item, spell.paid = item.controller, item.x, item, item.paid
    if copy:
        spell.types |= IS_TOKEN
    if item.way != NOBODY:
        spell.status = WAS_CAST
    game.stack.append(item)
    return spell


def _finish_casting(game: State, spell: SpellObject, way: Way) -> None:
    seat = spell.controller
    game.count(seat, SPELLS_CAST)
    if not spell.types & IS_CREATURE:
        game.count(seat, NONCREATURE_SPELLS_CAST)
    emit(game, CASTING, (spell.id,), seat, origin=spell.item.zone)
    if spell.ability_set.own_triggers:
        emit_own(game, CASTING, spell, seat)
    if spell.item.targets or game.log is not None:
        announce(game, spell.item, "cast", f"cast {spell.name}{way.suffix}")


def play_land(game: State, seat: int, card: GameObject, face: Definition | None = None) -> None:
    if face and face is not card.card:
        card = as_played(card, face, seat)
    game.count(seat, LANDS_PLAYED)
    if game.log is not None:
        game.note("land", seat, f"play {card.name}", card.id)
    zone = card.zone
    for one in enter(game, [card], seat=seat):
        emit(game, PLAYING_LAND, (one,), seat, origin=zone)
