"""What the game asks of the player: the words, the cards to pick from, and the buttons."""

import htpy as h
from htpy import Node

from kg.app.duel.board import cards_in
from kg.app.duel.controls import trigger_on_top
from kg.app.duel.plan import Plan
from kg.app.duel.screen import DuelScreen
from kg.app.duel.terms import BOT
from kg.app.shell.routes import address
from kg.duel import places
from kg.duel.control import ONCE
from kg.duel.decision import (
    DONE,
    KEEP,
    MANUAL,
    NO,
    ORDER,
    PICK,
    PRIORITY,
    SCRY,
    SURVEIL,
    YES,
    Decision,
    Option,
)
from kg.duel.english import capital
from kg.duel.log import player_name
from kg.duel.view import View
from kg.views.duel.pieces import Marks, named_piece
from kg.views.parts.controls import button, field, icon_button, link_button
from kg.views.parts.events import do, on_input
from kg.views.parts.symbols import symbols

_NEWS_LINES = 2
_MOST_WAYS = 30  # on show at once. Among more, the player types to find one
_PASSING = {
    places.FIRST_MAIN: "To combat",
    places.ATTACKERS: "To blocks",
    places.BLOCKERS: "To damage",
    places.SECOND_MAIN: "End turn",
}


def marks_of(screen: DuelScreen) -> Marks:
    question, plan = screen.question, screen.plan
    if plan:
        chosen = {*plan.chosen, *([] if plan.selected is None else [plan.selected])}
        lit = plan.aims if plan.aims and not plan.is_attack else (*plan.possible, *plan.aims)
        return Marks(frozenset(lit), frozenset(chosen), plan.chosen, plan.is_attack)
    if question is None:
        return Marks()
    assert screen.view is not None
    offered = (
        option
        for option in question.options
        if question.kind == PRIORITY or _is_on_table(option, screen.view)
    )
    lit = tuple(one for option in offered for one in (option.object, *option.twins))
    return Marks(frozenset(lit), frozenset(question.picked))


def _is_on_table(option: Option, view: View) -> bool:
    in_hand = any(card.id == option.object for card in view.players[view.seat].hand)
    in_play = option.zone in (places.BATTLEFIELD, places.STACK) or not option.zone
    return option.kind == PICK and (in_hand or in_play)


def prompt(screen: DuelScreen, view: View) -> Node:
    question = screen.question
    news = screen.lines[screen.news_from :][-_NEWS_LINES:] or screen.lines[-1:]
    is_choice = question is not None and question.kind != PRIORITY
    return h.div("#prompt", class_=["duel-prompt", {"asking": is_choice, "over": view.over}])[
        h.button(".duel-news", do(screen.open_log), type="button", title="Open the log")[
            h.span(".unseen")["Log: "], [h.span[symbols(line.text)] for line in news]
        ],
        _unread(screen),
        h.p(role="status")[symbols(_words(screen, view))],
        question and not screen.plan and (_choices if is_choice else _other_plays)(screen, view, question),
    ]


def _unread(screen: DuelScreen) -> Node:
    """What the player's last spell left undone, while the game waits for them to do it."""
    duel = screen.playing
    if not (screen.question and duel.game.controls(duel.seat, ONCE)):
        return None
    last = next(
        (line for line in screen.lines[::-1] if line.kind in ("unread", "cast", "land", "turn")), None
    )
    return last and last.kind == "unread" and h.p(".duel-unread")[symbols(last.text)]


def _other_plays(screen: DuelScreen, view: View, question: Decision) -> Node:
    """At priority: plays of cards that aren't drawn, yielding, and doing unread text by hand."""
    duel = screen.playing
    drawn = {card.id for card in cards_in(view)} - {card.id for card in view.players[screen.foe].hand}
    ways = [
        button(h.span[symbols(option.label(view.seat))], do(screen.choose, index), "duel-play")
        for index, option in enumerate(question.options)
        if index and option.object not in drawn
    ]
    if trigger_on_top(duel):
        ways.append(button("Always let this resolve", do(screen.always_yield), "quiet"))
    if _unread(screen):
        ways.append(button("Do it by hand", do(screen.by_hand), "", "edit"))
    return bool(ways) and h.div(".duel-ways")[ways]


def _result(screen: DuelScreen, view: View) -> str:
    duel, winner = screen.playing, view.winner
    if winner is None and duel.game.over:
        words = "A draw."
    elif duel.terms.against != BOT and winner is not None:
        words = f"{player_name(winner)} won."
    else:
        words = "You won." if winner == view.seat else "You lost."
    if not duel.terms.is_match:
        return words
    first = view.seat if duel.terms.against == BOT or winner is None else winner
    score = f"{duel.winners.count(first)}–{duel.winners.count(1 - first)}"
    return f"{words} {'It’s' if duel.match_goes_on else 'Final score:'} {score}."


def _words(screen: DuelScreen, view: View) -> str:
    question = screen.question
    if view.over:
        return _result(screen, view)
    if question is None:
        return "The opponent is thinking…" if screen.bots.is_thinking else "…"
    if screen.plan:
        return _plan_words(screen, view, screen.plan)
    if question.kind != PRIORITY:
        return question.prompt
    if len(question.options) == 1:
        return "You have nothing to play."
    if view.stack:
        return "Respond, or let it resolve."
    return "Tap a glowing card to play it. Hold to read."


