"""What triggered abilities trigger on."""

from kg.oracle.grammar import reads, words
from kg.oracle.tree import Moment, Objects, Players, Trigger

words(
    "step",
    {
        "upkeep(s)": "upkeep",
        "draw step(s)": "draw step",
        "(first|precombat) main phase(s)": "first main phase",
        "(second|postcombat) main phase(s)": "second main phase",
        "combat": "beginning of combat",
        "end step(s)": "end step",
    },
)
words(
    "verb",
    {
        "enter(s) [the battlefield]": "enters",
        "die(s)": "dies",
        "is put into a graveyard from the battlefield": "dies",
        "leave(s) the battlefield": "leaves",
        "attack(s)": "attacks",
        "block(s)": "blocks",
        "become(s) tapped": "becomes tapped",
        "deal(s) combat damage to a player": "hits a player",
    },
)


@reads("{subjects,or} {verbs:verb,or}")
class Happens(Trigger):
    subjects: tuple[Objects, ...]
    verbs: tuple[str, ...]


@reads("{who} cast(s) {what}")
class Casts(Trigger):
    who: Players
    what: Objects


@reads(
    "the beginning of ({whose:possessive}|each|the) {step:step}",
    "the beginning of {step:step} on {whose:possessive} turn",
)
class StepBegins(Moment):
    step: str
    whose: Players | None = None
