"""What to say beside a figure, and when to say something in place of it."""

from kg.goldfish.advice import Advice
from kg.goldfish.tally import Tally

BETTER_PILOT = "The opponents do nothing, and a better pilot could do better."
NO_REASON_TO_CUT = "Removal and counterspells do nothing against a goldfish, which is no reason to cut these"
_MANY_SPELLS = 1 / 3
_FEWEST_GAMES = 10
_MANY_FAULTS = 0.1
_NAMED = 5


def unread_shares(tally: Tally) -> list[tuple[str, float]]:
    """Each unread card with the share of games in which it was drawn, the most often first."""
    shares = [(name, tally.drawn[name] / max(tally.games, 1)) for name in tally.notes.unread]
    return sorted(shares, key=lambda each: (-each[1], each[0]))


def why_no_figure(tally: Tally) -> str:
    """Why these games say little about the deck, if that is so."""
    setup, notes = tally.setup, tally.notes
    if tally.games >= _FEWEST_GAMES and tally.faults.total() > _MANY_FAULTS * tally.games:
        return "Too many of these games couldn't be played to their end."
    if notes.storm and not setup.goal:
        return f"It wins by a long turn that ends in {_listed([*notes.storm])}, which the pilot can't plan."
    unread = [name for name, _ in unread_shares(tally)]
    if not unread:
        return ""
    needed = {card.front.name for card, _ in setup.deck.commanders}
    if setup.goal:
        terms = setup.read_goal().terms
        needed = {term.name for term in terms if term.is_played} | {
            name for name in needed for term in terms if term.is_commander
        }
    if barred := [name for name in notes.barred if name in needed]:
        return f"It depends on {_listed(barred)}, which the pilot can't cast: not all of its text is read."
    if setup.goal:
        return ""
    spells = [card.front.name for card in setup.deck.library if not card.is_land]
    spells = [name for name in spells if name not in notes.answers]
    missing = [name for name in unread if name in spells]
    if sum(name in missing for name in spells) >= _MANY_SPELLS * len(spells) > 0:
        return f"Too many of its spells aren't fully read: {_listed(missing)}."
    if (
        missing
        and tally.games >= _FEWEST_GAMES
        and 2 * min(tally.done.counts[0], tally.drew_unread) > tally.games
    ):
        return (
            f"Most games weren't won, and its way to win may be in text that isn't read: {_listed(missing)}."
        )
    return ""


def why_no_call(advice: Advice) -> str:
    """A mulligan's games speak for the deck, where one hand's might not."""
    return why_no_figure(advice.mulligan or advice.choices[0])


def _listed(names: list[str]) -> str:
    more = len(names) - _NAMED
    return "; ".join(names[:_NAMED]) + f" and {more} more" * (more > 0)
