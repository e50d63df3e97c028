"""Modes, countering and copying spells, and leave to play cards."""

from collections.abc import Iterator

from kg.oracle.grammar import reads, terminal, words
from kg.oracle.phrases.nouns import Description
from kg.oracle.phrases.numbers import Quantity
from kg.oracle.phrases.sentences import Paragraph, Reflexive, Step
from kg.oracle.phrases.zones import Counters
from kg.oracle.tokens import Tokens
from kg.oracle.tree import (
    Action,
    Condition,
    Count,
    Duration,
    Each,
    Instruction,
    Node,
    Objects,
    Players,
    Pronoun,
    Qualifier,
    Ref,
    Statement,
)

_SMALL_WORDS = frozenset(
    ["of", "the", "a", "an", "to", "in", "and", "for", "on", "from", "with", "at", "by", "'s"]
)


@terminal("flavour")
def _flavour(tokens: Tokens, at: int) -> Iterator[tuple[int, str]]:
    """A flavour word and its dash, before a mode or a chapter's text (207.2d)."""
    for end in range(at, min(at + 9, len(tokens.words))):
        word = tokens.written[end]
        if word == "—" and end > at:
            yield end + 1, tokens.text(at, end)
        if not (word[0].isupper() or word in "~!?,.'" or (end > at and word in _SMALL_WORDS)):
            return


@terminal("pawprints")
def _pawprints(tokens: Tokens, at: int) -> Iterator[tuple[int, int]]:
    end = at
    while tokens.words[end : end + 1] == ("{p}",):
        end += 1
    if end > at:
        yield end, end - at


@reads(
    "• [{label:flavour}] [{mana:mana} —] {text} [x can't be 0. <least_x>]",
    "+ {mana:mana} — {text}",
    "{weight:pawprints} — {text}",
)
class Bullet(Node):
    text: Paragraph
    label: str = ""
    for_grammar = ("label",)
    mana: str = ""
    weight: int = 0
    least_x: bool = False


words("so_many_modes", {"both": 2, "two": 2, "three": 3, "(any number|one or more)": 0})


@reads(
    "choose {least} [that hasn't been chosen <unchosen=ever> [this turn <unchosen=this turn>]] (—|.) "
    "{modes+}",
    "choose one or (both|more) — {modes+} <open>",
    "choose any number — {modes+} <open> <least=0>",
    "choose up to {most} — {modes+} <least=0>",
    "choose {least}. you may choose the same mode more than once. {modes+} <repeats>",
    "choose up to {most} [#P worth of modes]. you may choose the same mode more than once. {modes+} "
    "<repeats> <least=0>",
    "choose one. if {condition} [as you cast ~], (you may choose|choose <insists>) {most:so_many_modes} "
    "instead. {modes+}",
    "spree {modes+} <open>",
    "tiered {modes+}",
)
class Modal(Instruction):
    """With a condition and no `most`, any number may then be chosen."""

    modes: tuple[Bullet, ...]
    least: int = 1
    most: int = 0
    open: bool = False
    repeats: bool = False
    unchosen: str = ""
    condition: Condition | None = None
    insists: bool = False


@reads("{lead} when you do, {modal}", rule=Instruction)
def _reflexive_modes(lead: Paragraph, modal: Modal) -> Paragraph:
    return Paragraph(steps=(*lead.steps, Reflexive(body=Modes(modal=modal))))


class Modes(Step):
    """The whole of a reflexive ability."""

    modal: Modal


@reads("[activated <triggered=False>|triggered <activated=False>|activated or triggered] (ability|abilities)")
class KindOfAbility(Node):
    activated: bool = True
    triggered: bool = True


@reads("{kind:KindOfAbility}", "{kind:Description}", rule="on_stack", weight=0)
def _on_stack(kind: Node) -> Node:
    return kind


class TargetOnStack(Objects):
    """A target that may be an ability."""

    kinds: tuple[Node, ...]
    quantity: Quantity | None = None
    who: Players | None = None
    source: Objects | None = None
    qualifier: Qualifier | None = None


@reads(
    "[{quantity}] target {kinds:on_stack,or} [{who} control(s)] [from {source}] "
    "[{qualifier:OneTarget}|{qualifier:Targeting}]"
)
def _target_on_stack(
    kinds: tuple[Node, ...],
    quantity: Quantity | None = None,
    who: Players | None = None,
    source: Objects | None = None,
    qualifier: Qualifier | None = None,
) -> TargetOnStack | None:
    if any(isinstance(kind, KindOfAbility) for kind in kinds):
        return TargetOnStack(kinds=kinds, quantity=quantity, who=who, source=source, qualifier=qualifier)
    return None


@reads("with a single target")
class OneTarget(Qualifier):
    pass


@reads("{what:Pronoun} targets {targets,or}")
class ItTargets(Condition):
    what: Objects
    targets: tuple[Ref, ...]


