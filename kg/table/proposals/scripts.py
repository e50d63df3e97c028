"""An effect's steps as the table's actions, and in words.

A script is a list of actions and of questions, which have "ask" in place of "do". It is carried out as far as
its first question, and the rest waits under "then" for the screen, which never records it.
"""

from typing import Any

from kg.cards.effects import THIS_TURN, Step
from kg.cards.reading.wording import description_text
from kg.codec import to_json
from kg.mana.description import described
from kg.table.actions.apply import Action
from kg.table.log import counted, symbols
from kg.table.proposals.proposal import Bill, action_of, first_opponent
from kg.table.view import View

Script = list[dict[str, Any]]
_NOTHING = Bill()
_PLACES = {
    "hand": "into your hand",
    "graveyard": "into your graveyard",
    "exile": "into exile",
    "battlefield": "onto the battlefield",
    "top": "on top",
    "bottom": "on the bottom",
}


def carried_out(name: str, script: Script, bill: Bill = _NOTHING) -> Action:
    """The one action that pays, and does all that comes before the first question."""
    end = next((at for at, entry in enumerate(script) if "ask" in entry), len(script))
    return action_of("sequence", bill, name=name, steps=script[:end], then=script[end:])


def script_of(step: Step, view: View, source: int, ids: list[int]) -> Script:
    """`source` is the card's own id, and `ids` are the creatures that the step is aimed at."""
    count = step.number
    match step.verb:
        case "draw":
            return [{"do": "draw", "count": count}]
        case "mill" | "scry" | "surveil" | "look" | "search" | "explore" if not view.me.library_size:
            return []
        case "mill":
            return [{"do": "mill", "count": count}]
        case "scry" | "surveil":
            return [{"do": "look", "how": step.verb, "count": count}, {"ask": "arrange"}]
        case "look" | "search":
            return [{"do": "look", "how": step.verb, "count": count}, _arranging(step)]
        case "discard" | "put back":
            to = "graveyard" if step.verb == "discard" else "top"
            return [{"ask": "hand", "count": count, "to": to, "grows": ids}]
        case "token":
            return [{"do": "token", "card": to_json(step.token), "count": count, "tapped": step.tapped}]
        case "mana":
            return [{"do": "mana", "add": step.kind * count}]
        case "life":
            return [{"do": "life", "by": count}]
        case "damage":
            sides = view.others if step.whom else [first_opponent(view)]
            return [{"do": "life", "by": -count, "of": side.seat} for side in sides]
        case "player counter":
            return [{"do": "player_counter", "kind": step.kind, "by": count}]
        case "counter":
            return [{"do": "counter", "ids": ids, "kind": step.kind, "by": count}] * bool(ids)
        case "explore":
            return [entry for id in ids for entry in ({"do": "explore", "id": id}, {"ask": "arrange"})]
        case "attach":
            return [{"do": "attach", "id": source, "host": id} for id in ids]


def _arranging(step: Step) -> dict[str, Any]:
    """Where the marked cards go, where the rest do, and what to tell the player."""
    if step.verb == "search":
        words = f"Find {_cards(step, step.number)}, to put {_PLACES[step.place]}."
        return {
            "ask": "arrange",
            "place": step.place,
            "tapped": step.tapped,
            "words": words,
            "of": to_json(step.of),
        }
    if not step.take:
        words = "Tap them in the order that you want." + " You may shuffle." * step.shuffles
        return {"ask": "arrange", "place": step.place, "rest": step.place, "words": words}
    words = f"Take {_cards(step, step.take)}. The rest go {_PLACES[step.place]}."
    return {"ask": "arrange", "place": "hand", "rest": step.place, "words": words}


def _cards(step: Step, number: int) -> str:
    if step.of is None:
        return "what it names"
    kind = "card" if step.of == described("") else f"{description_text(step.of)} card"
    return _some(number, kind)


def _some(number: int, noun: str) -> str:
    return f"an {noun}" if number == 1 and noun[0] in "aeiouAEIOU8" else counted(number, noun)


def step_text(step: Step, whom: str) -> str:
    """As an order: "draw 2 cards". `whom` names the creatures that it is aimed at."""
    count = step.number
    match step.verb:
        case "draw" | "discard":
            return f"{step.verb} {counted(count, 'card')}"
        case "mill" | "scry" | "surveil":
            return f"{step.verb} {count}"
        case "look":
            return f"look at {count}" + f" and take {step.take}" * bool(step.take)
        case "search":
            return f"search for {_cards(step, count)}" if step.of else "search your library"
        case "put back":
            return f"put {count} back"
        case "token":
            face = step.token.front if step.token else None
            size = f"{face.power}/{face.toughness} " if face and face.power else ""
            return f"create {_some(count, size + (face.name if face else 'token'))}"
        case "mana":
            return f"add {symbols(step.kind * count)}"
        case "life":
            return f"{'gain' if count > 0 else 'lose'} {abs(count)} life"
        case "damage":
            return f"{count} to {'each' if step.whom else 'the'} opponent"
        case "player counter":
            return f"get {count} {step.kind}"
        case "counter" if step.kind.endswith(THIS_TURN):
            return f"give {whom} {step.kind}" + f" {count} times" * (count > 1)
        case "counter":
            return f"put {_some(count, f'{step.kind} counter')} on {whom}"
        case "explore":
            return "explore" + f" with {whom}" * (whom != "it")
        case "attach":
            return f"attach to {whom}"
