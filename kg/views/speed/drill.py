"""The mulligan drill."""

import htpy as h
from htpy import Node

from kg.app.card_data.pictures import picture_of
from kg.app.speed.drill import MOST_MULLIGANS, SHOWN, Drill, HandChoosing
from kg.goldfish.advice import CLOSE, KEEP, MULLIGAN
from kg.goldfish.caveats import why_no_call
from kg.goldfish.setup import HAND_SIZE
from kg.views.parts.cards import card_front, card_name
from kg.views.parts.controls import button, panel, select, stepper
from kg.views.parts.events import do, on_change
from kg.views.shell.drawing import draws
from kg.views.speed.keeping import advice_on


@draws(Drill)
def drill(own: Drill) -> Node:
    counts = {str(count): _hand_name(own, count) for count in range(MOST_MULLIGANS + 1)}
    cards = [h.div(".card")[card_front(card, picture_of(own.app, card))] for card in own.hand]
    return [
        h.section(class_=["speed-hand", {"called": bool(own.said)}], aria_label="The hand")[cards],
        _answered(own) if own.said or own.panel.refusal else _question(own),
        h.div(".speed-dealing")[
            select("This hand", counts, str(own.mulligans), on_change(own.set_mulligans)),
            button("Choose the cards", do(own.choose_cards), icon="hand"),
        ],
    ]


def _hand_name(own: Drill, mulligans: int) -> str:
    size = HAND_SIZE - own.setup.to_bottom(mulligans)
    return "First seven" if not mulligans else "Second seven" if size == HAND_SIZE else f"Mulligan to {size}"


def _question(own: Drill) -> Node:
    size = HAND_SIZE - own.setup.to_bottom(own.mulligans)
    is_free = not own.setup.to_bottom(own.mulligans + 1)
    return h.div(".stack.tight")[
        h.div(".row.fill")[
            button("Free mulligan" if is_free else "Mulligan", do(own.say, MULLIGAN)),
            button(f"Keep {size}", do(own.say, KEEP), "primary"),
            button("Just tell me", do(own.say, SHOWN), "quiet"),
        ],
        _score(own),
    ]


def _answered(own: Drill) -> Node:
    goes_down = own.said == MULLIGAN and own.mulligans < MOST_MULLIGANS
    return [
        h.div(".row.fill")[
            goes_down and button("Take the mulligan", do(own.deal, own.mulligans + 1)),
            button("Next hand", do(own.deal, 0), "primary"),
        ],
        panel(None, _mark(own), advice_on(own.panel)),
        _score(own),
    ]


def _mark(own: Drill) -> Node:
    advice = own.panel.advice
    if own.said == SHOWN or not (advice and advice.call) or why_no_call(advice):
        return None
    if advice.call == CLOSE:
        return h.p(".muted")[f"You said {own.said}, and either is fine."]
    if advice.call == own.said:
        return h.strong(".good")[f"✓ You said {own.said}, and the games agree."]
    return h.strong(".bad")[f"✗ You said {own.said}, and the games disagree."]


def _score(own: Drill) -> Node:
    right, wrong, close, lost = own.score
    if not right + wrong + close:
        return not own.said and h.p(".muted.small")["Make your call, and see whether the games agree."]
    cost = f"{lost * 100:.0f} points" if own.setup.deadline else f"{lost:.1f} turns"
    return h.p("#speed-score.muted")[
        h.strong[f"Score: {right} of {right + wrong}."],
        close > 0 and f" {close} too close to count.",
        wrong > 0 and f" Your misses cost {cost} in all.",
    ]


@draws(HandChoosing)
def hand_choosing(sheet: HandChoosing) -> Node:
    left = HAND_SIZE - sheet.counts.total()
    rows = [
        h.li[h.span(".grow")[card_name(card)], stepper(card.name, sheet.counts[place], sheet.step, place)]
        for place, (card, _) in enumerate(sheet.cards)
    ]
    done = button(
        f"Choose {left} more" if left else "Keep or mulligan?", do(sheet.done), "primary", disabled=left > 0
    )
    return [h.ul(".list")[rows], h.div(".sheet-actions")[done]]
