"""The parts of a text box that a permanent has only at some level: Classes, levelers and Spacecraft."""

import re
from collections.abc import Sequence

from kg.cards.card import Face
from kg.duel.abilities import Activated, Price, Static
from kg.duel.language import Ability, Condition
from kg.duel.lowering.casting.activated_keywords import CHARGE, LEVEL
from kg.duel.lowering.casting.faces import gated
from kg.duel.objects import LEVEL_2, LEVEL_3
from kg.duel.traits import IS_CREATURE
from kg.duel.vocabulary.amounts import StatOf
from kg.duel.vocabulary.changes import AlsoIs, BaseSize
from kg.duel.vocabulary.conditions import AllOf, AtLeast, Compares, Not, SelfIs
from kg.duel.vocabulary.refs import SELF
from kg.duel.vocabulary.sides import Designate

_CLASS_LEVEL = re.compile(r"((?:\{(?:\d+|[WUBRGC](?:/[WUBRG])?)\})+): Level ([23])")
_LEVELS = re.compile(r"LEVEL (\d+)(?:-(\d+)|\+)")
_SIZE = re.compile(r"(\d+)/(\d+)")
_STATION = re.compile(r"^(\d+)\+ \| (.*)", re.MULTILINE)
_AT_LEVEL = {2: SelfIs(LEVEL_2, "~ has reached level 2"), 3: SelfIs(LEVEL_3, "~ has reached level 3")}


class Levels:
    """Follows a face's lines down, and knows which level each is under."""

    def __init__(self, face: Face) -> None:
        self._face = face
        self._during: Condition | None = None

    def opened_by(self, line: str) -> tuple[list[Ability | int], str]:
        """The abilities of any level symbol that a line starts with, and the rest of the line."""
        face = self._face
        if face.has_type("Class") and (found := _CLASS_LEVEL.fullmatch(line)):
            return [self._class_level(found[1], int(found[2]))], ""
        if "Level up" in face.text and (found := _LEVELS.fullmatch(line)):  # 711.2
            counters = StatOf(LEVEL, SELF)
            least = AtLeast(counters, int(found[1]))
            self._during = AllOf((least, Compares(counters, "le", int(found[2])))) if found[2] else least
            return [], ""
        if self._during and "Level up" in face.text and (found := _SIZE.fullmatch(line)):
            return [Static(SELF, BaseSize(int(found[1]), int(found[2])), self._during)], ""
        if "Station" in face.text and (found := _STATION.match(line)):  # 721.2
            self._during = AtLeast(StatOf(CHARGE, SELF), int(found[1]))
            is_last = found[1] == _STATION.findall(face.text)[-1][0]
            creature: list[Ability | int] = [Static(SELF, AlsoIs(IS_CREATURE), self._during)]
            return creature if is_last and face.power else [], line[found.start(2) :]
        return [], line

    def _class_level(self, mana: str, level: int) -> Activated:
        """716.2a"""
        self._during = _AT_LEVEL[level]
        below = Not(self._during, f"~ is level {level - 1}")
        only_if = AllOf((_AT_LEVEL[2], below)) if level > 2 else below
        effect = Designate(SELF, LEVEL_3 if level > 2 else LEVEL_2, f"level {level}")
        return Activated(Price(mana), effect, sorcery=True, only_if=only_if)

    def gated(self, abilities: Sequence[Ability | int]) -> list[Ability | int]:
        during = self._during
        return [gated(ability, during) if during else ability for ability in abilities]
