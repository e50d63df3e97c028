"""A position in one line, and verbs to play it with.

    board = Board("hand: Last Gasp; mana: BB | field: 2 Cadet[tapped +1/+1=2]; life: 3")
    board.play("Last Gasp", "Cadet")

`|` parts you (seat 0) from the opponent, `;` parts a seat's sections and `,` parts cards. The sections are
`hand`, `field`, `graveyard`, `exile`, `library` (top first; twenty Plains if not given), `emblems`,
`sideboard`, `life`, and `mana`, which is a basic land for each letter. A card is a name without commas, or
any start of one that fits one card, after an optional count. A permanent takes marks in brackets: `tapped`,
`new`, `prepared`, `token`, `attacking`, `damage=2`, `colour=G`, `on=Cadet` (with `_` for spaces), and
counters such as `+1/+1=2` or `loyalty=5`.

The verbs take the answers to the questions that follow, in order: a card's name, with `my ` or `their ` in
front if need be; `you`, `opponent`, `third` or `fourth` for a seat;
 `yes`, `no` or `done`; a number for a mode, an X or an
additional cost, counting from 0; or some words of an option's label. A target that is the only one needn't be
given. A question with no answer, or an answer with no question, fails the test.
"""

import re
from functools import cache

from kg.duel.decision import ACTIVATE, ATTACK, BLOCK, DIVIDE_DAMAGE, ORDER, PASSING, PICK, PRIORITY, WAY
from kg.duel.declaring import declare
from kg.duel.places import BATTLEFIELD, COMMAND, LIBRARY, MOST_SEATS, NOBODY
from kg.duel.position import Position
from kg.duel.rules.plays import legal_plays
from kg.duel.sets.registry import card_set, definition_of, set_codes
from kg.duel.state import ALWAYS
from kg.mana.colours import BASIC_TYPE

_CARD = re.compile(r"(?:(\d+) )?([^\[]+)(?:\[(.*)\])?")
_BASICS = dict(zip("WUBRG", BASIC_TYPE, strict=True))
_PLAYERS = {"you": 0, "opponent": 1, "third": 2, "fourth": 3}


COMPILED = {}  # the definitions that `tests.duel.lowering.text_board` has made from text, by name


def full_name(short):
    plain = short.replace(",", "").strip()
    return next((name for name in COMPILED if name.replace(",", "") == plain), None) or _written_name(short)


def _defined(short):
    return COMPILED.get(full_name(short)) or definition_of(full_name(short))


@cache
def _written_name(short):
    """The one defined name that is, or starts with, these words."""
    wanted = short.replace(",", "").strip()
    for code in set_codes():
        names = {name.replace(",", ""): name for name in card_set(code).by_name}
        if wanted in names:
            return names[wanted]
        fitting = [
            name for plain, name in names.items() if plain.startswith(wanted) and not name.endswith("Emblem")
        ]
        if fitting:
            assert len(fitting) == 1, f"{short} could be any of {fitting}"
            return fitting[0]
    raise AssertionError(f"No card is called {short}")


