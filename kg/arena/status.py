"""Why a game has no win chance now, or no review."""

from typing import NamedTuple

from kg.arena.cards.names import Labels, unnamed
from kg.arena.events import is_casual
from kg.arena.game import Game

_MOST_NAMES = 8
# A review goes round the cards that we lack, up to so many, and up to this share of the player's deck.
_MOST_UNKNOWN, _MOST_UNNAMED, _MOST_OF_DECK = 8, 2, 0.25


class Reason(NamedTuple):
    key: str
    words: str

    @property
    def is_off(self) -> bool:
        """Whether the number is switched off, rather than beyond us."""
        return self.key in ("event", "no-event", "settings")


OFF_IN_EVENT = Reason("event", "Off in this event. The win chance is only for events known to be casual.")
NO_EVENT = Reason("no-event", "Off because the match's event isn't known.")
OFF_IN_SETTINGS = Reason("settings", "Off in settings.")
NO_NAMES = Reason("names", "The card names couldn't be read.")
GAP = Reason("gap", "A gap in the log leaves the position uncertain.")
NO_DECK = Reason("deck", "The log starts after your deck was listed.")
VARIANT = Reason("variant", "The game has rules that we don't know yet.")
UNFINISHED = Reason("unfinished", "The log ends before the game does.")
NO_DECISIONS = Reason("decisions", "The game ended before you made a decision.")


def cards_of(game: Game) -> set[int]:
    """The player's deck and every card seen in the game. Tokens come with the cards that make them."""
    seen = {grp_id for grp_id, look in game.looks.items() if look.kind != "Token"}
    return {*game.deck, *game.commanders, *(seen - set(game.sideboard))} - {0}


def unknown_cards(game: Game, labels: Labels) -> list[str]:
    """The names of the game's cards that we have no rules or text for."""
    found = (labels[each] for each in cards_of(game) if each in labels)
    return sorted({label.name for label in found if label.name and not label.defined})


def _beyond_us(game: Game, labels: Labels) -> Reason | None:
    cards, names = cards_of(game), unknown_cards(game, labels)
    nameless = unnamed(labels, cards)
    blanks = sum(not (each in labels and labels[each].defined) for each in game.deck)
    is_too_blank = blanks > _MOST_OF_DECK * len(game.deck)
    if nameless > _MOST_UNNAMED or (nameless and is_too_blank):
        return NO_NAMES
    if len(names) > _MOST_UNKNOWN or is_too_blank:
        more = f"; and {len(names) - _MOST_NAMES} more" if len(names) > _MOST_NAMES else ""
        return Reason(
            "cards", f"The game has cards that we don't know yet: {'; '.join(names[:_MOST_NAMES])}{more}."
        )
    return VARIANT if game.variant not in ("Normal", "Brawl") else None if game.deck else NO_DECK


def no_win_chance(game: Game, labels: Labels, wanted: bool) -> Reason | None:
    """Why no number may be shown during this game, if so. `wanted` is the player's setting."""
    if not is_casual(game.event):
        return OFF_IN_EVENT if game.event else NO_EVENT
    if not wanted:
        return OFF_IN_SETTINGS
    return _beyond_us(game, labels) or (None if game.board.certain else GAP)


def no_review(game: Game, labels: Labels) -> Reason | None:
    if reason := _beyond_us(game, labels):
        return reason
    if not game.result:
        return UNFINISHED
    if not any(decision.board.certain for decision in game.decisions):
        return GAP if game.gaps else NO_DECISIONS
    return None
