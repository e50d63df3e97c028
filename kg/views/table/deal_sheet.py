"""The next game's options, and sideboarding."""

import htpy as h
from htpy import Node

from kg.app.table.deal_sheet import DealSheet
from kg.hotseat.match import Match
from kg.views.parts.controls import button, explanation, field, segmented, select, stepper, submit_button
from kg.views.parts.events import do, on_input, on_submit
from kg.views.shell.drawing import draws


@draws(DealSheet)
def deal(sheet: DealSheet) -> Node:
    game = sheet.game
    return h.form(".stack", on_submit(sheet.deal))[
        _rematch(sheet, game) if isinstance(game, Match) else _alone(sheet),
        h.div(id=f"sideboard-{sheet.seat}")[_sideboard(sheet)],  # so that it closes for the next player
        h.div(".sheet-actions")[submit_button("Deal")],
    ]


def _rematch(sheet: DealSheet, match: Match) -> Node:
    names, score = match.setup.names, match.score
    starters = {str(seat): name for seat, name in enumerate(names)}
    return [
        h.p(".big-figure")[f"{score[0]} – {score[1]}"],
        select("Who starts", starters, str(sheet.table.view.loser), {}, name="first"),
        segmented("Whose deck", dict(enumerate(names)), sheet.seat, sheet.choose_seat),
    ]


def _alone(sheet: DealSheet) -> Node:
    setup = sheet.game.setup
    cards = {"": "None"} | {card.name: card.name for card, _ in sheet.deck.main}
    numbers = {
        "free": ("Free mulligans", setup.free_for(0)),
        "opponents": ("Opponents", setup.opponent_count),
        "life": ("Starting life", setup.life_for(0)),
    }
    return [
        h.div(".inline-form")[
            field("Seed", sheet.seed, on_input(sheet.set_seed), inputmode="numeric", placeholder="Random"),
            button(f"Replay {setup.seed}", do(sheet.set_seed, str(setup.seed))),
        ],
        select("Always start with this card", cards, next(iter(setup.forced), ""), {}, name="force"),
        h.div(".fields")[
            select(
                "Going",
                {"0": "First (play)", "1": "Second (draw)"},
                str(int(setup.on_draw)),
                {},
                name="first",
            ),
            [
                field(label, str(n), {}, name=name, inputmode="numeric")
                for name, (label, n) in numbers.items()
            ],
        ],
    ]


def _sideboard(sheet: DealSheet) -> Node:
    lines = sheet.lines
    library, side = sum(main for _, main, _ in lines), sum(side for _, _, side in lines)
    whose = f", for {sheet.game.setup.names[sheet.seat]}’s eyes only" if isinstance(sheet.game, Match) else ""
    return explanation(
        f"Sideboard{whose}: deck {library}, sideboard {side}",
        h.p(".muted")["These changes last for the games at this table. The saved deck stays as it is."],
        h.ul(".list")[
            [
                h.li[
                    h.span(".grow")[name, out > 0 and h.span(".muted")[f" · {out} in the sideboard"]],
                    stepper(name, main, sheet.board, name),
                ]
                for name, main, out in lines
            ]
        ],
    )