def _plan_words(screen: DuelScreen, view: View, plan: Plan) -> str:
    if plan.is_attack and len(view.playing) > 2:
        return f"Tap the creatures that attack {screen.name_of(screen.foe)}, or turn to another opponent."
    if plan.selected is None:
        return "Tap the creatures that attack." if plan.is_attack else _block_words(view, plan)
    if plan.is_attack:
        return "Tap more, or a planeswalker to redirect it."
    return f"Tap the attacker that {screen.name_of(plan.selected)} blocks."


def _block_words(view: View, plan: Plan) -> str:
    coming = (card for card in view.players[view.active].battlefield if card.attacking == view.seat)
    power = sum(max(0, card.power or 0) for card in coming if card.id not in plan.chosen.values())
    return f"Tap your blockers. {power} power is unblocked."


def _choices(screen: DuelScreen, view: View, question: Decision) -> Node:
    """Cards that aren't on the table, and answers in words."""
    cards, ways = [], []
    for index, option in enumerate(question.options):
        if option.kind == PICK and not _is_on_table(option, view):
            card = screen.find(option.object)
            face = screen.faces.face(card) if card else None
            cards.append(named_piece(screen, option.object, option.name, "lit", 1 + len(option.twins), face))
        elif option.kind not in (PICK, DONE, YES, NO, KEEP) or (
            not option.zone and option.kind == PICK and len(view.players) > 2
        ):
            ways.append((index, f"{option.name}: " * (question.kind == ORDER) + option.label(view.seat)))
    are_many = len(ways) > _MOST_WAYS
    found = [(index, words) for index, words in ways if screen.sought.strip().casefold() in words.casefold()]
    buttons = [
        button(h.span[symbols(capital(words))], do(screen.choose, index), "duel-play")
        for index, words in found[:_MOST_WAYS]
    ]
    return [
        bool(cards) and h.div(".duel-tray")[cards],
        are_many
        and h.div(".duel-seek")[field(f"Find one of {len(ways):,}", screen.sought, on_input(screen.seek))],
        bool(ways) and h.div(".duel-ways")[buttons or h.p(".muted")["None matches."]],
    ]


def actions(screen: DuelScreen, view: View) -> Node:
    if screen.question:
        second = icon_button(
            "undo", "Take back", do(screen.take_back), disabled=not screen.playing.can_take_back
        )
    else:
        # Skip keeps clear of the buttons that pass, which a late tap would otherwise press.
        second = not view.over and button("Skip", do(screen.hurry), "quiet square")
    by_hand = (
        bool(screen.playing.unread[view.seat])
        and screen.has_priority
        and icon_button("edit", "By hand", do(screen.by_hand))
    )
    return [icon_button("menu", "Menu", do(screen.open_menu)), second, by_hand, _main_buttons(screen, view)]


def _main_buttons(screen: DuelScreen, view: View) -> Node:
    question = screen.question
    if view.over and screen.playing.reviewed:
        return _ending(screen)
    if question is None:
        return button("Playing…", {}, "primary", disabled=True)
    if plan := screen.plan:
        verb, noun = ("Attack", "attack") if plan.is_attack else ("Block", "blocks")
        words = f"{verb} with {len(plan.chosen)}" if plan.chosen else f"No {noun}"
        everyone = plan.is_attack and button("All attack", do(screen.send_all))
        return [everyone, button(words, do(screen.declare), "primary")]
    if question.kind == PRIORITY:
        return _passing(screen, view)
    labels = {
        DONE: "Keep on top" if question.kind in (SURVEIL, SCRY) else "Done" if question.picked else "None"
    }
    answers = [
        button(
            labels.get(one.kind, one.label(view.seat)), do(screen.choose, index), "primary" * (one.kind != NO)
        )
        for index, one in enumerate(question.options)
        if one.kind in (DONE, YES, NO)
    ]
    if question.kind == MANUAL and screen.playing.can_take_back:
        answers.insert(0, button("Cancel", do(screen.take_back)))
    picked = f"{len(question.picked)} chosen" if question.picked else "Make a choice"
    return answers or button(picked, {}, "primary", disabled=True)


def _passing(screen: DuelScreen, view: View) -> Node:
    mine = view.active == view.seat
    words = _PASSING.get(view.step, "Pass") if mine or view.step != places.FIRST_MAIN else "Pass"
    if view.stack:
        words = "Resolve"
    elif (
        view.step == places.END_STEP and not mine and screen.playing.game.next_seat(view.active) == view.seat
    ):
        words = "My turn"
    elif view.step == places.FIRST_MAIN and mine and not screen.playing.could_attack:
        return button("End turn", do(screen.pass_turn), "primary")
    is_last = words in ("End turn", "My turn")
    return [
        not is_last and button("Pass turn", do(screen.pass_turn)),
        button(words, do(screen.choose, 0), "primary"),
    ]


def _ending(screen: DuelScreen) -> Node:
    terms = screen.playing.terms
    goes_on = screen.playing.match_goes_on
    review = screen.has_review and link_button(
        "Review", address("review", game=terms.id), "primary" * (not goes_on)
    )
    if goes_on:
        return [review, button("Next game", do(screen.next_game), "primary")]
    return [
        link_button("New game", address("duel", new=1)),
        not terms.played_on and button("Rematch", do(screen.rematch)),
        review,
    ]
