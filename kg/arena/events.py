"""What an event's name says: whether it is known to be casual, its set, and its title."""

import re

_SET = r"(?!OPEN_)[A-Z0-9]{3,5}"
_DRAFT = r"(?:Premier|PickTwo|(?:PickTwo)?(?:Quick|Trad|Traditional))_?Draft"
_LIMITED = rf"{_DRAFT}|(?:Trad_?|Traditional_?)?Sealed"
_FORMAT = r"(?:(?:Alchemy|Explorer|Historic|Pioneer|Standard|Timeless)_)?"
# Only what is listed is casual, so a new kind of tournament is never taken for casual play.
_CASUAL = (
    rf"(?:{_LIMITED})_{_SET}(?:_\d{{8}})?"
    rf"|(?:Traditional_)?{_FORMAT}(?:Play|Ladder)"
    r"|Play_Brawl(?:_Historic)?|Constructed_BestOf3|Constructed_Event_\d{4}"
    r"|AIBotMatch(?:_Rebalanced)?|SparkyStarterDeckDuel"
)
_TITLES = {"AIBotMatch": "Bot match", "BestOf3": "best-of-three", "Explorer": "Pioneer"}


def is_casual(event: str) -> bool:
    """Whether a live win chance may be shown in this event."""
    return re.fullmatch(_CASUAL, event) is not None


def is_against_a_bot(event: str) -> bool:
    return event.startswith(("AIBotMatch", "Sparky", "ColorChallenge"))


def set_code(event: str) -> str:
    """The set in an event's name, or the empty text. It has no fixed place there."""
    codes = (part for part in event.split("_") if re.fullmatch(r"[A-Z][A-Z0-9]{2}", part))
    return next(codes, "")


def title(event: str) -> str:
    """`PremierDraft_ECL_20260120` is `Premier Draft ECL`."""
    parts = (_TITLES.get(part, part) for part in event.split("_") if not re.fullmatch(r"\d{8}", part))
    words = re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", " ".join(parts))
    return re.sub(r"\bTrad\b", "Traditional", words).replace("Pick Two", "Pick-Two") or "Unknown event"
