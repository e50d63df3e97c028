"""Happenings: what triggered abilities wait for, and in the past tense what conditions ask about."""

from kg.oracle.grammar import reads, words
from kg.oracle.phrases.nouns import Description, Kind
from kg.oracle.phrases.numbers import Quantity
from kg.oracle.phrases.refs import ThatPlayer, You
from kg.oracle.tree import Condition, Moment, Node, Objects, Players, Ref, Trigger

IS = "(is|are|was|were|been)"
_DAMAGE = "[{amount}] [combat <kind=combat>|noncombat <kind=noncombat>] damage"

words(
    "step",
    {
        "upkeep(s)": "upkeep",
        "draw step(s)": "draw step",
        "(first|precombat) main phase(s)": "first main phase",
        "(second|postcombat) main phase(s)": "second main phase",
        "main phases": "main phase",
        "combat": "beginning of combat",
        "end step(s)": "end step",
    },
)


@reads(
    "({whose:possessive}|a|an|one or more) {zone:zone}",
    "graveyards <zone=graveyard>",
    "graveyards and/or the battlefield <zone=graveyard> <or_battlefield>",
    "hand <zone=hand>",
    "exile <zone=exile>",
    "the battlefield <zone=battlefield>",
    "anywhere",
    "anywhere other than ({whose:possessive} {zone:zone}|the battlefield <zone=battlefield>) <elsewhere>",
)
class Zone(Node):
    """With no `zone`, any."""

    zone: str = ""
    whose: Players | None = None
    elsewhere: bool = False
    or_battlefield: bool = False


@reads("a spell [{who} control(s)] <kind=spell>", weight=0.5)
@reads(
    "(an ability <kind=ability>|a spell or ability) [{who} control(s)]",
    "(a|an) {spell:kinds} [{who} control(s)] <kind=spell>",
)
class Targeter(Node):
    spell: tuple[Kind, ...] = ()
    kind: str = ""
    who: Players | None = None


@reads(
    "enter(s)|entered [the battlefield] [under {whose:possessive} control] [from {origin}] "
    "[tapped <kind=tapped>|untapped <kind=untapped>] <event=enter>",
    "die(s)|died [under {whose:possessive} control] <event=die>",
    "leave(s)|left the battlefield [under {whose:possessive} control] <event=leave>",
    "leave(s) the battlefield without dying <event=leave> <kind=alive>",
    "(is|are) returned to {goal} <event=move> <kind=from the battlefield>",
    "leave(s)|left {origin} <event=move>",
    f"{IS} put into {{goal}} [from {{origin}}] <event=move>",
    f"{IS} (sacrificed <event=sacrifice>|milled <event=mill>|discarded <event=discard>|cast <event=cast>)",
    "attack(s)|attacked [{to,or}|alone <kind=alone>] <event=attack>",
    "attacks and isn't blocked <event=go unblocked>",
    "block(s)|blocked [{to}] <event=block>",
    "become(s)|became blocked [by {to}] <event=be blocked>",
    "become(s) (tapped <event=tap>|untapped <event=untap>|attached to {to} <event=attach>)",
    f"deal(s)|dealt {_DAMAGE} [to {{to,or}}] <event=damage>",
    f"{IS} dealt {_DAMAGE} [by {{what}}] <event=be damaged>",
    "become(s) the target of {targeter} <event=be targeted>",
    "cast(s) {what} <event=cast>",
    "play(s)|played {what} <event=play>",
    "draw(s)|drew|drawn {what} <event=draw>",
    "draw(s) a card except the first one they draw in each of their draw steps <event=draw> <kind=extra>",
    "discard(s)|discarded {what} <event=discard>",
    "sacrifice(s)|sacrificed {what} <event=sacrifice>",
    "mill(s)|milled {what} <event=mill>",
    "create(s)|created {what} <event=create>",
    "attack(s)|attacked [{to}] with {what} <event=attack>",
    "(gain(s)|gained) [{amount}] life <event=gain life>",
    "(lose(s)|lost) [{amount}] life <event=lose life>",
    "(scry|scries|scried) <event=scry>",
    "(surveil(s)|surveilled) <event=surveil>",
    "commit(s)|committed a crime <event=commit a crime>",
    "search(es)|searched (your|their) library <event=search> <kind=own>",
    "shuffle(s) (your|their) library <event=shuffle>",
    "put(s) (a|one or more <batch>) [{kind:counter}] counter(s) on {what} <event=put counters>",
    "activate(s)|activated a loyalty ability [of {what}] <event=activate loyalty>",
    "activate(s)|activated an ability of {what} that isn't a mana ability <event=activate>",
    "activate(s)|activated an ability that isn't a mana ability <event=activate>",
    "complete(s) a dungeon <event=complete a dungeon>",
    "become(s) the monarch <event=become the monarch>",
)
class Deed(Node):
    """A happening, from its verb on. `what` is the verb's object, and `to` who or what it is done to."""

    event: str
    what: Objects | None = None
    to: tuple[Ref, ...] = ()
    origin: Zone | None = None
    goal: Zone | None = None
    whose: Players | None = None  # who controlled the subject
    kind: str = ""
    amount: Quantity | None = None
    targeter: Targeter | None = None
    batch: bool = False