class Board:
    """A game that stops at every priority. `position` goes to `Position`: `step`, `active`, `turn`."""

    def __init__(self, line, *, begin_step=False, priority=None, stops=ALWAYS, **position):
        sides = line.split("|") if "|" in line else [line, ""]
        builder = Position(**{"life": (20,) * len(sides), **position})
        hosts = []
        for seat, side in enumerate(sides):
            sections = dict(map(str.strip, part.split(":", 1)) for part in side.split(";") if part.strip())
            for section, text in {"library": "20 Plains", **sections}.items():
                hosts += _build(builder, seat, section, text)
        self.game = builder.game
        for attachment, host in hosts:
            builder.attach(attachment, self.card(host.replace("_", " ")).id)
        self.game = builder.start(begin_step=begin_step, priority=priority, stops=stops)
        self._answers = []

    def cards(self, name, zone=BATTLEFIELD):
        """The objects of this name in a zone, yours first."""
        seats, name = _whose(name)
        players = [player for seat, player in enumerate(self.game.players) if seat in seats]
        return [obj for player in players for obj in player.zone(zone) if obj.name == full_name(name)]

    def card(self, name, zone=BATTLEFIELD):
        found = self.cards(name, zone)
        assert found, f"There is no {name} in the {zone}"
        return found[0]

    def has(self, name, zone=BATTLEFIELD):
        return bool(self.cards(name, zone))

    def names(self, zone=BATTLEFIELD, seat=0):
        """The names in a zone: a library's from the top, and any other's sorted."""
        names = [obj.name for obj in self.game.players[seat].zone(zone)]
        return names[::-1] if zone == LIBRARY else sorted(names)

    def size(self, name):
        creature = self.card(name)
        return creature.power, creature.toughness

    @property
    def life(self):
        return tuple(player.life for player in self.game.players)

    @property
    def offered(self):
        """The label of each pending option."""
        return [option.label(self.game.decision.seat) for option in self.game.decision.options]

    def can(self, name, kind=None, *, seat=0):
        """The options that a seat would have for a card, if it had priority now."""
        plays = legal_plays(self.game, seat)
        return [option for option in plays if option.name == full_name(name) and kind in (None, option.kind)]

    def play(self, name, *answers, seat=0, way=None, resolve=True):
        """Play a land or cast a spell, then unless told not to, resolve the whole stack."""
        options = [
            option
            for option in self._plays(name, seat)
            if option.kind != ACTIVATE and way in (None, option.index)
        ]
        assert options, f"{name} can't be played: {self.offered}"
        return self._take(options[0], answers, resolve)

    def use(self, name, *answers, seat=0, ability=None, resolve=True):
        """Activate an ability: the first that can be, or the one at this index, or with these words in it."""
        options = [
            option
            for option in self._plays(name, seat)
            if option.kind == ACTIVATE
            and (
                ability in (None, option.index)
                or (isinstance(ability, str) and ability in option.label(seat))
            )
        ]
        assert options, f"{name} can't be activated: {self.offered}"
        return self._take(options[0], answers, resolve)

    def resolve(self, *answers):
        """Both players pass until the stack is empty."""
        return self._run(answers, lambda: not self.game.stack)

    def to(self, step, *answers):
        """Pass, with no new attack or block, until the next such step has begun and its stack is empty."""
        game, start = self.game, (self.game.turn, self.game.step)
        return self._run(answers, lambda: game.step == step and (game.turn, step) != start and not game.stack)

    def attack(self, *attackers, at=None, answers=()):
        """Go to this turn's combat and attack the player, or the planeswalker `at`. Stops before blocks."""
        self._run(answers, lambda: False, stop_at=ATTACK, finish=False)
        game = self.game
        defender = _PLAYERS[at] if at in _PLAYERS else self.card(at).id if at else game.next_seat(game.active)
        declare(game, dict.fromkeys(self._ids(attackers, game.active), defender))
        return self.resolve(*self._answers)

    def block(self, *blocks, answers=()):
        """Block with each `(blocker, attacker)`. Stops before damage, which `to(END_COMBAT)` deals."""
        game = self.game
        self._run((), lambda: False, stop_at=BLOCK)
        blockers = self._ids([blocker for blocker, _ in blocks], game.decision.seat)
        side = "their " if game.active else "my "
        attackers = [
            next(t.id for t in self.cards(side + name) if t.attacking != NOBODY) for _, name in blocks
        ]
        declare(game, dict(zip(blockers, attackers, strict=True)))
        return self.resolve(*answers)

    def _ids(self, names, seat):
        """A different permanent for each name."""
        ids = []
        for name in names:
            ids.append(next(t.id for t in self.cards(name) if t.controller == seat and t.id not in ids))
        return ids

    def _plays(self, name, seat):
        for _ in self.game.seats[1:]:
            if self.game.decision.seat != seat:
                self.game.apply(PASSING)
        assert self.game.decision.seat == seat, f"Seat {seat} doesn't get priority"
        return [option for option in self.game.decision.options if option.name == full_name(name)]

    def _take(self, option, answers, resolve):
        self.game.apply(option)
        return self._run(answers, lambda: not (resolve and self.game.stack))

    def _run(self, answers, arrived, stop_at=None, finish=True):
        game, self._answers = self.game, list(answers)
        asked, turn = [], game.turn
        while (decision := game.decision) and decision.kind != stop_at:
            assert stop_at is None or game.turn == turn, f"There was no {stop_at} to declare"
            item = game.stack[-1] if decision.kind == PRIORITY and game.stack else decision.item
            self._drop_unasked(item, asked)
            if decision.kind == PRIORITY and arrived():
                break
            usual = decision.kind == DIVIDE_DAMAGE and decision.routine and self._answers[:1] != ["myself"]
            if usual or decision.kind in (PRIORITY, ORDER, ATTACK, BLOCK):
                game.choose(0)
                continue
            assert self._answers, f"No answer for “{decision.prompt}”: {self.offered}"
            option = self._match(decision, self._answers.pop(0))
            asked.append(option.object)
            game.apply(option)
        assert not (finish and self._answers), f"Nothing asked for {self._answers}"
        return self

    def _drop_unasked(self, item, asked):
        for one in item.all_targets if item else ():
            if one not in asked and self._answers and self._is(one, self._answers[0]):
                asked.append(one)
                self._answers.pop(0)

    def _is(self, one, answer):
        if not isinstance(answer, str) or one in self.game.seats or answer in _PLAYERS:
            return _PLAYERS.get(answer) == one
        seats, name = _whose(answer)
        obj = self.game.find(one)
        return (
            bool(obj)
            and obj.controller in seats
            and obj.name.replace(",", "").startswith(name.replace(",", ""))
        )

    def _match(self, decision, answer):
        for option in decision.options:
            if option.kind == PICK:
                fits = self._is(option.object, answer)
            elif option.kind == WAY:
                fits = option.index == answer or (
                    isinstance(answer, str) and answer.lower() in option.label(decision.seat).lower()
                )
            else:
                fits = option.kind == answer
            if fits:
                return option
        raise AssertionError(f"{answer!r} doesn't answer “{decision.prompt}”: {self.offered}")


