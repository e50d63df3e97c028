"""A player who presses anything at all gets an answer or a refusal, and never a bug."""

from collections import Counter
from random import Random

import pytest

from tests.app.driver import Document, Player

TYPED = ["", "0", "3", "-1", "999999999999", "2.5", "Island", "<b>&\"'", "²", " "]
EVENTS = ("do", "hold", "input", "change", "submit")


def answer(random, element, elements):
    """What a player might put in a field."""
    if element.attributes.get("type") == "checkbox":
        return random.random() < 0.5
    if element.tag == "select":
        return random.choice([each.attributes["value"] for each in elements if each.parent is element])
    return random.choice([*TYPED, *[element.attributes.get("value") or ""] * 5])


def wander(player, random, steps):
    """Take random steps on one screen, and count them by kind."""
    start, taken = player.host.fragment, Counter()
    for _ in range(steps):
        if player.host.fragment.partition("?")[0] != start.partition("?")[0]:
            player.open(start)
        elements = Document(player.html).elements
        ids = [element.attributes["id"] for element in elements if "id" in element.attributes]
        assert len(ids) == len(set(ids))
        choices = [
            (element, event)
            for element in elements
            for event in EVENTS
            if f"data-{event}" in element.attributes
            and "disabled" not in element.attributes
            and element.attributes.get("type") != "file"
            and (not player.app.sheet or any(outer.tag == "dialog" for outer in element.around()))
        ]
        element, event = random.choice(choices)
        if event == "submit":
            fields = [each for each in elements if "name" in each.attributes and element in each.around()]
            player.fire(
                element,
                event,
                {each.attributes["name"]: str(answer(random, each, elements)) for each in fields},
            )
        elif event in ("input", "change"):
            player.fire(element, event, answer(random, element, elements))
        else:
            player.fire(element, event)
        taken[event] += 1
    return taken


@pytest.mark.parametrize("address", ["#table?deck=kaalia&seed=1", "#deck?deck=izzet", "#mulligan"])
def test_random_taps_and_typing_never_reach_a_bug(address):
    player = Player().open(address)
    if "Keep 7" in player.text:
        player.tap("Keep 7")
    assert wander(player, Random(1), 60)["do"] > 0
    assert not player.reloaded().app.store.aside
