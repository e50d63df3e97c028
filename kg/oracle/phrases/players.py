"""Further ways to name players, and facts about a player's game: commanders, party, starting life, the
turn."""

from kg.oracle.grammar import reads
from kg.oracle.tree import Amount, Condition, Count, Each, NamedPlayers, Objects, Players, Pronoun, Ref


@reads("{first:NamedPlayers} and {second}", weight=1.5)
class BothPlayers(Players):
    """ "You and target opponent", who act in turn."""

    first: Players
    second: Players


@reads("one or more [of your] (opponents <opponents>|players)")
class SeveralPlayers(NamedPlayers):
    """In a trigger, any who do it at once."""

    opponents: bool = False


@reads("no (opponent <opponents>|player|other player <opponents>)")
class NoPlayer(NamedPlayers):
    opponents: bool = False


@reads("the active player")
class ActivePlayer(NamedPlayers):
    pass


@reads("(an opponent <opponents>|a player) [chosen] at random", weight=0.5)
class RandomPlayer(Players):
    opponents: bool = False


@reads("that player or that (planeswalker|permanent) 's controller")
class RecipientsPlayer(Players):
    pass


@reads("the player [or planeswalker <or_permanent>] (it's|{what:Pronoun} is) attacking")
class Attacked(Ref):
    what: Objects | None = None
    or_permanent: bool = False


@reads("(the|a) player (with|who has) the most life or [is] tied for most life")
class LifeLeader(NamedPlayers):
    """In a trigger, any such player."""


@reads("{who} has|have the most life or (is|are) tied for most life")
class HasMostLife(Condition):
    who: Players


@reads("your commander(s)")
class YourCommander(Pronoun):
    pass


@reads("time(s) you've cast (your|a) commander from the command zone this game")
class EachCommanderCast(Each):
    pass


@reads("creature(s) in your party")
class EachInParty(Each):
    pass


@reads("you have a full party")
class HasFullParty(Condition):
    pass


@reads("{who:possessive} starting life total")
class StartingLife(Amount):
    who: Players
    for_grammar = ("who",)


@reads(
    "{who} has|have at least {more} life more than (your|their) starting life total",
    "{who:possessive} life total is at least {more} greater than (your|their) starting life total",
)
class HasExtraLife(Condition):
    who: Players
    more: Count


@reads("it's {whose:possessive} turn", "(it's not|it isn't) {whose:possessive} turn <negated>", weight=1.5)
class IsTurnOf(Condition):
    whose: Players
    negated: bool = False


@reads("it's your main phase", "it isn't your main phase <negated>")
class IsYourMainPhase(Condition):
    negated: bool = False


@reads("~ is in the command zone or on the battlefield")
class IsEminent(Condition):
    pass
