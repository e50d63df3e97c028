"""A move in words, for the player who makes it."""

from collections.abc import Iterator

from kg.bot.moves import Move, indices_of, pending, steps
from kg.bot.planning.idling import Idling
from kg.bot.planning.plans import Plan, moves_in
from kg.duel import decision as kinds
from kg.duel.decision import Decision, Option
from kg.duel.english import listed
from kg.duel.game import Game
from kg.duel.places import BATTLEFIELD, HIDDEN_ZONES, SEATS
from kg.duel.rules.bills import Giving

_MOST_MOVES = 4  # of a plan, in its wording
_SHORT = 24  # letters: a longer text isn't quoted for a permanent's only ability
_LONG = 56  # nor one longer than this for one of several
# For a decision that picks objects: the words for some, and for none.
_PICKS = {
    kinds.BOTTOM: ("Put {} on the bottom", ""),
    kinds.DISCARD: ("Discard {}", "Discard nothing"),
    kinds.SACRIFICE: ("Sacrifice {}", "Sacrifice nothing"),
    kinds.SURVEIL: ("Surveil {} into the graveyard", "Surveil, keeping everything on top"),
    kinds.ON_TOP: ("Leave {} on top", ""),
    kinds.SEARCH: ("Search for {}", "Find nothing"),
    kinds.KEEP_LEGEND: ("Keep {}", ""),
    kinds.TARGET: ("~: target {}", "~: no target"),
    kinds.ASSIGN_DAMAGE: ("~: damage {} first", ""),
    kinds.SELECT: ("~: choose {}", "~: choose nothing"),
}


def describe(game: Game, move: Move) -> str:
    first, twin = pending(game), game.copy()
    taken = [
        (decision, option, _name(twin, decision, option, decision.kind != first.kind))
        for decision, option in steps(twin, indices_of(game, move))
        if option.kind != kinds.DONE
    ]
    if first.kind in (kinds.ATTACK, kinds.BLOCK):
        fighters = [_fighter(decision, option) for decision, option, _ in taken if option.kind != kinds.NO]
        return f"{first.kind.capitalize()} with {listed(fighters)}" if fighters else f"No {first.kind}"
    names = [name for _, _, name in taken]
    if first.kind in _PICKS:
        some, none = _PICKS[first.kind]
        return (some.format(listed(names)) if names else none).replace("~", first.name)
    if first.kind == kinds.CONFIRM:
        return f"{first.prompt} {names[0]}"
    if first.kind == kinds.PRIORITY and game.stack and taken[0][1].kind == kinds.PASS:
        return f"Let {game.stack[-1].card.name} resolve"
    if first.kind == kinds.ORDER:
        return f"Put on the stack next: {names[0]}"
    opening = names[0] if first.kind in (kinds.PRIORITY, kinds.MULLIGAN) else f"{first.name}: {names[0]}"
    return f"{opening} ({'; '.join(names[1:])})" if names[1:] else opening


def describe_plan(world: Game, plan: Plan, other: Plan) -> str:
    """A plan's first move, and then the next few that set it apart from another plan.

    Spells that both cast are there too if there is room, since casting them all may be the point.
    """
    own, theirs = (list(_foreseen(world, each)) for each in (plan, other))
    first = describe(world, plan[0][1])
    rest = own[bool(own) and own[0][0] == first :]
    apart = [deed for deed in rest if deed not in theirs[1:] or first == "Pass"]
    whole = [deed for deed in rest if deed in apart or deed[1] == kinds.CAST]
    later = [words for words, _ in (whole if len(whole) < _MOST_MOVES else apart)]
    if later and plan[0][1] == (kinds.PASSING.key,):
        first = later.pop(0) if later[0].startswith("Attack") and not world.stack else "Wait"
    return ", then ".join([first, *(words[0].lower() + words[1:] for words in later[: _MOST_MOVES - 1])])


def _foreseen(world: Game, plan: Plan) -> Iterator[tuple[str, str]]:
    """The words and kind of each play, attack and block that needs no card that the turn would draw."""
    held = {card.name for card in world.players[pending(world).seat].hand}
    for game, move in moves_in(world, plan):
        decision = pending(game)
        drawn = {option.name for option in decision.options if option.zone in HIDDEN_ZONES} - held
        is_deed = decision.kind in (kinds.PRIORITY, kinds.ATTACK, kinds.BLOCK) and move[0][1] not in drawn
        if (
            is_deed
            and any(key[0] not in (kinds.PASS, kinds.NO) for key in move)
            and not Idling(game).does_nothing(move)
        ):
            yield describe(game, move), move[0][0]


def _fighter(decision: Decision, option: Option) -> str:
    """A legend goes by its first name, since its comma would read as the list's."""
    own, other = (name.partition(",")[0] for name in (decision.name, option.name))
    if option.object in SEATS:
        return own
    return f"{own} {'at' if decision.kind == kinds.ATTACK else 'on'} {other}"


def _ability(game: Game, option: Option, label: str) -> str:
    """A long text isn't quoted, if the permanent or the cost says which ability it is."""
    abilities = game.live[option.object].ability_set.activated
    if abilities == (option.term,) and len(label) > _SHORT:
        return option.name
    costs = [each.words().partition(": ")[0] for each in abilities]
    cost = label.partition(": ")[0]
    is_known = len(label) > _LONG and len(cost) <= _SHORT and costs.count(cost) == 1
    return f"{option.name}’s {cost} ability" if is_known else f"{option.name}, “{label}”"


def _name(game: Game, decision: Decision, option: Option, is_later: bool) -> str:
    """`is_later` in a move that began with another kind of decision: then a cost says what is done."""
    label = option.label(decision.seat).removesuffix(".")
    if option.kind == kinds.ACTIVATE:
        return f"Use {_ability(game, option, label)}"
    if option.kind != kinds.PICK:
        return label
    if option.object in SEATS:
        return "yourself" if option.object == decision.seat else "your opponent"
    obj = game.live[option.object]
    whose = "your " if obj.controller == decision.seat else "their "
    cost = f"{decision.about.verb} " if isinstance(decision.about, Giving) else ""
    return cost * is_later + whose * (obj.zone == BATTLEFIELD) + label
