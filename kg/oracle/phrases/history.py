"""What has happened this turn or last, and players by what is true of them."""

from kg.oracle.grammar import reads, words
from kg.oracle.phrases.amounts import NumberOf
from kg.oracle.phrases.nouns import Description
from kg.oracle.phrases.refs import EveryPlayer, Some
from kg.oracle.phrases.triggers import Deed, Happens, Zone
from kg.oracle.tree import Amount, Condition, Each, NamedPlayers, Objects, Players, Qualifier, Ref

WHEN = "(this turn|last turn <last_turn>)"

words(
    "past_deed",
    {
        "cast": "cast",
        "(drew|drawn)": "draw",
        "[cycled or] discarded": "discard",
        "sacrificed": "sacrifice",
        "created": "create",
        "attacked with": "attack",
        "played": "play",
    },
)


@reads(f"{{happens}} {WHEN}")
class HasHappened(Condition):
    happens: Happens
    last_turn: bool = False
    negated: bool = False


@reads(
    f"{{subject:doer}} (didn't|haven't|hasn't) {{deeds:deeds}} {WHEN}", f"no {{none}} {{deeds:deeds}} {WHEN}"
)
def _hasnt_happened(
    deeds: tuple[Deed, ...],
    subject: Ref | None = None,
    none: Description | None = None,
    last_turn: bool = False,
) -> HasHappened:
    subjects = (Some(what=none),) if none else (subject,) if subject else ()
    return HasHappened(happens=Happens(subjects=subjects, deeds=deeds), last_turn=last_turn, negated=True)


@reads(f"{{who}} had {{what}} enter the battlefield under (your|their) control {WHEN}")
def _had_enter(who: Players, what: Some, last_turn: bool = False) -> HasHappened:
    return HasHappened(
        happens=Happens(subjects=(what,), deeds=(Deed(event="enter", whose=who),)), last_turn=last_turn
    )


@reads("you descended this turn")
class Descended(Condition):
    """700.11"""


@reads("(this is|it's) the {nth:ordinal} time [this ability has resolved this turn]")
class NthResolution(Condition):
    nth: int


class EachHappening(Each):
    """Each time that something has happened this turn, or with `total` each point of it."""

    happens: Happens
    total: bool = False


@reads("{what} that {deed} this turn", "{what} put into {goal} from {origin} this turn", weight=0.5)
def _each_that_went(
    what: Description, deed: Deed | None = None, goal: Zone | None = None, origin: Zone | None = None
) -> EachHappening | None:
    """Objects that have left are counted in the turn's record. Others are counted where they are."""
    deed = deed or Deed(event="move", goal=goal, origin=origin)
    is_gone = deed.event in ("die", "leave", "move") or not what.qualifiers
    return EachHappening(happens=Happens(subjects=(Some(what=what),), deeds=(deed,))) if is_gone else None


@reads("{what} ({who:doer} [has|have] {verb:past_deed}|cast) this turn")
def _each_done(what: Description, who: Ref | None = None, verb: str = "cast") -> EachHappening:
    return EachHappening(
        happens=Happens(subjects=(who,) if who else (), deeds=(Deed(event=verb, what=Some(what=what)),))
    )


@reads("1 life {who:doer} [has|have] (gained <verb=gain life>|lost <verb=lose life>) this turn")
def _each_life(who: Ref, verb: str) -> EachHappening:
    return EachHappening(happens=Happens(subjects=(who,), deeds=(Deed(event=verb),)), total=True)


@reads(
    "the [total] [amount of] life {who:doer} [has|have] (gained <verb=gain life>|lost <verb=lose life>) "
    "this turn"
)
def _life(who: Ref, verb: str) -> Amount:
    return NumberOf(each=_each_life(who, verb))


@reads("that {deeds:deeds} this turn", "that didn't {deeds:deeds} this turn <negated>")
class ThatDid(Qualifier):
    deeds: tuple[Deed, ...]
    negated: bool = False


@reads("dealt damage (by {source} this turn|this turn by {source})")
def _dealt_damage_by(source: Objects) -> Qualifier:
    return ThatDid(deeds=(Deed(event="be damaged", what=source),))


@reads("who")
class Who(NamedPlayers):
    """The subject of what is said of each of some players."""


class PlayersWho(Players):
    players: Players
    condition: Condition


class EachPlayerWho(Each):
    players: PlayersWho


@reads("{players:EveryPlayer} {condition}")
def _players_who(players: Players, condition: Condition) -> PlayersWho | None:
    return PlayersWho(players=players, condition=condition) if _starts_with_who(condition) else None


@reads("(opponent(s) <opponents>|player(s)|of your opponents <opponents>) {condition}")
def _each_player_who(condition: Condition, opponents: bool = False) -> EachPlayerWho | None:
    players = PlayersWho(players=EveryPlayer(opponents=opponents), condition=condition)
    return EachPlayerWho(players=players) if _starts_with_who(condition) else None


def _starts_with_who(condition: Condition) -> bool:
    return any(isinstance(node, Who) for node in condition.walk())
