"""Which of a face's abilities are linked by the cards that they exile (607.2a)."""

import re

from kg.duel.language import Ref
from kg.duel.lowering.context import Context, refuse
from kg.duel.vocabulary.moving.traces import ExiledWith
from kg.oracle.tokens import without_reminders

_SPEAKS_OF = re.compile(r"exiled with|the exiled|^Champion|^Hideaway", re.MULTILINE | re.IGNORECASE)
_EXILES = re.compile(r"\b[Ee]xiles? |^(Champion|Hideaway|Delve)", re.MULTILINE)
_ELSEWHERE = re.compile(r"^Craft|gets? an emblem", re.MULTILINE)  # the cards are another object's by then


def keeps_track(ctx: Context) -> bool:
    """Whether what an instruction exiles must be remembered for another ability."""
    return not ctx.is_spell and _SPEAKS_OF.search(ctx.face.text) is not None


def linked_cards(ctx: Context, called: str = "") -> Ref:
    text = without_reminders(ctx.face.text)
    if not keeps_track(ctx) or not _EXILES.search(text):
        refuse("exiled cards where nothing exiles any")
    if _ELSEWHERE.search(text):
        refuse("cards that another object exiled")
    return ExiledWith(called=called)
