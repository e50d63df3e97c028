"""The player's Arena decisions as the bot takes them: a position, and the options that were taken there."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kg.arena.board import Json
from kg.arena.cards.matching import UnbuildableError, likeliest
from kg.arena.cards.names import Labels
from kg.arena.game import Game
from kg.arena.log.decisions import Choice, Decision
from kg.arena.positions.effects import CREATURE_TYPES
from kg.arena.positions.rebuilding import Rebuilder, Rebuilt
from kg.duel import decision as ours
from kg.duel.abilities import Activated
from kg.duel.decision import Option
from kg.duel.declaring import declare
from kg.duel.game import Game as Duel
from kg.duel.language import Rule
from kg.duel.protection import Guard
from kg.errors import RefusedError

_PART_OF_A_PLAY = ("mode", "target", "cost")
_PLAYS = {"Pass": ours.PASS, "Play": ours.PLAY, "Activate": ours.ACTIVATE}
_WORDS = {"AcceptHand": ours.KEEP, "Mulligan": ours.REDRAW, "Allow_Yes": ours.YES, "Cancel_No": ours.NO}
_PICKED_GROUPS = ("Graveyard", "Bottom")


class Move(NamedTuple):
    decision: int  # its place among the game's
    position: Json
    taken: list[int]


class Moves(NamedTuple):
    moves: list[Move]
    skipped: dict[int, str]  # the decisions that can't be judged, each with the reason


def play_options(rebuilt: Rebuilt, decision: Decision, choice: Choice) -> list[Option]:
    """Our options that are this action of Arena's."""
    game = rebuilt.game
    kind = ours.CAST if choice.verb.startswith("Cast") else _PLAYS.get(choice.verb)
    options = [each for each in game.decision.options if each.kind == kind] if game.decision else []
    if kind == ours.PASS:
        return options
    one = rebuilt.ids.get(choice.id, -2)
    options = [option for option in options if option.stands_for(one)]
    if kind == ours.ACTIVATE and options:
        listed = decision.board.objects[choice.id].abilities
        obj = game.live[one]
        worded = [
            each
            for each in obj.ability_set.abilities
            if each in obj.face.abilities or not isinstance(each, Rule | Guard)
        ]
        ability = likeliest(listed, choice.number, worded, Activated)
        return [option for option in options if option.term is ability]
    return options


def is_real(rebuilt: Rebuilt) -> bool:
    """Whether the player has something to choose between."""
    asked = rebuilt.game.decision
    return asked is not None and asked.seat == 0 and len(asked.options) > 1


def _runs(decisions: Sequence[Decision]) -> Iterator[tuple[int, list[Decision]]]:
    """Each decision that begins a move, with those that finish it: a spell's modes, targets and costs."""
    start, run = 0, list[Decision]()
    for index, decision in enumerate(decisions):
        if run and not _goes_on(run, decision):
            yield start, run
            start, run = index, []
        run.append(decision)
    if run:
        yield start, run


def _goes_on(run: list[Decision], decision: Decision) -> bool:
    last = run[-1]
    if decision.kind not in _PART_OF_A_PLAY:  # a second "may" of one ability follows from the first
        return last.kind == decision.kind == "may" and last.source == decision.source
    if last.kind == "action":
        return _is_announced_by(last, decision)
    return last.kind in _PART_OF_A_PLAY and last.board.ids("stack")[:1] == decision.board.ids("stack")[:1]


def _is_announced_by(action: Decision, question: Decision) -> bool:
    """Whether a question is about the action's own spell or ability, rather than a trigger that followed."""
    top = question.board.seen("stack")[:1]
    choice = action.chosen[0] if action.chosen else Choice("")
    played = action.board.objects.get(choice.id)
    if not top or played is None:
        return question.kind == "cost" and played is not None
    if choice.verb == "Activate":
        return top[0].grp_id == choice.number
    return choice.verb.startswith("Cast") and top[0].kind == "Card" and top[0].printed == played.printed


def moves_of(game: Game, labels: Labels) -> Moves:
    """Every decision at which the player had a real choice. Tapping lands and ordering triggers aren't."""
    rebuilder, found = Rebuilder(game, labels), Moves([], {})
    for index, run in _runs(game.decisions):
        first = run[0]
        verb = first.chosen[0].verb if first.chosen else ""
        is_forced = first.kind == "select" and len(first.offered) == len(first.chosen) == 1
        if first.undone or is_forced or not rebuilder.is_judged(first) or "Mana" in verb:
            continue
        try:
            rebuilt = rebuilder.at(first)
            is_play = first.kind == "action" and verb != "Pass"
            if is_play or (
                is_real(rebuilt) and not (rebuilt.game.decision and rebuilt.game.decision.routine)
            ):
                found.moves.append(Move(index, rebuilt.position, _taken(rebuilt, run)))
        except RefusedError as error:
            found.skipped[index] = str(error)
    return found


