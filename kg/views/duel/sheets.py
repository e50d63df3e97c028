"""The menu of a game under way, and the sheets of full control."""

from itertools import groupby

import htpy as h
from htpy import Node

from kg.app.duel.flow import PACES
from kg.app.duel.screen import DuelScreen
from kg.app.duel.sheets import ControlSheet, DuelMenu, RepeatSheet, RewindSheet
from kg.app.duel.terms import BOT, FRIEND
from kg.bot.levels import LEVELS
from kg.duel import control, places
from kg.duel.english import capital
from kg.duel.log import player_name
from kg.views.parts.controls import (
    button,
    explanation,
    field,
    menu,
    menu_item,
    segmented,
    select,
    submit_button,
    switch,
)
from kg.views.parts.events import do, on_change, on_submit
from kg.views.parts.symbols import symbols
from kg.views.shell.drawing import draws

_SWITCHES = (
    (control.HOLDS, "Hold priority", "Stop after your own spells and abilities."),
    (control.IDLES, "Stop with nothing to play", "At every stop below, and whenever you could respond."),
    (control.ORDERS, "Order triggers and split damage", ""),
    (control.CONVOKES, "Choose what convokes", ""),
)
_NO_PRIORITY = (places.UNTAP, places.CLEANUP)
_MAIN_PHASES = (places.FIRST_MAIN, places.SECOND_MAIN)
_KEYS = {
    "N": "Pass, declare the attack or block, or skip ahead",
    "E": "Pass the turn",
    "A": "Attack with everything",
    "H": "Do something by hand",
    "V": "What is left in your library",
    "L": "The log",
    "Ctrl+Z": "Take back",
}


@draws(DuelMenu)
def duel_menu(sheet: DuelMenu) -> Node:
    screen = sheet.app.service(DuelScreen)
    duel = screen.playing
    terms = duel.terms
    foe = "a friend" if terms.against == FRIEND else "yourself"
    if terms.against == BOT:
        foe = "a pod of bots" if duel.is_pod else f"the {LEVELS[terms.level].name} bot"
    game = f" Game {len(terms.winners) + 1} of a best of three." * terms.is_match
    return [
        h.p(".muted")[f"{terms.title} against {foe}.{game}", terms.practice and " It is practice now."],
        menu(
            menu_item("Log", do(screen.open_log), "list"),
            menu_item("Your library", do(screen.open_library), "search"),
            menu_item("Do something by hand", do(screen.by_hand), "edit", disabled=not screen.has_priority),
            menu_item("Stops and full control", do(sheet.open_controls), "sliders"),
            menu_item("Repeat a loop", do(sheet.open_repeat), "restart", disabled=not screen.has_priority),
            menu_item("Rewind", do(sheet.open_rewind), "undo", disabled=not duel.moves),
        ),
        h.div(".field")[
            h.span(".field-label")["Pace of the bot’s plays"],
            segmented("Pace", {pace: pace.title() for pace in PACES}, screen.pace, screen.set_pace),
        ],
        duel.is_judged
        and switch(
            "Live win chance",
            screen.chance.is_on,
            on_change(screen.show_chance),
            "The review comes either way.",
        ),
        explanation("Keys", [h.p[h.kbd[key], " ", words] for key, words in _KEYS.items()]),
        not duel.is_over and button("Concede", do(screen.concede), "danger wide", "flag"),
    ]


@draws(ControlSheet)
def controls(sheet: ControlSheet) -> Node:
    def stop(step: int, is_own: bool) -> Node:
        bit = control.stop_bit(step, is_own)
        return h.td[
            h.label[
                h.input(
                    on_change(sheet.set_bit, bit),
                    type="checkbox",
                    checked=bool(sheet.bits & bit),
                    disabled=is_own and step in _MAIN_PHASES,
                    aria_label=f"Stop in {'your' if is_own else 'their'} {places.STEP_NAMES[step]}",
                )
            ]
        ]

    yields = len(sheet.screen.playing.yields)
    return [
        [
            switch(label, bool(sheet.bits & bit), on_change(sheet.set_bit, bit), hint or None)
            for bit, label, hint in _SWITCHES
        ],
        switch(
            "Tap lands by hand",
            bool(sheet.app.settings.get("tap_for_mana")),
            on_change(sheet.set_tapping),
            "A tap on a land adds its mana, which is spent first.",
        ),
        h.table(".duel-stops")[
            h.tr[h.th(scope="col")["Stop in"], h.th(scope="col")["Your turn"], h.th(scope="col")["Theirs"]],
            [
                h.tr[h.th(scope="row")[capital(name)], stop(step, True), stop(step, False)]
                for step, name in enumerate(places.STEP_NAMES)
                if step not in _NO_PRIORITY
            ],
        ],
        h.div(".row.fill")[
            yields > 0 and button(f"Stop yielding ({yields})", do(sheet.stop_yielding)),
            button("Back to the usual", do(sheet.reset)),
        ],
    ]


@draws(RewindSheet)
def rewind(sheet: RewindSheet) -> Node:
    """A friend's moves are named only by their moment, as they may tell of a hand."""
    screen, duel = sheet.app.service(DuelScreen), sheet.screen.playing
    is_secret = duel.terms.against == FRIEND
    return [
        h.p(".muted")["The game then counts as practice, and its review is kept apart."],
        [
            [
                h.h3[f"Turn {turn}" if turn else "Opening hands"],
                menu(
                    *(
                        menu_item(
                            player_name(move.seat)
                            if is_secret and move.seat != duel.seat
                            else symbols(move.words),
                            do(screen.rewind, move.at),
                            aside=turn > 0 and places.STEP_NAMES[move.step],
                        )
                        for move in moves
                    )
                ),
            ]
            for turn, moves in groupby(duel.moves[::-1], lambda move: move.turn)
        ],
    ]


@draws(RepeatSheet)
def repeat(sheet: RepeatSheet) -> Node:
    starts = {str(move.at): f"{back} back: {move.words}" for back, move in enumerate(sheet.starts, 1)}
    if not starts:
        return h.p(".muted")["Go through the loop once, and then repeat it from here."]
    return h.form(".stack", on_submit(sheet.repeat))[
        h.p(".muted")["All that you did from that play until now is done again, for as long as it can be."],
        select("The loop begins with", starts, next(iter(starts)), {}, name="at"),
        field("Times", "10", {}, name="times", inputmode="numeric"),
        submit_button("Repeat"),
    ]