@reads("{verb:first_verb} or {deed}", rule="deeds")
def _sharing_object(verb: str, deed: Deed) -> tuple[Deed, ...]:
    """ "Gain or lose life", "blocks or becomes blocked by a creature"."""
    return deed.but(event=verb), deed


words(
    "first_verb",
    {"(gain(s)|gained)": "gain life", "cast(s)": "cast", "create(s)": "create", "cycle(s)": "cycle"},
)


@reads("block(s) or become(s) blocked by {to}", rule="deeds", weight=0.5)
def _either_block(to: Objects) -> tuple[Deed, ...]:
    return Deed(event="block", to=(to,)), Deed(event="be blocked", to=(to,))


@reads("{deeds,or}", rule="deeds", weight=0)
def _deeds(deeds: tuple[Deed, ...]) -> tuple[Deed, ...]:
    return deeds


@reads(
    "(your|their) {nth:ordinal} {what} (each turn|in a turn|during {turn:possessive} turn|during each of "
    "{turn:possessive} turns)"
)
class Nth(Objects):
    """ "Your second spell each turn"."""

    nth: int
    what: Description
    turn: Players | None = None


@reads(
    "during {turn:possessive} turn",
    "during each of your turns <yours>",
    "during combat <in_combat>",
    "during your main phase <yours> <in_main>",
    "for the first time (each turn|during each of your turns <yours>) <first>",
    "while {condition}",
    "while saddled <saddled>",
)
class Timing(Node):
    turn: Players | None = None
    condition: Condition | None = None
    yours: bool = False
    first: bool = False
    in_combat: bool = False
    in_main: bool = False
    saddled: bool = False


words("doer", {"you've": You(), "they've": ThatPlayer(pronoun=True)})


@reads("{who}", rule="doer", weight=0)
def _doer(who: Ref) -> Ref:
    return who


@reads("({subjects:doer,or}|{subjects:This} and/or {subjects:Some}) [has|have|each] {deeds:deeds} [{timing}]")
class Happens(Trigger):
    """Any of `subjects` does any of `deeds`."""

    subjects: tuple[Ref, ...]
    deeds: tuple[Deed, ...]
    timing: Timing | None = None


@reads(f"you're dealt {_DAMAGE}")
def _you_are_dealt(kind: str = "", amount: Quantity | None = None) -> Happens:
    return Happens(subjects=(You(),), deeds=(Deed(event="be damaged", kind=kind, amount=amount),))


@reads("(a|one or more <batch>) [{kind:counter}] counter(s) (is|are) put on {what} [{timing}]")
def _counters_put(
    what: Objects, kind: str = "", batch: bool = False, timing: Timing | None = None
) -> Happens:
    return Happens(
        subjects=(), deeds=(Deed(event="put counters", what=what, kind=kind, batch=batch),), timing=timing
    )


@reads("{first:Happens} or {second:Happens}", weight=2)
class EitherHappens(Trigger):
    first: Happens
    second: Happens


@reads("{what:This} and {others:Some} attack")
class AttacksWith(Trigger):
    what: Objects
    others: Objects


@reads(
    "{condition:Controls}",
    "{condition:ThereIs}",
    "{condition:ThereAre}",
    "{condition:HasLife}",
    "{condition:Is}",
)
class StateIs(Trigger):
    """A state trigger (603.8)."""

    condition: Condition


@reads("day becomes night or night becomes day")
class DaytimeChanges(Trigger):
    pass


@reads(
    "the beginning of ({whose:possessive}|each|the|each of your <yours>) {step:step}",
    "the beginning of {step:step} on {whose:possessive} turn",
    "the beginning of the {step:step} of {whose}",
    "[the] end of combat [on your turn <yours>] <step=end of combat>",
)
class StepBegins(Moment):
    step: str
    whose: Players | None = None
    yours: bool = False
