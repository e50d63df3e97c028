"""The sheets of the deck screen."""

from collections.abc import Iterator

import htpy as h
from htpy import Node

from kg.app.deck_editor.sheets import CardMenu, ExportSheet, PasteSheet, RenameSheet, VersionsSheet
from kg.decks.commanders import can_command, can_pair
from kg.decks.deck import Deck
from kg.decks.editing import differences
from kg.decks.listing import MAX_TITLE_LENGTH
from kg.decks.writing import EXPORTS, HEADINGS
from kg.views.decks.importer import paste_box, totals
from kg.views.parts.cards import card_text
from kg.views.parts.controls import (
    button,
    field,
    file_button,
    menu,
    menu_item,
    segmented,
    stepper,
    submit_button,
)
from kg.views.parts.events import do, on_change, on_submit
from kg.views.parts.figures import time_ago
from kg.views.shell.drawing import draws

_CHANGES_SHOWN = 12


@draws(CardMenu)
def card_menu(sheet: CardMenu) -> Node:
    card = sheet.card
    label = "Fill it in" if card.is_unknown or card.incomplete else "How we read it"
    return [
        card_text(*card.faces),
        sheet.section in ("main", "sideboard", "maybeboard")
        and sheet.app.settings.get("deck_look") == "cards"
        and h.div(".tally")["Copies", stepper(card.name, sheet.count, sheet.adjust)],
        menu(menu_item(label, do(sheet.screen.explain_card, card.name), "info"), *_moves(sheet)),
        h.form(".inline-form", on_submit(sheet.categorise))[
            field(
                "Categories",
                ", ".join(sheet.screen.decks.categories(sheet.screen.id).get(card.name, ())),
                {},
                name="categories",
                placeholder="Ramp, Combo piece",
            ),
            submit_button("Set", ""),
        ],
    ]


def _moves(sheet: CardMenu) -> Iterator[Node]:
    card, count, deck = sheet.card, sheet.count, sheet.screen.deck
    if sheet.section == "companion":
        yield menu_item("Not the companion", do(sheet.drop_companion), "close")
        return
    joins = any(can_pair(card, leader, deck.format) for leader, _ in deck.commanders)
    if sheet.section != "commanders" and (joins or card.is_unknown or can_command(card, deck.format)):
        yield menu_item("Make commander", do(sheet.make_commander), "flag")
    if "Companion —" in card.front.text:
        yield menu_item("Make companion", do(sheet.make_companion), "people")
    for target in ("main", "sideboard", "maybeboard"):
        if target != sheet.section:
            place = HEADINGS[target].lower()
            yield menu_item(
                f"One to {place}" if count > 1 else f"To {place}", do(sheet.move, target, 1), "next"
            )
            yield count > 1 and menu_item(f"All {count} to {place}", do(sheet.move, target, count), "next")
    yield menu_item(f"Remove all {count}" if count > 1 else "Remove", do(sheet.remove), "trash")


@draws(RenameSheet)
def rename(sheet: RenameSheet) -> Node:
    name = field("Name", sheet.screen.deck.name, {}, name="title", maxlength=MAX_TITLE_LENGTH, autofocus=True)
    return h.form(".stack", on_submit(sheet.rename))[name, submit_button("Rename")]


@draws(PasteSheet)
def paste_again(sheet: PasteSheet) -> Node:
    importer = sheet.importer
    deck = importer.deck
    return [
        paste_box(importer),
        deck and _changes(sheet.screen.deck, deck),
        not importer.text
        and h.div(".row.fill")[
            button("Edit the list as text", do(sheet.start_from_deck), icon="edit"),
            file_button("Open a file", on_change(importer.take_files)),
        ],
        h.div(".sheet-actions")[button("Replace the list", do(sheet.replace), "primary")],
    ]


@draws(ExportSheet)
def export(sheet: ExportSheet) -> Node:
    return [
        segmented("Export for", {key: each.label for key, each in EXPORTS.items()}, sheet.form, sheet.choose),
        h.textarea(".paste-box.deck-export", readonly=True, wrap="off", aria_label="The list")[sheet.text],
        h.div(".sheet-actions")[
            button("Copy", do(sheet.copy), "primary", "copy"),
            button("Download", do(sheet.download), icon="download"),
        ],
    ]


@draws(VersionsSheet)
def versions(sheet: VersionsSheet) -> Node:
    def row(index: int) -> Node:
        version, earlier = sheet.versions[index], sheet.versions[index + 1 : index + 2]
        when = time_ago(sheet.opened - version.saved).capitalize()
        return h.li[
            h.div(".grow.stack.tight")[
                h.p[h.strong[when], h.span(".muted")[f" · {totals(version.deck)}"]],
                [_changes(each.deck, version.deck) for each in earlier],
            ],
            button("Restore", do(sheet.restore, index)) if index else h.span(".tag")["Current"],
        ]

    return [
        h.ul(".list.deck-versions")[map(row, range(len(sheet.versions)))],
        h.p(".muted.small")["Each shows what changed from the one below."],
    ]


def _changes(old: Deck, new: Deck) -> Node:
    lines: list[Node] = [
        h.span(class_="good" if by > 0 else "bad")[
            f"{'+' if by > 0 else '−'}{abs(by)} {name}",
            section != "main" and f" ({HEADINGS[section].lower()})",
        ]
        for section, name, by in differences(old, new)
    ]
    if (more := len(lines) - _CHANGES_SHOWN) > 0:
        lines[_CHANGES_SHOWN:] = [h.span[f"and {more} more"]]
    if old.format != new.format:
        lines.append(h.span[f"Now {new.format.label}"])
    if old.name != new.name:
        lines.append(h.span[f"Now called {new.name}"])
    return h.p(".deck-changes.small")[lines or "The same cards as now."]
