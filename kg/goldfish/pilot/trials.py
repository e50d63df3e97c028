"""Learning what a card does by trying it on the engine, in a typical position of its deck.

So the pilot needs to know nothing of the many kinds of effect, and plays a new one as soon as it compiles.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kg.duel import decision as kinds
from kg.duel.abilities import Activated, Mana, Triggered
from kg.duel.decision import Decision, Option
from kg.duel.definition import Definition
from kg.duel.game import Game
from kg.duel.objects import Floating, GameObject, Item
from kg.duel.places import BATTLEFIELD, GRAVEYARD, HAND, LIBRARY
from kg.duel.position import Position
from kg.duel.rules.priority import advance
from kg.duel.sets.registry import definition_of
from kg.duel.state import USUAL
from kg.duel.traits import CHANGELING, INFECT, IS_LAND, IS_PERMANENT
from kg.goldfish.dealing import ANY_LAND, MAIN_PHASES, ME, copies_their_lands
from kg.goldfish.pilot.board import PLAIN, Board, is_land
from kg.goldfish.pilot.gains import BY_POISON, NOTHING, Gain
from kg.goldfish.pilot.steps import hasty_choice, is_at_rest
from kg.mana.colours import ANY_TYPE
from kg.rng import Rng

_LANDS = 4
_X = 3  # what is spent on X
_CUTS = 4  # of the library
_MOST_BRANCHES = 12
_MOST_DECISIONS = 60
_ANY_CARD = Definition("Any card", "{9}{9}", "Sorcery")
_TRINKET = Definition("Any artifact", "", "Token Artifact", Mana("C", 0))
_BRANCHED = (kinds.TARGET, kinds.MODE, kinds.CONFIRM, kinds.EXTRA_COST)


class Trial(NamedTuple):
    """The best that a play did."""

    gain: Gain = NOTHING
    needs_creature: bool = False
    finds: frozenset[str] = frozenset()  # the cards that it could search for
    puts: str = ""  # the zone where the one that it found ended up
    revives: frozenset[str] = frozenset()  # those that it could return to the battlefield
    looks: int = 0  # cards of the library that it showed
    mills: int = 0


class _Seen(NamedTuple):
    finds: frozenset[str] = frozenset()
    found: str = ""
    revives: frozenset[str] = frozenset()
    looked: frozenset[int] = frozenset()
    aimed_at_creature: bool = False


class Trials:
    """Four lands, two 2/2s that can attack, an artifact and two cards in hand, and the deck to draw from."""

    def __init__(self, library: Sequence[Definition], opponents: int, route: int) -> None:
        self.route = route
        position = Position(turn=2 * (opponents + 1) + 1, life=[40] * (opponents + 1))
        keywords = CHANGELING | INFECT * (route == BY_POISON)
        bear = Definition("Any creature", "{1}", "Creature — Shapeshifter 2/2", keywords, colours="WUBRG")
        for card in (*[ANY_LAND] * _LANDS, _TRINKET):
            position.permanent(ME, card, tapped=card is ANY_LAND)
        if copies_their_lands(library):
            position.permanent(1, ANY_LAND)
        self.creatures = [position.permanent(ME, bear) for _ in range(2)]
        for card in _dealt_evenly(library):
            position.add(ME, LIBRARY, card)
        for seat in position.game.seats:
            for zone, count in ((HAND, 2), (LIBRARY, 50 * (seat != ME))):
                for _ in range(count):
                    position.add(seat, zone, _ANY_CARD if seat == ME else definition_of("Plains"))
        position.game.control = {seat: MAIN_PHASES * (seat == ME) for seat in position.game.seats}
        position.game.log = None
        self._table = position.game
        self._permanents = [card for card in dict.fromkeys(library) if card.types & IS_PERMANENT]

    def _position(self, mana: int, full_graveyard: bool) -> Position:
        position = Position()
        position.game = self._table.clone()
        position.game.players[ME].pool = (Floating(ANY_TYPE),) * mana
        for card in self._permanents if full_graveyard else ():
            position.add(ME, GRAVEYARD, card)
        return position

    def of_card(self, card: Definition, full_graveyard: bool = False) -> Trial:
        """Casting it from the hand for its mana cost, or playing it if it is a land."""
        trial = self._of_card(card, full_graveyard, 0)
        if not trial.looks or trial.gain == Gain(cards=trial.gain.cards):
            return trial
        total = trial.gain  # what it does depends on the cards that it turns up
        for cut in range(1, _CUTS):
            total = total.plus(self._of_card(card, full_graveyard, cut / _CUTS).gain)
        return trial._replace(gain=NOTHING.plus(total, 1 / _CUTS))

    def _of_card(self, card: Definition, full_graveyard: bool, cut: float) -> Trial:
        position = self._position(card.mana_value + _X * card.cost.xs, full_graveyard)
        library = position.game.players[ME].library
        at = int(cut * len(library))
        library[:] = library[at:] + library[:at]
        one = position.add(ME, HAND, card)
        game = position.start(stops=USUAL)
        kind = kinds.PLAY if card.types & IS_LAND else kinds.CAST
        options = game.decision.options if game.decision else ()
        usual = [each for each in options if each.object == one and each.kind == kind and not each.way.name]
        return self._best(game, usual, one)

    def of_ability(self, card: Definition, ability: Activated, full_graveyard: bool = False) -> Trial:
        """Activating it, with what that gives up. Its own card doesn't count."""
        price = ability.price.cost
        position = self._position(price.mana_value + _X * price.xs, full_graveyard)
        if ability.zone in (HAND, GRAVEYARD):
            one = position.add(ME, ability.zone, card)
        else:
            one = position.permanent(ME, card)
        game = position.start(stops=USUAL)
        options = game.decision.options if game.decision else ()
        return self._best(game, [each for each in options if each.term is ability], one)

    def enters_tapped(self, card: Definition) -> bool:
        """Whether a land gives no mana in the turn that it is played, even with life paid."""
        position = self._position(0, False)
        one = position.add(ME, HAND, card)
        game = position.start(stops=USUAL)
        options = game.decision.options if game.decision else ()
        for option in [each for each in options if each.object == one and each.kind == kinds.PLAY][:1]:
            game.apply(option)
            lands = (end.players[ME].battlefield[-1] for end, _ in self._endings(game, _Seen(), 2))
            return all(land.tapped for land in lands)
        return False

    def mana_of(self, lands: Iterable[Definition]) -> float:
        position = self._position(0, False)
        for land in lands:
            position.permanent(ME, land)
        return Board(position.start(stops=USUAL), self.route, lambda _: PLAIN).mana - _LANDS

    def of_trigger(self, card: Definition, ability: Triggered, is_about_itself: bool) -> Trial:
        position = self._position(1, False)
        one = position.permanent(ME, card)
        before = position.start(stops=USUAL)
        if one not in before.live or not is_at_rest(before):
            return Trial()
        game, item = before.clone(), Item(ME, one, card, ability)
        item.subjects = (one if is_about_itself else self.creatures[0],)
        item.player, item.amount, item.others = 1, 2, (1,)
        game.decision, game.triggered = None, (item,)
        advance(game)
        return self._measure(before, self._endings(game, _Seen(), _MOST_BRANCHES), -1)

    def _best(self, before: Game, options: Sequence[Option], own: int) -> Trial:
        endings = []
        for option in options:
            game = before.clone()
            game.apply(option)
            endings += self._endings(game, _Seen(), _MOST_BRANCHES)
        return self._measure(before, endings, own)

    def _endings(self, game: Game, seen: _Seen, width: int) -> list[tuple[Game, _Seen]]:
        for _ in range(_MOST_DECISIONS):
            decision = game.decision
            if decision is None or is_at_rest(game):
                return [(game, seen)]
            if decision.seat == ME and decision.kind in _BRANCHED and width > 1:
                endings, count = [], min(len(decision.options), width)
                for index in range(count):
                    twin = game.clone()
                    twin.choose(index)
                    endings += self._endings(twin, self._noting(seen, decision, index), width // count)
                return endings
            index = _trial_choice(game, decision)
            seen = self._noting(seen, decision, index)
            game.choose(index)
        return []

    def _noting(self, seen: _Seen, decision: Decision, index: int) -> _Seen:
        options, taken = decision.options, decision.options[index]
        if decision.seat != ME:
            return seen
        if decision.kind == kinds.SEARCH:
            names = {each.name for each in options if each.zone == LIBRARY}
            return seen._replace(finds=seen.finds | names, found=seen.found or taken.name)
        if taken.zone == GRAVEYARD:
            return seen._replace(revives=seen.revives | {each.name for each in options}, found=taken.name)
        shown = {one for each in options if each.zone == LIBRARY for one in (each.object, *each.twins)}
        aimed = decision.kind == kinds.TARGET and taken.object in self.creatures
        found = seen.found or (taken.name if taken.zone == LIBRARY else "")
        return seen._replace(
            found=found, looked=seen.looked | shown, aimed_at_creature=seen.aimed_at_creature or aimed
        )

    def _measure(self, before: Game, endings: Sequence[tuple[Game, _Seen]], own: int) -> Trial:
        trials = [
            self._trial(before, after, seen, own) for after, seen in endings if after.winner in (None, ME)
        ]
        return max(trials, key=lambda trial: trial.gain.merit + 0.1 * trial.looks, default=Trial())

    def _trial(self, before: Game, after: Game, seen: _Seen, own: int) -> Trial:
        was, now = (Board(game, self.route, lambda _: PLAIN) for game in (before, after))
        old, new = before.players[ME], after.players[ME]
        held = [card for card in new.hand if card.id not in before.live or card.id == own]
        lands = sum(map(is_land, held)) if seen.finds else 0
        lent = sum(permit.card in after.live for permit in after.permits)
        cards = len(new.hand) - sum(card.id != own for card in old.hand) - lands + 0.7 * lent
        gain = Gain(
            damage=min(was.need - now.need + now.attack - was.attack, 40),
            clock=now.clock - was.clock,
            mana=now.mana - was.mana,
            ritual=now.ritual - was.ritual + max(len(new.pool) - (len(old.pool) == 1 and own < 0), 0),
            cards=cards,
            lands=lands,
        )
        puts = _zone_of(seen.found, before, after)
        left = len(old.library) - len(new.library)
        buried = Counter(card.card for card in new.graveyard) - Counter(card.card for card in old.graveyard)
        mills = 0 if seen.finds else max(min(buried.total(), left - len(held)), 0)
        looks = 0 if seen.finds else max(len(seen.looked), left - mills * (not seen.looked))
        revives = seen.revives if puts == BATTLEFIELD else frozenset()
        return Trial(gain, seen.aimed_at_creature, seen.finds, puts, revives, looks, mills)


def _zone_of(name: str, before: Game, after: Game) -> str:
    new = (obj for one, obj in after.live.items() if one not in before.live and obj.card.name == name)
    return next((obj.zone for obj in new), LIBRARY) if name else ""


def _trial_choice(game: Game, decision: Decision) -> int:
    """The biggest card of those that it may take, and otherwise without thought."""
    if decision.seat == ME and decision.kind == kinds.SEARCH:
        cards: list[GameObject | None] = [game.live.get(option.object) for option in decision.options]
        sizes = [card.power + card.mana_value / 10 if card else -1 for card in cards]
        return sizes.index(max(sizes))
    return hasty_choice(game, decision)


def _dealt_evenly(library: Sequence[Definition]) -> list[Definition]:
    """A shuffle with the lands spread out, so that the top few cards are like the deck."""
    cards = sorted(library, key=lambda card: card.name)
    Rng(0).shuffle(cards)
    lands = [card for card in cards if card.types & IS_LAND]
    spells = [card for card in cards if not card.types & IS_LAND]
    places = [((at + 0.5) / len(part), card) for part in (spells, lands) for at, card in enumerate(part)]
    return [card for _, card in sorted(places, key=lambda entry: entry[0])]