def _whose(name):
    for prefix, seats in (("my ", (0,)), ("their ", (1, 2, 3))):
        if name.startswith(prefix):
            return seats, name.removeprefix(prefix)
    return range(MOST_SEATS), name


def _build(builder, seat, section, text):
    """Add one section. Gives each attachment with the name of what it is on."""
    player, hosts = builder.game.players[seat], []
    if section == "life":
        player.life = int(text)
        return hosts
    if section == "mana":
        section, text = "field", ",".join(_BASICS[letter] for letter in text)
    for entry in filter(None, map(str.strip, text.split(","))):
        count, name, marks = _CARD.fullmatch(entry).groups("")
        for _ in range(int(count or 1)):
            if section == "field":
                hosts += _add_permanent(builder, seat, _defined(name), marks.split())
            elif section == "sideboard":
                player.sideboard += (_defined(name),)
            else:
                builder.add(seat, COMMAND if section == "emblems" else section, _defined(name))
    return hosts


def _add_permanent(builder, seat, name, marks):
    values = dict(mark.split("=") for mark in marks if "=" in mark)
    flags = {mark: True for mark in marks if "=" not in mark}
    host, attacking = values.pop("on", None), flags.pop("attacking", False)
    damage, colour = int(values.pop("damage", 0)), values.pop("colour", "")
    counters = {kind: int(count) for kind, count in values.items()}
    one = builder.permanent(seat, name, counters=counters, damage=damage, chosen_colour=colour, **flags)
    if attacking:
        builder.attack(one)
    return [(one, host)] if host else []