@reads("counter {what}")
class Counter(Action):
    what: Objects


@reads(
    "{body}. if (that|the) spell is countered this way, (exile it <zone=exile>|put it into its owner 's hand "
    "<zone=hand>|put it on top of its owner 's library <zone=library>) instead of [putting it] into "
    "(its owner 's|that player 's) graveyard",
    weight=0.5,
)
class CounteredElsewhere(Step):
    body: Step
    zone: str


@reads(
    "(copy|copies) {what} [twice <twice>|{times} times|for each {each}] "
    "[(.|and) [you] may choose (new targets|a new target) for (the|that) (copy|copies) <new_targets>]"
)
class Copy(Action):
    what: Objects
    twice: bool = False
    times: Count | None = None
    each: Each | None = None
    new_targets: bool = False


@reads("choose new targets for {what}")
class NewTargets(Action):
    what: Objects


@reads("you may choose (new targets|a new target) for (the|that) (copy|copies)", weight=0)
class MayAimCopy(Statement):
    pass


@reads("the (copy|copies)", weight=1.5)
class TheCopy(Pronoun):
    pass


@reads("you (copy|don't copy <negated>) a spell this way")
class WasCopied(Condition):
    negated: bool = False


@reads("change (the|a <any_one>) target of {what} [to {to:This}]")
class ChangeTarget(Action):
    what: Objects
    to: Objects | None = None
    any_one: bool = False


@reads("for as long as (it|they|that card|those cards) remain(s) exiled")
class WhileExiled(Duration):
    pass


@reads("until your next end step")
class UntilYourEndStep(Duration):
    pass


_THEM = "(it|them|that spell|those spells|a spell this way|spells this way)"


@reads(
    f"you may spend mana as though it were mana of any (color|type <any_type>) to cast {_THEM}",
    f"mana of any type can be spent to cast {_THEM} <any_type>",
)
class AnyMana(Node):
    any_type: bool = False


_FREE = "without paying (its|their) mana cost(s) <free>"


@reads(
    f"{{who}} may (cast|play <lands>) {{what}} [{_FREE}] [{{duration}}] [([,] and|. if you cast a spell "
    f"this way,) {{any_mana}}]",
    f"{{who}} may (cast|play <lands>) {{what}} {{duration}} {_FREE}",
    weight=0.5,
)
class MayPlay(Statement):
    """With no duration, at once."""

    who: Players
    what: Objects
    lands: bool = False
    free: bool = False
    duration: Duration | None = None
    any_mana: AnyMana | None = None


@reads("during any turn you attacked with a|an {attacker}, {leave}")
class AfterAttacking(Statement):
    attacker: Description
    leave: MayPlay


@reads(
    f"you may (cast {{spells:of_spells}}|play lands and cast {{spells:of_spells}} <lands>) from among "
    f"{{pool}} "
    f"[{{duration}}] [{_FREE}] [[,] and {{any_mana}}]",
    weight=0,
)
class MayPlayAmong(Statement):
    """Any of them; with no duration, at once."""

    spells: Description
    pool: Objects
    lands: bool = False
    free: bool = False
    duration: Duration | None = None
    any_mana: AnyMana | None = None


@reads("that (creature|permanent) enters with {counters,and} on it")
class WillEnterWith(Statement):
    """Of the spell that was cast."""

    counters: tuple[Counters, ...]


@reads(
    "{who} may cast {quantity} {spells} (from among {pool}|from your (hand <zone=hand>|graveyard "
    "<zone=graveyard>)) "
    f"[{_FREE}]",
    "{who} may cast {quantity} {spells} (from among {pool}|from your (hand <zone=hand>|graveyard "
    "<zone=graveyard>)) "
    f"{{qualifier:WithStat}} {_FREE}",
    weight=0,
)
class MayCastAmong(Statement):
    who: Players
    quantity: Quantity
    spells: Description
    pool: Objects | None = None
    zone: str = ""
    qualifier: Qualifier | None = None
    free: bool = False


@reads(
    f"[you may] copy {{what}} (.|, then|and|. if you do,) you may cast the (copy|copies) [{_FREE}]",
    weight=0.5,
)
class CastCopy(Statement):
    what: Objects
    free: bool = False


@reads(
    "{what} gain(s) flashback until end of turn. the flashback cost is equal to (its|that card 's) mana cost",
    weight=0.5,
)
class GainsFlashback(Statement):
    what: Objects


@reads("discover(s) {amount}")
class Discover(Action):
    amount: Count


@reads("airbend {what}")
class Airbend(Action):
    what: Objects


@reads("{what} become(s) plotted", weight=0.5)
class BecomesPlotted(Statement):
    what: Objects


@reads("distribute {amount} {kind:counter} counters among {targets}")
class Distribute(Action):
    amount: Count
    kind: str
    targets: Objects
