"""Importing a 17Lands ratings file, and the files that are on the device."""

import htpy as h
from htpy import Node

from kg.app.draft.adviser import Adviser
from kg.app.draft.imports import KINDS, Imported
from kg.app.shell.app import App
from kg.views.parts.controls import explanation, field, file_button, icon_button, notice, panel, segmented
from kg.views.parts.events import do, on_change, on_input


def ratings_panel(app: App, set_code: str = "", per_pick: int = 1) -> Node:
    """For one set and kind of draft, or with no `set_code` for any that the player names."""
    adviser, choices = app.service(Adviser), None
    files = [file for file in adviser.files if set_code.upper() in ("", file.set_code)]
    if not set_code:
        set_code, per_pick = adviser.typed_set, adviser.typed_per_pick
        choices = h.div(".draft-import")[
            field(
                "Set code", set_code, on_input(adviser.type_set), maxlength=12, autocapitalize="characters"
            ),
            segmented("Kind of draft", KINDS, per_pick, adviser.choose_kind),
        ]
    chosen = on_change(adviser.import_file, set_code, per_pick)
    return panel(
        "17Lands ratings",
        h.p(".muted")[
            "Get advice from people's win rates in place of our bots'. Your colours and curve still count."
        ],
        [_file(adviser, file) for file in files],
        choices,
        h.div(".row")[file_button("Import a ratings file", chosen, accept=".csv,.tsv,.json,.txt")],
        explanation(
            "Where to get the file",
            h.p[
                "On 17lands.com, open Card Data, choose the set and tick “Ever in Hand”. Then choose "
                "Export data, and Download as CSV. If the set has no Premier Draft data, choose its "
                "Pick-Two data: either kind stands in for the other. The file stays on this device."
            ],
        ),
    )


def _file(adviser: Adviser, file: Imported) -> Node:
    ratings, title = file.ratings, f"{file.set_code} {KINDS[file.per_pick]}"
    unrated = f", {ratings.unrated} with no data" if ratings.unrated else ""
    return [
        h.div(".row")[
            h.div(".grow")[
                h.b[title], h.div(".muted.small")[f"{len(ratings.win_rates)} cards{unrated} · {file.file}"]
            ],
            icon_button("trash", f"Remove the {title} ratings", do(adviser.remove_file, file.key)),
        ],
        ratings.problems and notice([h.p[problem] for problem in ratings.problems], "warning"),
    ]
