"""Play the card tests in our engine and in phase-python, and compare all that each move can lead to.

`python -m tests.duel.outside.check [WORDS]` plays the tests whose names hold those words. It needs
phase-python and the cards' text, so it isn't in the suite. It fails on a difference that has no ruling.
"""

import json
import re
import sys
from collections import Counter

from kg.cli.output import table
from kg.duel.sets.registry import card_set
from tests.duel.outside import ours, theirs
from tests.duel.outside.rulings import RULINGS
from tests.duel.outside.scenarios import position_of, scenarios
from tests.duel.sets.fra.scene import start_of_test_name
from tooling.duels.phase_peer import phase_faces, why_no_phase

AGREES, SETTLED, UNSETTLED = "The engines agree", "They differ, with a ruling", "They differ, with no ruling"
UNREAD, UNLOADABLE = "phase-python can't read a card", "phase-python can't reload its own state"


def unread_cards():
    """The cards with a line that phase-python doesn't understand, on them or on their prepare spell."""
    marks = re.compile('Unimplemented|Unrecognized|"Unknown"')
    faces = phase_faces().items()
    return {name.rpartition("[")[2].rstrip("]") for name, face in faces if marks.search(json.dumps(face))}


def difference(scenario):
    """How the engines first part, or the empty text."""
    games = [theirs.set_up(scenario.games[0])]
    if words := _unlike({position_of(scenario.games[0])}, {theirs.position_of(games[0])}):
        return f"at the start: {words}"
    for move, before, after in zip(scenario.moves, scenario.games, scenario.games[1:], strict=False):
        ends = [(theirs.position_of(end), end) for game in games for end in theirs.outcomes(game, move)]
        if words := _unlike(set(map(position_of, ours.outcomes(before, move))), {seen for seen, _ in ends}):
            return f"{move.verb} {move.names}: {words}"
        # With a spell still on the stack, like positions can differ in its targets.
        games = [end for seen, end in ends if seen == position_of(after)][: 1 if move.resolve else None]
    return ""


def _unlike(here, there):
    if here == there:
        return ""
    common = frozenset.intersection(*here, *there)
    only_here, only_there = ([sorted(one - common) for one in side] for side in (here - there, there - here))
    return f"only ours can reach {only_here}, and only theirs {only_there}"


def verdict(scenario, unread):
    if unread & {obj.name for obj in scenario.games[0].live.values()}:
        return UNREAD
    try:
        words = difference(scenario)
    except ValueError as error:
        if "failed to deserialize" not in str(error):
            raise
        return UNLOADABLE
    if not words:
        return AGREES
    ruling = next((text for start, text in RULINGS.items() if scenario.test.startswith(f"test_{start}")), "")
    print(f"{scenario.test}\n  {scenario.line}\n  {words}\n  {ruling or 'NO RULING'}", flush=True)
    return SETTLED if ruling else UNSETTLED


def _is_about(scenario, name):
    return scenario.test.startswith(start_of_test_name(name)) or name == scenario.card


def main():
    if reason := why_no_phase():
        sys.exit(reason)
    unread, wanted = unread_cards(), "".join(sys.argv[1:2])
    played = [(one, verdict(one, unread)) for one in scenarios() if one.moves and wanted in one.test]
    cards = Counter()
    for card in card_set("fra").cards:
        found = {result for one, result in played if _is_about(one, card.name)}
        cards.update(
            [result for result in (UNSETTLED, SETTLED, AGREES, UNLOADABLE, UNREAD) if result in found][:1]
        )
    results = Counter(result for _, result in played)
    rows = [(name, results[name], cards[name]) for name in (AGREES, SETTLED, UNSETTLED, UNREAD, UNLOADABLE)]
    print(table(("", "Scenarios", "Cards"), rows))
    return int(UNSETTLED in results)


if __name__ == "__main__":
    sys.exit(main())
