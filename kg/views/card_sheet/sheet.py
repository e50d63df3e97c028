"""The card sheet, reading and editing."""

import htpy as h
from htpy import Node

from kg.app.card_sheet.sheet import CardSheet
from kg.cards.correction import LAYOUTS, LONGEST, PRESETS, Draft
from kg.cards.explain import Explanation
from kg.cards.tokens import tokens_made
from kg.mana.colours import BIT, NAME
from kg.views.card_sheet.lines import read_lines
from kg.views.parts.cards import card_text, printed_stats
from kg.views.parts.controls import button, field, labelled, notice, segmented, select
from kg.views.parts.events import do, on_change, on_input
from kg.views.parts.symbols import symbol, symbols
from kg.views.shell.drawing import draws

_TAG = {"exact": "", "simplified": "", "partial": "warning", "unread": "error"}


@draws(CardSheet)
def card_sheet(sheet: CardSheet) -> Node:
    return _editor(sheet) if sheet.drafts else _reader(sheet)


def _reader(sheet: CardSheet) -> Node:
    card = sheet.card
    lacking = card.lacks_text
    tokens = [f"{printed_stats(token.front)} {token.front.name}".strip() for token in tokens_made(card)]
    return h.div("#card-reader.stack")[
        card.incomplete
        and notice("We don't have this card's other face, so the odds don't count it.", "warning"),
        [
            [card_text(read.face), _reads_as(read), _reading(read, "How we read it")]
            for read in sheet.readings
        ],
        tokens and h.p(".muted.small")[f"Tokens that it makes: {', '.join(tokens)}."],
        read_lines(sheet.lines, len(card.faces) > 1),
        card.corrected and h.p(".muted.small")["You corrected this card. Every deck uses your version."],
        sheet.can_edit
        and h.div(".sheet-actions")[
            card.corrected and button("Reset", do(sheet.reset), icon="restart"),
            button(
                "Fill it in" if lacking else "Correct it",
                do(sheet.edit),
                "primary" if lacking else "",
                "edit",
            ),
        ],
    ]


def _reads_as(read: Explanation) -> Node:
    lines = [] if read.face.text_unknown else read.face.reads_as.splitlines()
    return lines and h.div(".card-reads-as")[h.strong["Your text"], [h.p[symbols(line)] for line in lines]]


def _reading(read: Explanation, heading: str) -> Node:
    does = [*read.does, *(f"With ramp on: {line[0].lower()}{line[1:]}" for line in read.simulated)]
    where = read.kind == "land" and read.status in ("simplified", "partial") and h.strong["In the odds: "]
    if not (does or read.notes):
        return None
    return h.div(".card-reading.stack.tight")[
        h.div(".row.spread")[
            h.h3[heading], read.label and h.span(class_=["tag", _TAG[read.status]])[read.label]
        ],
        does and h.ul[[h.li[symbols(line)] for line in does]],
        [h.p(".muted")[where, symbols(note)] for note in read.notes],
    ]


def _editor(sheet: CardSheet) -> Node:
    index, draft = sheet.shown, sheet.drafts[sheet.shown]
    names = {at: one.name or f"Face {at + 1}" for at, one in enumerate(sheet.drafts)}
    is_land = not draft.type_line or "land" in draft.type_line.lower().split()
    layouts = LAYOUTS if sheet.layout in LAYOUTS else {sheet.layout: sheet.layout.title()} | LAYOUTS
    return h.div("#card-editor.stack")[
        len(names) > 1 and segmented("Face", names, index, sheet.show_face),
        h.div(".stack", id=f"card-face-{index}")[
            index > 0
            and h.div(".card-fields")[
                _field(sheet, "name", "Name"),
                select("Kind of card", layouts, sheet.layout, on_change(sheet.set_layout)),
            ],
            h.div(".card-fields")[
                _field(sheet, "type_line", "Type line", "Creature — Elf"),
                _field(sheet, "cost", "Mana cost", "" if is_land and draft.type_line else "2WW"),
            ],
            _has_stats(draft) and _field(sheet, "stats", "Power/toughness, or loyalty", "2/3"),
            is_land and _presets(sheet),
            labelled(
                "Read it as",
                h.textarea(on_input(sheet.type_in, index, "text"), rows=4, spellcheck="false")[draft.text],
                _error(sheet, "text"),
                "Rules text, as on a card: {T}: Add {G}.",
            ),
        ],
        h.div("#card-preview.stack", aria_live="polite")[_preview(sheet)],
        h.div(".sheet-actions")[
            button("Add a face", do(sheet.add_face), "quiet")
            if len(names) == 1
            else index > 0 and button("Remove face", do(sheet.drop_face), "quiet"),
            button("Cancel", do(sheet.cancel)),
            button("Save", do(sheet.save), "primary"),
        ],
    ]


def _has_stats(draft: Draft) -> bool:
    kinds = set(draft.type_line.lower().split())
    return bool(draft.stats or kinds & {"creature", "vehicle", "planeswalker", "battle"})


def _error(sheet: CardSheet, name: str) -> str:
    """A field's error. One that is still empty is only mentioned under the form."""
    problem = sheet.problem
    is_here = problem and (problem.face, problem.field) == (sheet.shown, name)
    return str(problem) if is_here and getattr(sheet.drafts[sheet.shown], name) else ""


def _field(sheet: CardSheet, name: str, label: str, example: str = "") -> Node:
    value, typing = getattr(sheet.drafts[sheet.shown], name), on_input(sheet.type_in, sheet.shown, name)
    return field(
        label,
        value,
        typing,
        _error(sheet, name),
        placeholder=example,
        maxlength=LONGEST[name],
        spellcheck="false",
    )


def _presets(sheet: CardSheet) -> Node:
    def toggle(label: Node, binding: dict[str, str], on: bool, name: str | None = None) -> Node:
        return h.button(".btn", binding, type="button", aria_pressed=str(on).lower(), aria_label=name)[label]

    return h.div(".card-presets.stack.tight", role="group", aria_label="Land presets")[
        h.span(".field-label")["For a land, pick its colours and its kind"],
        h.div(".card-colours")[
            [
                toggle(
                    symbol(letter),
                    do(sheet.toggle_colour, letter),
                    letter in sheet.colours,
                    NAME[BIT[letter]],
                )
                for letter in "WUBRGC"
            ]
        ],
        h.div(".card-kinds")[
            [toggle(label, do(sheet.use_preset, key), key == sheet.preset) for key, label in PRESETS.items()]
        ],
    ]


def _preview(sheet: CardSheet) -> Node:
    if sheet.problem:
        return not _error(sheet, sheet.problem.field) and h.p(".muted")[str(sheet.problem)]
    mana = _reading(sheet.preview[sheet.shown], "How it will be read") or h.p(".muted")["It makes no mana."]
    return [mana, read_lines(sheet.lines, len(sheet.drafts) > 1)]
