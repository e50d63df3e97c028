"""The one drawing of a battlefield: ranks, stacks, attachments and badges."""

from collections.abc import Callable, Container, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from kg.table.permanents import Battlefield, Permanent
from kg.views.parts.cards import badge, card_button, card_face, counter_badges, printed_stats
from kg.views.parts.events import Binding
from kg.views.parts.symbols import symbols

_BUSY, _PACKED = 12, 20  # stacks on one side, past which its cards shrink
_LOOK_WORDS = {"lit": "can be chosen", "chosen": "chosen"}


class Handling(NamedTuple):
    """What touching a card does: `bindings(screen, id)`. It is a value, so that drawings can be kept."""

    bindings: Callable[[Any, int], Sequence[Binding]]
    screen: object


def side(
    battlefield: Battlefield,
    seat: int,
    handling: Handling | None,
    *,
    whose: str = "",
    away: Container[int] = (),
    drop: Binding | None = None,
    if_empty: str = "",
) -> Node:
    """One seat's permanents: the player's own, or across from them if it says `whose`."""
    spells, lands = battlefield.ranks(seat, away)
    count = len(spells) + len(lands)
    # Joined here, because htpy's walk over a hundred children costs more than the rest of a redraw.
    ranks = [
        Markup("".join(bundle(battlefield, stack, handling) for stack in rank)) for rank in (spells, lands)
    ]
    drawn = [h.div(".rank")[ranks[0]], h.div(".rank.lands")[ranks[1]]]
    return h.section(
        drop or {},
        id=f"side-{seat}",
        class_=["side", {"across": bool(whose), "busy": count > _BUSY, "packed": count > _PACKED}],
        aria_label=f"{whose}’s battlefield" if whose else "Your battlefield",
        data_keeps_focus=True,
    )[h.p(".playmat-hint")[if_empty] if if_empty and not count else drawn]


def bundle(battlefield: Battlefield, stack: Sequence[Permanent], handling: Handling | None) -> Markup:
    """A permanent with what is attached to it, or a stack of like ones, of which a tap takes the last."""
    first = stack[0].id
    paying = stack[0].paying if len(stack) == 1 else sum(each.paying for each in stack)
    drawn = card(stack[-1], handling, f"piece-{first}", len(stack), paying)
    if attached := battlefield.attached_to(first):
        return Markup(
            h.div(".bundle")[
                drawn, [card(each, handling, f"piece-{each.id}", 1, each.paying) for each in attached]
            ]
        )
    return drawn


@lru_cache(maxsize=1024)
def card(
    shown: Permanent, handling: Handling | None, id: str | None = None, count: int = 1, paying: int = 0
) -> Markup:
    """With no `handling` it is only to be looked at."""
    marks = [
        shown.note and badge(shown.note, "note"),
        shown.damage > 0 and badge([shown.damage, h.span(".unseen")[" damage"]], "bad damage"),
        *counter_badges(shown.counters),
        shown.picture and shown.resized and badge(printed_stats(shown.face)),
        shown.chosen and badge(symbols(shown.chosen)),
        [badge(state) for state in shown.states],
        shown.token and not shown.face.has_type("Token") and h.span(".unseen")["token"],
        count > 1 and badge(f"{paying} of {count}" if paying else f"×{count}", "count"),
        shown.tapped and h.span(".unseen")["tapped"],
        shown.look in _LOOK_WORDS and h.span(".unseen")[_LOOK_WORDS[shown.look]],
    ]
    looks = {
        shown.look: True,
        "chosen": paying or shown.look == "chosen",
        "stacked": count > 1,
        "token": shown.token,
    }
    look = " ".join(name for name, on in (looks | {"tapped": shown.tapped, "sick": shown.sick}).items() if on)
    face = card_face(shown.face, shown.picture, keywords=shown.keywords)
    if handling is None:
        return Markup(h.div(class_=["card", look])[face, h.span(".badges")[marks]])
    bindings = handling.bindings(handling.screen, shown.id)
    return Markup(card_button(face, *bindings, look=look, extras=marks, id=id))
