"""A board whose outcome is written in the same one-line notation as its start.

    Scene("hand: Last Gasp; mana: BB | field: Beast").play("Last Gasp").shows("hand: | field: Beast[1/1]")

Each section that `shows` names must hold just those cards, and a life total that it doesn't name must be as
it began. `field` leaves out basic lands, which are in `lands`; `top` is the top of the library; `pool` is
floating mana. A permanent has every mark that applies: `tapped`, `prepared`, `damage=2`, `on=Cadet`, its
counters, a size such as `4/4` if that isn't its printed size with its counters, and each keyword gained or
(`-flying`) lost.
"""

import re

from kg.duel.decision import ATTACK, BLOCK, PASSING
from kg.duel.objects import PREPARED
from kg.duel.places import ATTACKERS, END_COMBAT, LIBRARY, NOBODY
from kg.duel.traits import IS_BASIC, IS_CREATURE, KEYWORD_NAMES, MINUS, PLUS, names_of
from kg.mana.colours import letters
from tests.duel.board import Board, full_name

_ENTRY = re.compile(r"(?:(\d+) )?([^\[]+)(?:\[(.*)\])?")


def start_of_test_name(card):
    return "test_" + re.sub(r"\W+", "_", card.lower().replace("'", "")) + "_"


def sections_of(line):
    """Each `(seat, section, text)` of a line."""
    for seat, side in enumerate(line.split("|")):
        for part in filter(str.strip, side.split(";")):
            section, text = map(str.strip, part.split(":", 1))
            yield seat, section, text


def entries_of(text):
    """Each card of a section, as its full name and its marks."""
    found = (_ENTRY.fullmatch(entry.strip()).groups("") for entry in text.split(",") if entry.strip())
    return [(full_name(name), sorted(marks.split())) for n, name, marks in found for _ in range(int(n or 1))]


def assert_shown(scene, line):
    """Hold a line against anything with `life`, `first_life`, `pool`, `names` and `permanents`."""
    life = list(scene.first_life)
    for seat, section, text in sections_of(line):
        if section == "life":
            life[seat] = int(text)
            continue
        if section == "pool":
            seen, wanted = sorted(scene.pool(seat)), sorted(text)
        elif section in ("field", "lands"):
            seen, wanted = sorted(scene.permanents(seat, basic=section == "lands")), sorted(entries_of(text))
        else:
            wanted = [name for name, _ in entries_of(text)]
            seen = (
                scene.names(LIBRARY, seat)[: len(wanted)] if section == "top" else scene.names(section, seat)
            )
            wanted = wanted if section in ("top", LIBRARY) else sorted(wanted)
        assert seen == wanted, f"Seat {seat}'s {section} is {seen}, not {wanted}"
    assert list(scene.life) == life, f"Life is {list(scene.life)}, not {life}"


class Scene(Board):
    def __init__(self, line, **position):
        super().__init__(line, **position)
        self.first_life = self.life

    @property
    def winner(self):
        return self.game.winner

    def shows(self, line):
        assert_shown(self, line)
        return self

    def allows(self, name, ability="", *, seat=0):
        """Whether a seat could play a card, or use an ability of it with these words, given priority now."""
        return any(ability in option.label(seat) for option in self.can(name, seat=seat))

    def hit(self, *attackers, answers=()):
        """Attack the player, with no block, to the end of combat."""
        return self.attack(*attackers).to(END_COMBAT, *answers)

    def play_from(self, zone, name):
        return self._take(next(option for option in self._plays(name, 0) if option.zone == zone), (), True)

    def answer(self, *answers):
        """Answer the pending questions, and resolve nothing."""
        return self._run(answers, lambda: True)

    def step(self):
        """Both players pass once, so that the top of the stack resolves."""
        self.game.apply(PASSING)
        self.game.apply(PASSING)
        return self

    def may_attack(self):
        """Go on to this turn's combat: whether any creature is offered an attack."""
        self._run((), lambda: self.game.step > ATTACKERS, stop_at=ATTACK)
        return self.game.decision.kind == ATTACK

    def may_block(self):
        """After an attack, go on to the blocks: whether any creature is offered one."""
        self._run((), lambda: self.game.step != ATTACKERS, stop_at=BLOCK)
        return self.game.decision.kind == BLOCK

    def pool(self, seat):
        return [letters(mana.kinds) for mana in self.game.players[seat].pool]

    def permanents(self, seat, basic):
        objects = self.game.players[seat].battlefield
        return [(t.name, sorted(self._marks(t))) for t in objects if bool(t.types & IS_BASIC) == basic]

    def _marks(self, obj):
        face, counters = obj.face, obj.counters
        marks = [f"{kind}={count}" for kind, count in counters.items() if count]
        marks += ["tapped"] * obj.tapped + ["prepared"] * bool(obj.status & PREPARED)
        marks += [f"damage={obj.damage}"] * bool(obj.damage)
        if obj.attached != NOBODY:
            marks.append("on=" + re.split("[ ,]", self.game.live[obj.attached].name)[0])
        growth = counters.get(PLUS, 0) - counters.get(MINUS, 0)
        size = (obj.power, obj.toughness)
        if obj.types & IS_CREATURE and size != (face.power + growth, face.toughness + growth):
            marks.append(f"{obj.power}/{obj.toughness}")
        marks += names_of(obj.keywords & ~face.keywords, KEYWORD_NAMES)
        marks += [f"-{name}" for name in names_of(face.keywords & ~obj.keywords, KEYWORD_NAMES)]
        return [mark.replace(" ", "_") for mark in marks]
