"""Set up a game in the middle: for tests, and for positions that were seen elsewhere."""

from collections.abc import Iterable, Mapping, Sequence

from kg.duel.abilities import Activated, Triggered
from kg.duel.decision import NORMALLY
from kg.duel.definition import UNKNOWN, Definition
from kg.duel.game import Game
from kg.duel.language import Change
from kg.duel.objects import (
    ALTERED,
    ATTACKED,
    BLOCKED,
    ENTERED,
    EVERY_SEAT,
    LOYALTY_USED,
    PREPARED,
    SICK,
    ContinuousEffect,
    Floating,
    Item,
    Link,
    Permit,
)
from kg.duel.places import BATTLEFIELD, FIRST_MAIN, HAND, HIDDEN_ZONES, LIBRARY, NOBODY
from kg.duel.rules.casting import stack_spell
from kg.duel.rules.priority import advance
from kg.duel.rules.turn import begin_step_of_turn
from kg.duel.rules.zones import place
from kg.duel.sets.registry import definition_of
from kg.duel.state import ALWAYS
from kg.duel.targets import Mode
from kg.duel.traits import IS_TOKEN, LOYALTY
from kg.errors import RefusedError
from kg.mana.colours import mask_of


class Position:
    """A position being built. Nothing triggers while it is, and `start` turns it into a game.

    Adding returns the new object's id, for use in later calls. The players are the ids from 0, one for
    each total in `life`.
    """

    def __init__(
        self,
        *,
        turn: int = 3,
        active: int = 0,
        step: int = FIRST_MAIN,
        life: Sequence[int] = (20, 20),
        seed: int = 0,
    ) -> None:
        self.game = game = Game(seed, ALWAYS, log=True, seats=len(life))
        game.turn, game.active, game.step = turn, active, step
        for player, total in zip(game.players, life, strict=True):
            player.life = total
        for back in range(turn):
            game.players[(active - back) % len(life)].turns += 1

    def add(self, seat: int, zone: str, card: str | Definition, *, known_to: Iterable[int] = ()) -> int:
        """Put a card in a hand, graveyard or exile, or an emblem in the command zone, or a card under the
        library so far. `known_to` are the seats that know a hidden card, besides a hand's owner."""
        known = sum({1 << one for one in known_to} | ({1 << seat} if zone == HAND else set()))
        obj = place(self.game, _defined(card), seat, zone, known if zone in HIDDEN_ZONES else EVERY_SEAT)
        if zone == LIBRARY:
            library = self.game.players[seat].library
            library.insert(0, library.pop())
        return obj.id

    def add_unknown(self, seat: int, zone: str, count: int) -> None:
        """Put blanks in a hand or library, for `Game.redeal` to replace."""
        for _ in range(count):
            self.add(seat, zone, UNKNOWN)

    def permanent(
        self,
        seat: int,
        card: str | Definition,
        *,
        tapped: bool = False,
        counters: Mapping[str, int] | None = None,
        damage: int = 0,
        new: bool = False,
        sick: bool = False,
        prepared: bool = False,
        token: bool = False,
        loyalty_used: bool = False,
        chosen_colour: str = "",
        owner: int | None = None,
    ) -> int:
        """Put a permanent under a seat's control. `new` is one that entered this turn, and so is `sick` too.

        A planeswalker has its printed loyalty unless `counters` says otherwise. `token` is for a token
        copy of a card.
        """
        definition = _defined(card)
        obj = place(self.game, definition, seat, BATTLEFIELD)
        obj.owner = seat if owner is None else owner
        obj.tapped, obj.damage, obj.chosen = tapped, damage, mask_of(chosen_colour)
        obj.counters = {kind: n for kind, n in {LOYALTY: definition.loyalty, **(counters or {})}.items() if n}
        obj.types |= IS_TOKEN * token
        obj.status = (
            ALTERED | (SICK | ENTERED) * new | SICK * sick | PREPARED * prepared | LOYALTY_USED * loyalty_used
        )
        return obj.id

    def attach(self, attachment: int, host: int) -> None:
        self.game.live[attachment].attached = host

    def hold(self, source: int, exiled: int, *, returns: bool = True) -> None:
        """Say that a permanent exiled a card, which `returns` when the permanent leaves."""
        self.game.links += (Link(source, exiled, returns),)

    def permit(self, seat: int, card: int, *, turns: int = 0) -> None:
        """Let a seat play an exiled card, for this turn and so many more."""
        self.game.permits += (Permit(card, seat, self.game.turn + turns),)

    def change(self, permanent: int, change: Change, *, turns: int = 0) -> None:
        """Put a continuous effect such as `Boost(2, 2)` on a permanent, this turn and `turns` more."""
        game = self.game
        game.effects += tuple(
            ContinuousEffect(game.new_id(), part, (permanent,), game.turn + turns) for part in change.parts
        )

    def count(self, seat: int, key: str, amount: int = 1) -> None:
        """Say what a seat has done this turn, by a key of `tallies`, such as LANDS_PLAYED."""
        self.game.count(seat, key, amount)

    def float_mana(self, seat: int, kinds: str) -> None:
        self.game.players[seat].pool += tuple(Floating(mask_of(kind)) for kind in kinds)

    def attack(self, attacker: int, defender: int | None = None, *, blocked: bool = False) -> None:
        """Make a creature attack the other player, or the planeswalker given. This doesn't tap it."""
        obj = self.game.live[attacker]
        obj.attacking = self.game.next_seat(obj.controller) if defender is None else defender
        obj.status |= ATTACKED | BLOCKED * blocked

    def block(self, blocker: int, attacker: int) -> None:
        self.game.live[blocker].blocking = attacker
        self.game.live[attacker].status |= BLOCKED

    def spell(
        self,
        seat: int,
        card: str | Definition,
        targets: Sequence[Sequence[int]] = (),
        *,
        mode: int = 0,
        x: int = 0,
    ) -> int:
        """Put a spell on top of the stack, with the ids chosen for each target of its mode."""
        definition = _defined(card)
        item = Item(seat, NOBODY, definition)
        item.zone, item.way = HAND, NORMALLY
        _aim(item, definition.modes[mode], targets, x)
        return stack_spell(self.game, item, seat).id

    def ability(
        self,
        source: int,
        ability: Activated | Triggered,
        targets: Sequence[Sequence[int]] = (),
        *,
        mode: int = 0,
        x: int = 0,
        subjects: Sequence[int] = (),
    ) -> int:
        """Put an ability of an object on top of the stack. `subjects` are what triggered it."""
        obj = self.game.live[source]
        item = Item(obj.controller, source, obj.face, ability)
        item.id, item.subjects = self.game.new_id(), tuple(subjects)
        _aim(item, ability.modes[mode], targets, x)
        self.game.stack.append(item)
        return item.id

    def start(self, *, priority: int | None = None, begin_step: bool = False, stops: int = ALWAYS) -> Game:
        """A game from this position, with the active player or the seat given about to get priority.

        With `begin_step` the step starts from its beginning instead: its abilities trigger, a card is
        drawn, attackers or blockers are declared. By default the game stops at every priority; its
        `stops` can be changed at any time.
        """
        game = self.game.copy(log=True)
        game.stops, game.dirty = stops, True
        game.holder = game.active if priority is None else priority
        game.passed = (game.holder - (game.stack[-1].controller if game.stack else game.active)) % len(
            game.seats
        )
        if begin_step:
            game.then(begin_step_of_turn, game.step)
        advance(game)
        return game


def _defined(card: str | Definition) -> Definition:
    return definition_of(card) if isinstance(card, str) else card


def _aim(item: Item, mode: Mode, targets: Sequence[Sequence[int]], x: int) -> None:
    if len(targets) != len(mode.targets):
        raise RefusedError(f"{item.card.name} has {len(mode.targets)} targets to fill, not {len(targets)}.")
    item.mode, item.targets, item.x = mode, tuple(map(tuple, targets)), x
