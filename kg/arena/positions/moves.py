"""The player's Arena decisions as the bot takes them: a position, and the options that were taken there."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kg.arena.board import Json
from kg.arena.cards.matching import UnbuildableError, likeliest
from kg.arena.cards.names import Labels
from kg.arena.cards.numbers import SUBTYPES
from kg.arena.game import Game
from kg.arena.log.decisions import Choice, Decision
from kg.arena.positions.rebuilding import Rebuilder, Rebuilt
from kg.arena.positions.unread import UNREAD, UnreadError
from kg.arena.status import GAP
from kg.duel import decision as ours
from kg.duel.abilities import SPECIAL_ACTION, Activated
from kg.duel.decision import Option
from kg.duel.declaring import declare
from kg.duel.game import Game as Duel
from kg.duel.language import Rule
from kg.duel.objects import GameObject
from kg.duel.places import BATTLEFIELD, GRAVEYARD, HAND
from kg.duel.protection import Guard
from kg.errors import RefusedError
from kg.mana.colours import BASIC_TYPE

_PART_OF_A_PLAY = ("mode", "target", "cost")
_PLAYS = {
    "Pass": ours.PASS,
    "Play": ours.PLAY,
    "Cast": ours.CAST,
    "Activate": ours.ACTIVATE,
    "Special": ours.ACTIVATE,
}
_FIRST_FACE = ("Cast", "Play", "CastLeft", "CastLeftRoom")
_WORDS = {"AcceptHand": ours.KEEP, "Mulligan": ours.REDRAW, "Allow_Yes": ours.YES, "Cancel_No": ours.NO}
_EXTRA_COSTS = ("Kicker", "Bargain", "AdditionalCost")
_PICKED_GROUPS = ("Graveyard", "Bottom")


class Move(NamedTuple):
    decision: int  # its place among the game's
    position: Json
    taken: list[int]


class Moves(NamedTuple):
    moves: list[Move]
    skipped: dict[int, str]  # the decisions that can't be judged, each with the reason
    unread: set[str]  # the cards among those reasons

    @property
    def caveat(self) -> str:
        """What the review leaves out, if anything."""
        if not self.skipped:
            return ""
        names = sorted(self.unread)
        others = {why for why in self.skipped.values() if not why.startswith(UNREAD)}
        reasons = [str(UnreadError(names))] if names else []
        reasons += [GAP.words] * (GAP.words in others)
        reasons += ["Our rules put some questions differently from Arena."] * bool(others - {GAP.words})
        count = "One decision isn't" if len(self.skipped) == 1 else f"{len(self.skipped)} decisions aren't"
        return " ".join([f"{count} judged.", *reasons])


def kind_of(choice: Choice) -> str:
    """The kind of option that an action of Arena's is. Making mana is none."""
    return (
        ""
        if "Mana" in choice.verb
        else next((kind for verb, kind in _PLAYS.items() if choice.verb.startswith(verb)), "")
    )


def play_options(rebuilt: Rebuilt, decision: Decision, choice: Choice) -> list[Option]:
    """Our options that are this action of Arena's."""
    game, kind, one = rebuilt.game, kind_of(choice), rebuilt.ids.get(choice.id, -2)
    options = [each for each in game.decision.options if each.kind == kind] if game.decision else []
    if kind == ours.PASS:
        return options
    options = [option for option in options if option.stands_for(one)]
    if not options:
        return []
    obj = game.live[one]
    if kind == ours.ACTIVATE:
        ability = _ability(obj, decision, choice)
        return [option for option in options if option.term is ability]
    if len(obj.card.faces) > 1 and obj.zone != BATTLEFIELD:
        face = obj.card.faces[choice.verb not in _FIRST_FACE]
        options = [option for option in options if option.term is face or option.term not in obj.card.faces]
    if (
        sum((each.id, each.verb) == (choice.id, choice.verb) for each in decision.offered) > 1
        or obj.zone == HAND
    ):
        options = [each for each in options if bool(each.way.price) == choice.alternative] or (
            [] if choice.mana else [each for each in options if each.way.price and each.way.price.is_free]
        )
    priced = [each for each in options if each.way.price and each.way.price.cost.mana_value == choice.mana]
    return priced or options


