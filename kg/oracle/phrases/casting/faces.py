"""Turning cards over, chapters, levels and other designations."""

from kg.oracle.grammar import reads, words
from kg.oracle.phrases.triggers import Deed
from kg.oracle.phrases.zones import Manner
from kg.oracle.tree import Ability, Action, Condition, Instruction, Objects, Statement, Trigger

words("numeral", {numeral: number for number, numeral in enumerate(["i", "ii", "iii", "iv", "v", "vi"], 1)})


@reads("{chapters:numeral,} — [{label:flavour}] {instruction}")
class Chapter(Ability):
    chapters: tuple[int, ...]
    instruction: Instruction
    label: str = ""
    for_grammar = ("label",)


@reads("to solve — {condition}.")
class ToSolve(Ability):
    condition: Condition


@reads("solved — {ability}")
class Solved(Ability):
    ability: Ability


@reads("(transform|convert) {what}")
class Transform(Action):
    what: Objects


@reads("[and] (transformed|converted)")
class EntersTransformed(Manner):
    pass


@reads("turn {what} face up")
class TurnFaceUp(Action):
    what: Objects


@reads("(manifest(s)|cloak(s) <cloak>) {what}")
class Manifest(Action):
    what: Objects
    cloak: bool = False


@reads("manifest(s) dread")
class ManifestDread(Action):
    pass


@reads("~ enters prepared.", weight=0.25)
class EntersPrepared(Ability):
    pass


@reads("{what:subject} become(s) (prepared <status=prepared>|unprepared <status=unprepared>)", weight=0.5)
@reads("{what:subject} become(s) saddled until end of turn <status=saddled>", weight=0.5)
class BecomesSo(Statement):
    what: Objects
    status: str


@reads("{what:it_is} (prepared <status=prepared>|saddled <status=saddled>|solved <status=solved>)")
@reads(
    "{what:Pronoun} isn't (prepared <status=prepared>|saddled <status=saddled>|solved <status=solved>) "
    "<negated>"
)
class IsSo(Condition):
    what: Objects
    status: str
    negated: bool = False


reads(
    "transform(s) [into ~] <event=transform>",
    "(is|are) turned face up <event=turn face up>",
    "turn(s) {what} face up <event=turn face up>",
    "become(s) plotted <event=become plotted>",
    "become(s) saddled <event=be designated> <kind=saddled>",
    "become(s) level (2 <kind=level 2>|3 <kind=level 3>) <event=be designated>",
    "fully unlock(s) {what} <event=fully unlock>",
)(Deed)


@reads("you unlock this door")
class UnlocksDoor(Trigger):
    pass
