"""A position's cards, each stripped to what it does for one spell, the goal. Imports no numpy."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

from kg.cards.card import Card, Face
from kg.cards.mana.costs import changes, fits_toll
from kg.cards.mana.scene import Permanent, Scene, Survey, buried
from kg.cards.mana.sources import sources
from kg.cards.reading.reader import read_costs
from kg.cards.reading.words import words_of
from kg.mana.colours import ANY_COLOUR, C, mask_of
from kg.mana.cost import Cost
from kg.mana.land import Land
from kg.mana.reading import Count
from kg.sim.goldfish.ramp.effects import RampEffect
from kg.sim.live.helpers.mana import Mana, Units, for_goal_only, joined
from kg.sim.live.helpers.prices import Marks, Prices, counted_by, rules_about, share_in
from kg.sim.live.helpers.uses import NO_RAMP, Dig, Use, uses_of
from kg.sim.live.known import Known
from kg.sim.live.position import Position, scene_of

BLANK = 0


class Placed(NamedTuple):
    """A land on the battlefield."""

    land: Land
    mark: int = 0


class Drop(NamedTuple):
    """One way to play a land card."""

    placed: int  # its number in `Kinds.placed`
    is_fetch: bool = False
    exiles: frozenset[str] = frozenset()  # it takes one of these cards from the hand


class Move(NamedTuple):
    """A use of a card that could help the goal."""

    cost: Cost
    face: Face | None  # if the cost can change
    is_spell: bool
    digs: tuple[Dig, ...]
    mana: Mana  # this turn
    lasting: Mana  # each later turn
    drops: int
    lasting_drops: int
    stays: Marks
    is_buried: bool
    is_ritual: bool
    builds: bool  # it adds mana for good, or lowers the goal's cost
    finds_land: bool


class Kind(NamedTuple):
    """Cards that play alike."""

    in_hand: int = 0  # its mark there
    in_graveyard: int = 0
    drops: tuple[Drop, ...] = ()
    moves: tuple[Move, ...] = ()
    traits: int = 0
    fits: frozenset[frozenset[str]] = frozenset()  # the `Dig.names` and `Drop.exiles` that have it


def head_starts(position: Position) -> list[Card]:
    """The cards in hand that can still begin the game on the battlefield."""
    if position.turn > 1 or position.land_played or position.spells_cast:
        return []
    if any(not read_costs(each.shown).head_start for each in position.battlefield):
        return []
    starts = ((card, read_costs(card.front).head_start) for card in dict.fromkeys(position.hand))
    return [card for card, start in starts if start and (position.first_draw or not start.second)]


class Cards:
    """What every goal of a position shares. `ramp_helps` is for games that no others with ramp go beside."""

    def __init__(self, known: Known, ramp: Mapping[Face, RampEffect], ramp_helps: bool = False) -> None:
        self.ramp_helps = ramp_helps
        self.known, position = known, known.position
        library = {card.name: card for card in (*position.library, *position.top, *position.bottom) if card}
        self.by_name = library | {card.name: card for card in position.hand}
        self._findable, self._ramp = list(library.values()), ramp
        scene = scene_of(position)
        early = [Permanent(-1, card.front) for card in head_starts(position) if not card.front.is_land]
        self.scene = scene._replace(mine=[*scene.mine, *early])
        self._survey = Survey(self.scene)
        # The basic land types that a permanent other than a land gives to all of them.
        self.granted = Survey(Scene([one for one in self.scene.mine if not one.face.is_land])).granted

    @cached_property
    def uses(self) -> dict[str, list[Use]]:
        return {name: list(uses_of(card, self._findable, self._ramp)) for name, card in self.by_name.items()}

    @cached_property
    def with_rules(self) -> list[Permanent]:
        faces = (face for uses in self.uses.values() for use in uses for face in use.stays)
        return [Permanent(-1, face) for face in dict.fromkeys(faces) if read_costs(face).for_others]

    def reducers(self, face: Face) -> list[Face]:
        """The permanents still to be cast that could make a spell cheaper."""
        return [
            one.face for one in self.with_rules if any(not rule.more for rule in rules_about(face, [one]))
        ]

    def has_own_cost(self, face: Face) -> bool:
        """Whether the spell's own text, or a permanent in play, bears on its cost."""
        is_changed = changes(face, self._survey) or any(rules_about(face, self.scene.mine))
        return bool(is_changed) or not read_costs(face).is_printed

    def costs_more(self, face: Face) -> bool:
        """Whether mana that pays the printed cost may not be enough."""
        return read_costs(face).no_mana or any(each.more for each in changes(face, self._survey))


def best_mana(land: Land, permanent: Permanent) -> Land:
    """The land with the mana that its counters, or the card that it exiled, let it make."""
    found = sources(Scene([permanent._replace(tapped=False)]))
    made = [use.makes for source in found for use in source.uses if not use.by_hand]
    most = max(made, key=lambda masks: sum(mask.bit_count() for mask in masks), default=land.mana)
    return land._replace(mana=most)


