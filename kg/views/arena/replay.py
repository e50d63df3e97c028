"""A kept game."""

import time

import htpy as h
from htpy import Node

from kg.app.arena.replay import Replay
from kg.app.shell.routes import address
from kg.arena.cards.names import Labels, called
from kg.arena.events import title
from kg.arena.log.decisions import Decision
from kg.arena.luck import Luck
from kg.arena.status import GAP, unknown_cards
from kg.views.arena.board import position, signed, step_name, turn_name
from kg.views.arena.chance import review_summary
from kg.views.arena.live import RESULTS
from kg.views.parts.controls import button, explanation, icon_button, link_button, notice, panel, select
from kg.views.parts.events import do, on_change, on_input, repeating
from kg.views.parts.figures import percent, tile

_ENDINGS = {"Concede": "by concession", "Timeout": "on time"}
_ASKED = {"mulligan": "keep or mulligan", "attack": "attack", "block": "block", "target": "targets"}


def when(seconds: int) -> str:
    moment = time.localtime(seconds)
    return f"{moment.tm_mday} {time.strftime('%b %Y, %H:%M', moment)}" if seconds else ""


def heading(text: str) -> Node:
    return h.div(".arena-heading")[link_button("Arena", address("arena"), "quiet", "back"), h.h1[text]]


def kept_game(replay: Replay, names: Node) -> Node:
    game = replay.game
    start = game.first_seat and ("On the play" if game.first_seat == game.seat else "On the draw")
    return [
        heading(title(game.event) + f", game {game.number}" * (game.number > 1)),
        h.div(".tiles")[
            tile("Result", RESULTS[game.result], _ENDINGS.get(game.reason)),
            tile("Life", " to ".join(map(signed, game.life)), when(game.time)),
            tile("Turns", game.board.turn, start or None),
            replay.luck
            and tile("Lands drawn", f"{replay.luck.lands} in {replay.luck.cards}", replay.luck.verdict),
        ],
        replay.luck and _luck(replay.luck),
        bool(game.deck) and _deck(replay, names),
        _review(replay, names),
        _turn(replay),
    ]


def _deck(replay: Replay, names: Node) -> Node:
    if replay.unnamed:
        return notice(
            f"{replay.unnamed} of your cards {'has' if replay.unnamed == 1 else 'have'} no name yet. Choose "
            f"Arena's card database to see the deck{'' if replay.luck else ' and your land luck'}, and to "
            "open a position on the table.",
            "warning",
            names,
        )
    return h.div(".row")[
        button("Deck to the lab", do(replay.open_deck, "lab"), icon="flask"),
        button("See the deck", do(replay.open_deck, "deck"), icon="cards"),
    ]


def _luck(luck: Luck) -> Node:
    side = "more" if luck.is_heavy else "fewer"
    return explanation(
        f"{luck.lands} lands or {side} in {luck.cards} cards: {percent(luck.chance)} of games",
        h.p[
            f"Your deck has {luck.deck_lands} lands in {luck.deck_size} cards, so {luck.expected:.1f} is the "
            "average. "
            "It counts the seven cards that you kept and each card you drew, and the chance is exact. "
            "It makes no allowance for your mulligans, searches, scrying or surveilling."
        ],
    )


def _review(replay: Replay, names: Node) -> Node:
    if reason := replay.reason:
        unknown = unknown_cards(replay.game, replay.labels) if reason.key == "cards" else []
        more = (
            bool(unknown)
            and unknown[-1] not in reason.words
            and explanation("All of them", h.p["; ".join(unknown)])
        )
        asks = reason.key == "names" and not replay.unnamed  # or the deck's notice asks
        return notice([h.b["No review. "], reason.words, more], actions=asks and names)
    return panel("Review", review_summary(replay.app, replay.game.id))


def _deed(decision: Decision, labels: Labels) -> str:
    chosen = decision.chosen[0] if decision.chosen else None
    card = chosen and decision.board.objects.get(chosen.id)
    if decision.kind == "action" and chosen:
        verb = "tap" if chosen.verb == "Activate_Mana" else chosen.verb.lower()
        return f"{verb} {called(labels, card.grp_id)}" if card else verb
    return _ASKED.get(decision.kind, "choose")


def _turn(replay: Replay) -> Node:
    game, turn, board = replay.game, replay.turns[replay.place], replay.board
    last = len(replay.turns) - 1
    moments = {"": "As the turn ended"} | {
        str(index): f"{step_name(each.board).capitalize() or 'Start'}: {_deed(each, replay.labels)}"
        for index in replay.decisions
        if (each := game.decisions[index])
    }
    slider = h.input(
        on_input(replay.go_to), type="range", min=0, max=last, value=replay.place, aria_label="Turn"
    )
    return panel(
        turn_name(turn.board, game.seat),
        h.div(".arena-stepping")[
            icon_button(
                "back",
                "Previous turn",
                repeating(do(replay.go_to, replay.place - 1)),
                id="arena-back",
                disabled=not replay.place,
            ),
            slider,
            icon_button(
                "next",
                "Next turn",
                repeating(do(replay.go_to, replay.place + 1)),
                id="arena-next",
                disabled=replay.place == last,
            ),
        ],
        not board.certain and notice(GAP.words, "warning"),
        h.div(".arena-replay")[
            h.div(".stack")[
                h.ol(".arena-story", aria_label="What happened")[
                    [h.li(class_={"mine": line.mine})[line.text] for line in turn.lines]
                    or h.li["Nothing happened."]
                ],
                len(moments) > 1
                and select(
                    "Position",
                    moments,
                    "" if replay.decision is None else str(replay.decision),
                    on_change(replay.look_at),
                ),
                button(
                    "Open on the table",
                    do(replay.open_table),
                    icon="play",
                    disabled=not (board.certain and game.deck) or replay.unnamed > 0,
                ),
            ],
            position(board, game.seat, replay.labels),
        ],
    )
