"""One of the pilot's games, at a moment of the player's choosing."""

import htpy as h
from htpy import Node

from kg.app.card_data.pictures import picture_of
from kg.app.speed.watching import Watching
from kg.goldfish.records import Moment, Opponent
from kg.goldfish.tabletop import own_side
from kg.table.permanents import Battlefield, permanent_of
from kg.table.pieces import Piece
from kg.views.parts.battlefield import side
from kg.views.parts.cards import card_front
from kg.views.parts.controls import button, icon_button, notice
from kg.views.parts.events import do, repeating
from kg.views.parts.symbols import symbols
from kg.views.shell.drawing import draws
from kg.views.speed.notes import waiting


@draws(Watching)
def watching(sheet: Watching) -> Node:
    if not sheet.moments:
        return notice(sheet.job.error, "error") if sheet.job.error else waiting("Playing the game again…")
    moment, last = sheet.moments[sheet.place], sheet.moments[-1].turn
    plays = [
        h.button(
            ".speed-play",
            do(sheet.go_to, place),
            type="button",
            aria_pressed=str(place == sheet.place).lower(),
        )[[h.span[symbols(line)] for line in each.lines or ["The turn begins."]]]
        for place, each in enumerate(sheet.moments)
        if each.turn == moment.turn
    ]
    return [
        h.div(".wide-sheet.speed-game")[
            _board(sheet, moment),
            h.div(".speed-plays", role="group", aria_label="The turn's plays")[
                plays,
                len(sheet.numbers) > 1 and button("Another game", do(sheet.another), "quiet", "shuffle"),
            ],
        ],
        h.div(".sheet-actions.speed-turns")[
            icon_button("back", "Previous turn", repeating(do(sheet.step, -1)), disabled=moment.turn == 1),
            h.strong(role="status")[f"Turn {moment.turn} of {last}"],
            icon_button("next", "Next turn", repeating(do(sheet.step, 1)), disabled=moment.turn == last),
            button("Take over", do(sheet.take_over), "primary"),
        ],
    ]


def _life(opponent: Opponent) -> str:
    poison = f", {opponent.poison} poison" * (opponent.poison > 0)
    return "out" if opponent.is_out else f"{opponent.life} life{poison}"


def _board(sheet: Watching, moment: Moment) -> Node:
    own = own_side(sheet.setup.deck, moment)

    def picture(piece: Piece) -> str:
        return picture_of(sheet.app, piece.card, piece.face)

    permanents = Battlefield(
        permanent_of(each, 0)._replace(picture=picture(each)) for each in own.battlefield
    )
    lives = " · ".join(map(_life, moment.opponents))
    return h.div(".speed-board")[
        h.p(".row.spread.small")[
            h.strong[f"Opponent{'s' * (len(moment.opponents) > 1)}: {lives}"],
            h.span(".muted")[f"You: {own.life} life · {len(own.graveyard)} in graveyard"],
        ],
        side(permanents, 0, None),
        h.section(".speed-held", aria_label="The hand")[
            [h.div(".card")[card_front(each.card, picture(each))] for each in own.hand]
            or h.span(".muted.small")["No cards in hand"]
        ],
    ]