class Kinds:
    """`number` gives each card's place in `all`, by its name."""

    def __init__(self, cards: Cards, goal: Face, cost: Cost) -> None:
        self._cards, self._costs = cards, read_costs(goal)
        self.units = Units(cost, words_of(goal), self._costs.no_mana)
        self.delves = joined([for_goal_only(C)] * ("delve" in self._costs.helpers))
        self._reducers = cards.reducers(goal)
        scene = cards.scene
        others = [one for one in scene.mine if not one.face.is_land]
        with_rules = [*scene.mine, *(Permanent(-1, face) for face in self._reducers)]
        self._counted = counted_by(goal, with_rules)
        self.is_fixed = not (self._reducers or cards.has_own_cost(goal))
        uses = {name: [use for use in own if self._helps(use)] for name, own in cards.uses.items()}
        faces = dict.fromkeys(use.face for own in uses.values() for use in own if use.face)
        coming = with_rules[len(scene.mine) :]
        self._changing = {
            face for face in faces if cards.has_own_cost(face) or any(rules_about(face, coming))
        }
        counted = (each for face in faces if face in self._changing for each in counted_by(face, with_rules))
        start = scene._replace(mine=others, is_my_turn=True)
        self.prices = Prices(start, [*self._counted, *counted], self._reducers)
        self.placed: list[Placed] = []
        drops = {name: tuple(dict.fromkeys(self._drops(card))) for name, card in cards.by_name.items()}
        digs = [dig for own in uses.values() for use in own for dig in use.digs]
        exiled = {drop.exiles for own in drops.values() for drop in own if drop.exiles}
        self._groups, self._exiled = {dig.names for dig in digs} | exiled, exiled
        self.keeps_blanks = any(dig.verb in ("discard", "put back") for dig in digs)
        self.all = [Kind()]
        self._numbers = {Kind(): BLANK}
        self.number = {
            name: self.number_of(self._kind(card, drops[name], uses[name]))
            for name, card in sorted(cards.by_name.items())
        }
        # The cards that make a shuffle worth playing.
        self.helpers = {
            name
            for name, own in uses.items()
            if any(use.finds_cards or use.face in self._reducers for use in own)
            or (own and cards.ramp_helps)
            or any(drop.exiles for drop in drops[name])
        }

    def number_of(self, kind: Kind) -> int:
        if kind not in self._numbers:
            self._numbers[kind] = len(self.all)
            self.all.append(kind)
        return self._numbers[kind]

    def place(self, land: Land, face: Face) -> int:
        land = land._replace(grants=land.grants | self._cards.granted)
        placed = Placed(land, self.prices.mark("battlefield", face))
        if placed not in self.placed:
            self.placed.append(placed)
        return self.placed.index(placed)

    def aid(self, faces: Iterable[Face]) -> Mana:
        """What these permanents give the goal by convoke and improvise."""
        helpers = self._costs.helpers
        return joined(
            [
                for_goal_only((mask_of(face.colours) if convokes else 0) or C)
                for face in faces
                if (convokes := "convoke" in helpers and face.has_type("Creature"))
                or ("improvise" in helpers and face.has_type("Artifact"))
            ]
        )

    def _feeds(self, zone: str, face: Face) -> bool:
        return any(share_in(each, zone, face) for each in self._counted)

    def _lowers(self, use: Use) -> bool:
        if self.delves or any(isinstance(each, Count) and each.what == "graveyard" for each in self._counted):
            counts = self.delves or not use.face or self._feeds("graveyard", use.face)
            if (use.is_buried and counts) or any(dig.verb == "mill" for dig in use.digs):
                return True
        feeds = any(self._feeds("battlefield", face) for face in use.stays)
        return feeds or use.face in self._reducers or bool(self.aid(use.stays))

    def _helps(self, use: Use) -> bool:
        return use.finds_cards or use.ramp != NO_RAMP or (not self.is_fixed and self._lowers(use))

    def _drops(self, card: Card) -> Iterator[Drop]:
        known, by_name = self._cards.known, self._cards.by_name
        for option in known.lands[card.name].options if card.is_land else ():
            face = by_name[option.finds].front if option.finds else card.faces[option.face]
            yield Drop(self.place(option.land, face), bool(option.finds))
            if not option.finds and (toll := read_costs(face).imprint):
                names = frozenset(name for name, each in by_name.items() if fits_toll(toll, each.front))
                imprinted = best_mana(option.land, Permanent(0, face, creature_type="a card"))
                yield from [Drop(self.place(imprinted, face), exiles=names)] * bool(names)

    def _kind(self, card: Card, drops: tuple[Drop, ...], uses: list[Use]) -> Kind:
        kind = Kind(
            self.prices.mark("hand", card.front),
            self.prices.mark("graveyard", buried(card)),
            drops,
            tuple(map(self._move, uses)),
            self._cards.known.lands[card.name].traits if drops else 0,
        )
        groups = self._groups if drops or uses or kind.in_hand else self._exiled
        return kind._replace(fits=frozenset(names for names in groups if card.name in names))

    def _move(self, use: Use) -> Move:
        ramp, units = use.ramp, self.units
        saved = [units.kept(ANY_COLOUR)] * ramp.treasures
        # A permanent that is tapped for its mana can't help as well.
        aid = () if ramp.lasting or ramp.treasures else self.aid(use.stays)
        return Move(
            use.cost.plus(ramp.activation),
            use.face if use.face in self._changing and not ramp.activation else None,
            use.face is not None,
            use.digs,
            joined([*map(units.of_mask, ramp.mana)], saved, aid),
            joined([*map(units.of_mask, ramp.lasting)], saved, aid),
            ramp.drops,
            ramp.lasting_drops,
            self.prices.marks("battlefield", use.stays),
            use.is_buried,
            ramp.is_ritual,
            bool(ramp.growth or ramp.treasures) or (not self.is_fixed and self._lowers(use)),
            any(dig.verb == "search" and dig.place == "hand" for dig in use.digs),
        )


def colours_of(cost: Cost) -> int:
    return reduce(or_, cost.pips, 0)
