"""The paste box, and what was read from it."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from kg.app.decks.importer import Importer
from kg.decks.commanders import likely
from kg.decks.deck import Deck
from kg.decks.formats import FORMATS
from kg.decks.legality import warnings
from kg.decks.listing import MAX_TITLE_LENGTH, MOST_SUGGESTED, Problem, Reading
from kg.decks.naming import short_name
from kg.views.decks.picker import cards_text
from kg.views.parts.controls import button, explanation, field, notice, select
from kg.views.parts.events import Binding, Command, do, on_change, on_input

_EXAMPLE = "Paste here, or drop a file\n\n4 Lightning Bolt\n1x Sol Ring (C21) 263"


def format_select(deck: Deck, binding: Binding) -> Node:
    return select("Format", {key: each.label for key, each in FORMATS.items()}, deck.format.key, binding)


def totals(deck: Deck) -> str:
    lands = sum(count for card, count in deck.main if card.is_land)
    parts = [cards_text(deck.size), f"{lands} land{'' if lands == 1 else 's'}"]
    for name in ("sideboard", "maybeboard"):
        if count := sum(count for _, count in deck.part(name)):
            parts.append(f"{name} {count}")
    return " · ".join(parts)


def sentences(lines: Sequence[str]) -> Node:
    return h.div(".stack.tight")[[h.p[line] for line in lines]]


def paste_box(importer: Importer) -> Node:
    deck, reading = importer.deck, importer.reading
    box = h.textarea(
        ".paste-box",
        on_input(importer.edit),
        id=f"list-{importer.address}",
        aria_label="Deck list",
        placeholder=_EXAMPLE,
        spellcheck="false",
        autocapitalize="off",
        autocomplete="off",
        wrap="off",
    )
    # HTML drops a line break that opens a textarea, so the text's own is given one to lose.
    return [
        box["\n" + importer.text],
        h.div(".stack.tight.paste-result", id=f"read-{importer.address}")[
            importer.error and notice(importer.error, "error"),
            bool(importer.text.strip()) and not (importer.error or reading) and h.p(".muted")["Reading…"],
            deck and reading and _read(importer, deck, reading),
        ],
    ]


def _read(importer: Importer, deck: Deck, reading: Reading) -> Node:
    broken = warnings(deck, asking=importer.must_ask)
    notes = reading.notes if importer.leaders is None else reading.notes_but_commander
    name = importer.name or deck.name
    return [
        h.p(role="status")[h.strong[totals(deck)]],
        h.div(".fields")[
            field("Name", name, on_change(importer.rename), maxlength=MAX_TITLE_LENGTH),
            format_select(deck, on_change(importer.set_format)),
        ],
        deck.format.has_commander and _commander(importer, deck),
        _problems(importer, reading.problems),
        bool(broken) and notice(sentences(broken), "warning"),
        bool(notes) and (notice(sentences(notes)) if len(notes) < 3 else _many_notes(notes)),
    ]


def _many_notes(notes: Sequence[str]) -> Node:
    return explanation(f"{len(notes)} notes on how the list was read", sentences(notes[:100]))


def commander_question(deck: Deck, choose: Command, ask: Binding) -> Node:
    guesses = [button(short_name(card), do(choose, card.name)) for card in likely(deck)[:3]]
    choices = h.div(".row")[guesses, button("Another card" if guesses else "Choose", ask)]
    return h.ul(".deck-problems")[h.li[h.strong["Which card is the commander?"], choices]]


def unknown_card(typed: str) -> Node:
    return ["Unknown card ", h.strong[typed], ". It plays as a blank."]


def suggestions(fix: Command, typed: str, names: Sequence[str]) -> Node:
    """A button for each name that may have been meant."""
    fixes = [button(name, do(fix, typed, name)) for name in names]
    return bool(fixes) and h.div(".row")[h.span(".muted")["Did you mean"], fixes]


def _commander(importer: Importer, deck: Deck) -> Node:
    ask = do(importer.ask_for_commander)
    if importer.must_ask:
        return commander_question(deck, importer.choose_commander, ask)
    names = " and ".join(short_name(card) for card, _ in deck.commanders) or "None"
    return h.div(".row")[
        h.span(".grow")[h.span(".muted")["Commander: "], h.strong[names]], button("Change", ask, "quiet")
    ]


def _problems(importer: Importer, problems: Sequence[Problem]) -> Node:
    def row(problem: Problem) -> Node:
        unknown = unknown_card(problem.name)
        return h.li[
            h.p[
                h.span(".tag.warning")[f"Line {problem.line}:"],
                " ",
                unknown if problem.name else problem.message,
            ],
            suggestions(importer.fix, problem.name, problem.nearest),
        ]

    more = len(problems) - MOST_SUGGESTED
    return (
        bool(problems)
        and h.ul(".deck-problems", aria_label="Problems", tabindex="0")[
            map(row, problems[:MOST_SUGGESTED]), more > 0 and h.li[f"And {more} more."]
        ]
    )