def live_position(game: Game, labels: Labels) -> Json | None:
    """The position at the game's last decision, if that begins a move and has a choice in it."""
    _, run = [*_runs(game.decisions)][-1]
    rebuilder = Rebuilder(game, labels)
    if len(run) > 1 or not rebuilder.is_judged(run[0]):
        return None
    try:
        rebuilt = rebuilder.at(run[0])
    except UnbuildableError:
        if run[0].kind in ("action", "attack", "block", "mulligan"):
            raise
        return None  # a question in the middle of an ability, which our rules put another way
    return rebuilt.position if is_real(rebuilt) else None


def _taken(rebuilt: Rebuilt, run: list[Decision]) -> list[int]:
    game, first = rebuilt.game.copy(), run[0]
    if first.kind in ("attack", "block"):
        declare(game, {rebuilt.id_of(each.id): rebuilt.id_of(each.at[0]) for each in first.chosen})
    elif first.kind == "action":
        options = play_options(rebuilt, first, first.chosen[0]) if first.chosen else []
        if not options:
            raise UnbuildableError("Our rules don't allow the play that Arena did.")
        game.apply(options[0])
        if len(run) > 1:
            _answer(game, rebuilt, run[1:])
    else:
        _answer(game, rebuilt, run)
    if not game.history:
        raise UnbuildableError("Our rules ask another question here than Arena did.")
    return game.history


def _answer(game: Duel, rebuilt: Rebuilt, run: list[Decision]) -> None:
    """Answer the questions of one spell or ability from Arena's answers, for as long as they fit."""
    chosen = [c for each in run for c in each.chosen if each.kind != "group" or c.verb in _PICKED_GROUPS]
    modes = [c for each in run if each.kind == "mode" for c in each.offered]
    source = game.decision.source if game.decision else 0
    asked_first = game.decision.kind if game.decision else ""
    announcing = run[0].kind in _PART_OF_A_PLAY
    while (asked := game.decision) and asked.seat == 0 and asked.source == source:
        if asked.kind == ours.PRIORITY or not (announcing or asked.kind == asked_first or chosen):
            return
        option = _option(game, asked, rebuilt, chosen, modes)
        if option is None:
            return
        game.apply(option)


def _option(
    game: Duel, asked: ours.Decision, rebuilt: Rebuilt, chosen: list[Choice], modes: list[Choice]
) -> Option | None:
    """The option for the first of `chosen` that answers this question, which is then used up."""
    by_kind = {option.kind: option for option in asked.options}
    for choice in chosen:
        if option := _meant(game, asked, rebuilt, choice, modes):
            chosen.remove(choice)
            return option
    picks = any(choice.verb == "Select" for choice in chosen)
    if asked.kind == ours.CONFIRM:  # Arena asks "you may" and "which" as one question
        return by_kind[ours.YES if picks else ours.NO]
    if asked.kind == ours.EXTRA_COST:
        return next(
            (each for each in asked.options if bool(getattr(each.term, "payments", ())) == picks), None
        )
    return by_kind.get(ours.DONE)


def _meant(
    game: Duel, asked: ours.Decision, rebuilt: Rebuilt, choice: Choice, modes: list[Choice]
) -> Option | None:
    options = asked.options
    if choice.verb in _WORDS:
        kinds = {ours.YES: (ours.YES, ours.PICK, ours.WAY), ours.NO: (ours.NO, ours.DONE, ours.WAY)}
        wanted = kinds.get(word := _WORDS[choice.verb], (word,))
        return next((each for each in options[:: -1 if word == ours.NO else 1] if each.kind in wanted), None)
    if asked.kind == ours.CHOICE:
        return next((each for each in options if each.name == CREATURE_TYPES.get(choice.id)), None)
    if asked.kind == ours.CHOOSE_X and choice.verb == "ChooseX":
        return next((each for each in options if each.index == choice.number), None)
    if asked.kind == ours.MODE and choice.verb == "Modal" and len(modes) == len(options):
        return options[[each.number for each in modes].index(choice.number)]
    if (
        (choice.verb == "Target") != (asked.kind == ours.TARGET)
        or not choice.id
        or choice.verb == "Make_Payment"
    ):
        return None
    one, name = rebuilt.ids.get(choice.id), rebuilt.library_names.get(choice.id)
    picks = [each for each in options if each.kind == ours.PICK]
    if name:
        return next((each for each in picks if each.name == name), None)
    return next((each for each in picks if one is not None and each.stands_for(one)), None)
