"""A player's life and counters, the mana pool, and dice."""

from collections import Counter

import htpy as h
from htpy import Node

from kg.app.table.player_sheets import DiceSheet, ManaSheet, PlayerSheet
from kg.app.table.tabletop import Tabletop
from kg.cards.reading.wording import description_text
from kg.mana.colours import BIT, NAME
from kg.table.actions.apply import Action
from kg.table.marks import Mark
from kg.table.pieces import POOL_ORDER
from kg.views.parts.controls import button, field, menu, menu_item, segmented, stepper, submit_button
from kg.views.parts.events import Command, do, on_submit, repeating
from kg.views.parts.symbols import symbol
from kg.views.shell.drawing import draws

_USUAL_COUNTERS = ("poison", "energy", "experience")


def tally(table: Tabletop, label: str, shown: int, action: Action) -> Node:
    """Something counted, with − and +."""
    return h.div(".tally")[h.span[label], stepper(label, shown, table.adjust, action)]


def counter_form(command: Command) -> Node:
    return h.form(".inline-form", on_submit(command))[
        field("Another kind of counter", "", {}, name="kind", maxlength=40), submit_button("Add", "")
    ]


@draws(PlayerSheet)
def player(sheet: PlayerSheet) -> Node:
    table, side, view = sheet.table, sheet.side, sheet.table.view
    life: Action = {"do": "life", "of": side.seat}
    counters = dict.fromkeys(_USUAL_COUNTERS, 0) | dict(side.counters)
    names = {each.seat: each.name for each in view.sides}
    return [
        segmented("Player", names, side.seat, sheet.choose),
        h.p(".big-figure", role="status")[side.life, h.span(".unseen")[" life"]],
        h.div(".row.fill")[
            [
                button(f"{by:+}".replace("-", "−"), repeating(do(table.adjust, life, by)))
                for by in (-5, -1, 1, 5)
            ]
        ],
        h.form(".inline-form", on_submit(sheet.set_life))[
            field("Set life to", str(side.life), {}, name="life", inputmode="numeric"),
            submit_button("Set", ""),
        ],
        _commanders(sheet),
        h.h3["Counters"],
        h.div(".tallies")[
            [
                tally(
                    table, kind.capitalize(), count, {"do": "player_counter", "kind": kind, "of": side.seat}
                )
                for kind, count in counters.items()
            ]
        ],
        counter_form(sheet.add_counter),
        side.seat == view.seat
        and [
            tally(table, "Lands played this turn", side.lands_played, {"do": "land_drops"}),
            h.p(".muted")[f"Spells cast this turn: {side.spells_cast}"],
        ],
    ]


def _commanders(sheet: PlayerSheet) -> Node:
    table, side, view = sheet.table, sheet.side, sheet.table.view
    if not view.deck.format.has_commander and not any(each.commanders for each in view.sides):
        return None
    taken = {(owner, name): total for owner, name, total in side.damage}
    sources = [
        (other.seat, name)
        for other in view.sides
        if other.seat != side.seat
        for name in [each.card.name for each in other.commanders] or [f"{other.name}’s commander"]
    ]
    damage = [
        tally(
            table,
            name,
            taken.get((owner, name), 0),
            {"do": "commander_damage", "name": name, "owner": owner, "of": side.seat},
        )
        for owner, name in sources
    ]
    tax = [
        tally(table, each.card.name, each.tax, {"do": "tax", "commander": index})
        if side.seat == view.seat
        else h.p[f"{each.card.name}: {each.tax}"]
        for index, each in enumerate(side.commanders)
    ]
    return [h.h3["Commander damage taken"], damage, tax and [h.h3["Commander tax"], tax]]


def _marked(mark: Mark, count: int) -> Node:
    only = mark.only and f"only for {description_text(mark.restriction)} spells"
    facts = " and ".join(filter(None, ("snow" * mark.snow, only or "")))
    return [[symbol(mark.kind)] * count, f" {'is' if count == 1 else 'are'} {facts}."]


@draws(ManaSheet)
def mana(sheet: ManaSheet) -> Node:
    pool = sheet.table.view.me.pool
    return [
        h.div(".tallies.see-through")[
            [
                h.div(".tally")[
                    symbol(letter), stepper(NAME[BIT[letter]], pool.count(letter), sheet.step, letter)
                ]
                for letter in POOL_ORDER
            ]
        ],
        [h.p[_marked(mark, count)] for mark, count in Counter(sheet.table.view.me.marks).items()],
        h.p(".muted.small")["Spells are paid from the pool first. It empties at the end of the turn."],
        button("Empty the pool", do(sheet.table.act, {"do": "mana", "spend": pool}), disabled=not pool),
    ]


@draws(DiceSheet)
def dice(sheet: DiceSheet) -> Node:
    said, _, result = sheet.result.partition(": ")
    return [
        h.div(role="status")[
            h.p(".big-figure")[result.rstrip(".") or "–"], h.p(".playmat-hint")[said or "Choose a die."]
        ],
        menu(
            menu_item("Flip a coin", do(sheet.throw, {"do": "coin"}), "token"),
            [
                menu_item(f"d{sides}", do(sheet.throw, {"do": "roll", "sides": sides}), "dice")
                for sides in (4, 6, 8, 10, 20)
            ],
        ),
        h.form(".inline-form", on_submit(sheet.roll))[
            field("Dice", "2", {}, name="count", inputmode="numeric"),
            field("Sides", "6", {}, name="sides", inputmode="numeric"),
            submit_button("Roll", ""),
        ],
    ]
