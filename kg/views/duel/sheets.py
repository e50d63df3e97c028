"""The menu of a game under way."""

import htpy as h
from htpy import Node

from kg.app.duel.screen import PACES
from kg.app.duel.sheets import DuelMenu
from kg.bot.levels import LEVELS
from kg.views.parts.controls import button, explanation, menu, menu_item, segmented, switch
from kg.views.parts.events import do, on_change
from kg.views.shell.drawing import draws

_KEYS = {
    "N": "Pass, declare the attack or block, or skip ahead",
    "E": "Pass the turn",
    "A": "Attack with everything",
    "V": "What is left in your library",
    "L": "The log",
    "Ctrl+Z": "Take back",
}


@draws(DuelMenu)
def duel_menu(sheet: DuelMenu) -> Node:
    screen = sheet.screen
    duel = screen.playing
    return [
        h.p(".muted")[f"{duel.terms.title} against the {LEVELS[duel.terms.level].name} bot."],
        menu(
            menu_item("Log", do(screen.open_log), "list"),
            menu_item("Your library", do(screen.open_library), "search"),
        ),
        h.div(".field")[
            h.span(".field-label")["Pace of the bot’s plays"],
            segmented("Pace", {pace: pace.title() for pace in PACES}, screen.pace, screen.set_pace),
        ],
        switch(
            "Live win chance",
            screen.chance.is_on,
            on_change(screen.show_chance),
            "The review comes either way.",
        ),
        explanation("Keys", [h.p[h.kbd[key], " ", words] for key, words in _KEYS.items()]),
        not duel.game.over and button("Concede", do(screen.concede), "danger wide", "flag"),
    ]