def _ability(obj: GameObject, decision: Decision, choice: Choice) -> Activated | None:
    """Told from the object's others by its cost, and then by its place."""
    sets, shown = obj.ability_set, decision.board.objects.get(choice.id)
    usable = {HAND: sets.from_hand, GRAVEYARD: sets.from_graveyard}.get(obj.zone, sets.activated)
    if obj.side.is_face_down:
        usable += obj.card.ability_set.from_face_down + (
            obj.side.turns_up(obj.card) if obj.side.turns_up else ()
        )
    is_special = choice.verb != "Activate"
    fitting = [each for each in usable if each.at_once == SPECIAL_ACTION * is_special]
    priced = [each for each in fitting if each.price.cost.mana_value == choice.mana]
    worded = [
        each for each in sets.abilities if each in obj.face.abilities or not isinstance(each, Rule | Guard)
    ]
    return likeliest(shown.abilities if shown else (), choice.number, worded, priced or fitting)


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
    last, began = run[-1], run[0]
    if decision.kind in ("may", "select") and began.kind == "action" and began.chosen:
        land = began.chosen[0]  # it is still in the hand while it asks how it enters
        if kind_of(land) == ours.PLAY and land.id in decision.board.ids("hand", began.board.active):
            return True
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


def _is_forced(decision: Decision) -> bool:
    """Whether Arena's own offer leaves nothing to choose."""
    offered, objects = decision.offered, decision.board.objects
    if decision.kind == "action" and offered:
        verbs = {each.verb for each in (*decision.chosen, *(each for each in offered if each.payable))}
        return all(verb == "Pass" or "Mana" in verb for verb in verbs)
    in_play = decision.board.ids("battlefield")
    cards = {objects[e.id].grp_id if e.id in objects and e.id not in in_play else -e.id for e in offered}
    return decision.kind == "select" and len(cards) == len(decision.chosen) == 1


def moves_of(game: Game, labels: Labels) -> Moves:
    """Every decision at which the player had a real choice. Tapping lands and ordering triggers aren't."""
    rebuilder, found = Rebuilder(game, labels), Moves([], {}, set())
    for index, run in _runs([*map(rebuilder.as_we_ask, game.decisions)]):
        first = run[0]
        verb = first.chosen[0].verb if first.chosen else ""
        if first.undone or _is_forced(first) or not rebuilder.is_judged(first) or "Mana" in verb:
            continue
        try:
            rebuilt = rebuilder.at(first)
            is_play = first.kind == "action" and verb != "Pass"
            if is_play or (
                is_real(rebuilt) and not (rebuilt.game.decision and rebuilt.game.decision.routine)
            ):
                rebuilder.refuse_unread(first)
                found.moves.append(Move(index, rebuilt.position, _taken(rebuilt, run)))
        except RefusedError as error:
            unread = rebuilder.unread(first) if first.board.certain else []
            found.skipped[index] = str(UnreadError(unread) if unread else error)
            found.unread.update(unread)
    return found


def live_position(game: Game, labels: Labels) -> Json | None:
    """The position at the game's last decision, if that begins a move and has a choice in it."""
    rebuilder = Rebuilder(game, labels)
    _, run = [*_runs([*map(rebuilder.as_we_ask, game.decisions)])][-1]
    if len(run) > 1 or not rebuilder.is_judged(run[0]):
        return None
    try:
        rebuilt = rebuilder.at(run[0])
    except UnbuildableError:
        if run[0].kind in ("action", "attack", "block", "mulligan"):
            rebuilder.refuse_unread(run[0])
            raise
        return None  # a question in the middle of an ability, which our rules put another way
    if not is_real(rebuilt):
        return None
    rebuilder.refuse_unread(run[0])
    return rebuilt.position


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
        is_basic = all(each.name in BASIC_TYPE for each in options)
        name = dict(enumerate(BASIC_TYPE, 1)).get(choice.id) if is_basic else SUBTYPES.get(choice.id)
        return next((each for each in options if each.name == name), None)
    if asked.kind == ours.CHOOSE_X and choice.verb == "ChooseX":
        return next((each for each in options if each.index == choice.number), None)
    if asked.kind == ours.EXTRA_COST and choice.verb in _EXTRA_COSTS:
        return options[-1]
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
