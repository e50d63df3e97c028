"""The mulligan calculator's fields and headline results."""

import htpy as h
from htpy import Node

from kg.app.mulligan.presets import DEFAULT, PRESETS
from kg.app.mulligan.screen import MulliganScreen
from kg.odds.mulligan import MODES, Question
from kg.odds.mulligan_study import Study
from kg.views.decks.picker import deck_button
from kg.views.mulligan.reference import meanings, reference
from kg.views.mulligan.study import study_panels
from kg.views.parts.controls import button, field, notice, panel, select, switch
from kg.views.parts.events import do, on_change, on_input
from kg.views.parts.figures import answer, percent
from kg.views.shell.drawing import draws

_MODES = ("Lands only", "Lands and key cards", "Lands and support", "Lands and both", "Lands and either")


@draws(MulliganScreen)
def calculator(screen: MulliganScreen) -> Node:
    study = screen.question and screen.study
    return [
        h.h1(".unseen")["Opening hands"],
        deck_button(screen.saved, do(screen.choose_deck)),
        screen.job.error and notice(screen.job.error, "error"),
        h.div(".mulligan-answer")[
            _answer(study) if study else not screen.question and "Correct the marked field below."
        ],
        _results(screen),
        _starting_points(screen),
        h.div(".mulligan-layout")[
            h.div(".stack")[_deck(screen), _keep(screen), _mulligans(screen)],
            h.div(class_=["stack", {"pending": screen.job.running}])[
                study and study_panels(screen.app, study), meanings()
            ],
        ],
        reference(),
    ]


def _answer(study: Study) -> Node:
    asked, mulligans = study.question, study.question.mulligans
    return answer(
        f"{percent(study.london[0], 0)} of opening hands have {asked.criteria.replace('target', 'key card')}",
        mulligans > 0
        and f"With up to {mulligans} mulligan{'s' * (mulligans > 1)}, "
        f"you find one {percent(study.london[2], 0)} of the time.",
    )


def _starting_points(screen: MulliganScreen) -> Node:
    presets = [
        button(name, do(screen.use_preset, name), aria_pressed=str(question == screen.question).lower())
        for name, question in PRESETS.items()
    ]
    return h.div(".mulligan-presets", role="group", aria_label="Starting points")[presets]


def _labels(asked: Question) -> tuple[str, str, str, str]:
    kept, mulligans = asked.hand_size(asked.mulligans), asked.mulligans
    is_free = mulligans > 0 and kept == asked.look
    return (
        f"First {asked.look} cards",
        "Free mulligan" if is_free else f"Mulligan to {kept}" if mulligans else "With no mulligan",
        f"Within {mulligans} mulligan{'s' * (mulligans != 1)}",
        f"After {asked.draws} draw{'s' * (asked.draws != 1)}",
    )


def _results(screen: MulliganScreen) -> Node:
    study = screen.study if screen.question else None
    labels = _labels(study.question if study else screen.question or DEFAULT)
    tiles = [
        h.div(".tile")[
            h.span(".muted")[label],
            h.strong[percent(study.london[place]) if study else "–"],
            study
            and percent(study.naive[place]) != percent(study.london[place])
            and h.span(".muted.small")["Without bottoming: ", percent(study.naive[place])],
        ]
        for place, label in enumerate(labels)
    ]
    return h.section(
        "#mulligan-results", class_={"waiting": screen.job.running}, aria_label="Results", aria_live="polite"
    )[h.div(".mulligan-tiles")[tiles]]


def _number(screen: MulliganScreen, name: str, label: str, hint: str = "") -> Node:
    binding, error = on_input(screen.set, name), screen.problems.get(name, "")
    return field(label, screen.typed[name], binding, error, hint, inputmode="numeric", id=f"mulligan-{name}")


def _deck(screen: MulliganScreen) -> Node:
    chosen = screen.groups
    return panel(
        "The deck",
        h.div(".mulligan-fields")[
            _number(screen, "deck_size", "Deck size"),
            _number(screen, "lands", "Lands"),
            _number(screen, "targets", "Key cards"),
            _number(screen, "support", "Support cards"),
        ],
        screen.question and _split(screen.question),
        actions=chosen is not None and button("Choose cards", do(screen.choose_cards), "quiet", "edit"),
    )


def _split(question: Question) -> Node:
    parts = {
        "Lands": question.lands,
        "Key cards": question.targets,
        "Support": question.support,
        "Other": question.other,
    }
    return h.div(".stack.tight")[
        h.div(".mulligan-split", aria_hidden="true")[
            [
                h.span(class_=f"ink-{ink}", style=f"flex:{count}")
                for ink, count in enumerate(parts.values())
                if count
            ]
        ],
        h.div(".legend")[
            [
                h.span(class_=f"key ink-{ink}")[f"{name} {count} ({count / question.deck_size:.0%})"]
                for ink, (name, count) in enumerate(parts.items())
            ]
        ],
    ]


def _keep(screen: MulliganScreen) -> Node:
    mode = screen.typed["mode"]
    modes = dict(zip(MODES, _MODES, strict=True))
    groups = Question(mode=mode).groups

    def minimum(name: str, label: str, group: str) -> Node:
        return _number(screen, name, label, "" if group in groups else "Not asked for")

    return panel(
        "A hand worth keeping",
        select(
            "What it needs",
            modes if mode in modes else {mode: "Choose one"} | modes,
            mode,
            on_change(screen.set, "mode"),
        ),
        _fault(screen, "mode"),
        h.div(".mulligan-fields")[
            _number(screen, "min_lands", "Minimum lands"),
            _number(screen, "max_lands", "Maximum lands"),
            minimum("min_targets", "Minimum key cards", "targets"),
            minimum("min_support", "Minimum support", "support"),
        ],
    )


def _mulligans(screen: MulliganScreen) -> Node:
    return panel(
        "Mulligans and draws",
        h.div(".mulligan-fields")[
            _number(screen, "mulligans", "Mulligans taken"),
            _number(screen, "draws", "Extra draws"),
            _number(screen, "look", "Cards looked at"),
        ],
        switch("First mulligan free", screen.typed["free"] == "1", on_change(screen.set, "free")),
        _fault(screen, "free"),
    )


def _fault(screen: MulliganScreen, name: str) -> Node:
    return name in screen.problems and h.span(".field-error", role="alert")[screen.problems[name]]
