"""What the table offers in one tap: the effects that were set off, and an attack with everything."""

from contextlib import suppress
from typing import NamedTuple

from kg.app.shell.app import App
from kg.errors import RefusedError
from kg.table.actions.apply import Action
from kg.table.proposals.attacking import Attack, attack_with_all
from kg.table.proposals.effects import Due, set_off, ways_to_resolve
from kg.table.proposals.proposal import Proposal
from kg.table.proposals.scripts import Script, carried_out
from kg.table.view import View

_MOST_SHOWN = 12
_MOST_STEPS = 100
_MOVING_ON = ("play", "next_turn", "attack")  # an effect that wasn't taken by then is passed up


class Offer(NamedTuple):
    """An effect that is due. `places` are its own among those due, and those of its other modes."""

    name: str
    ways: list[Proposal]
    places: list[int]


class Offers:
    """It is all kept by line of the log, so Undo brings an offer back. None of it is saved."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._due: dict[int, list[Due]] = {}
        self._at: tuple[View, int] | None = None
        self._is_loaded = self._is_loading = False
        self.questions: Script = []  # what is left of an effect that has stopped to ask
        self.effects: list[Offer] = []
        self.attack: Attack | None = None

    def forget(self) -> None:
        self._due, self.questions = {}, []
        self.follow(None, 0)

    def note(self, before: View, action: Action, after: View, line: int, taken: list[int]) -> None:
        """`action` became this line of the log, and took the effects due at these places."""
        earlier = (
            [] if action["do"] in _MOVING_ON or before.seat != after.seat else self._due.get(line - 1, [])
        )
        kept = [due for place, due in enumerate(earlier) if place not in taken]
        self._due[line] = [] if before.opening else set_off(before, action, after) + kept

    def pass_up(self) -> None:
        if self._at:
            self._due[self._at[1]], self.effects = [], []

    def follow(self, view: View | None, line: int) -> None:
        is_playing = view is not None and not view.opening and view.loser is None
        self._at, self.effects, self.attack = (view, line) if view and is_playing else None, [], None
        if view and is_playing and self._is_loaded:
            due = self._due.get(line, [])[:_MOST_SHOWN]
            offers = (
                Offer(each.face.name, ways_to_resolve(view, each), _places(due, at))
                for at, each in enumerate(due)
            )
            self.effects, self.attack = [offer for offer in offers if offer.ways], attack_with_all(view)
        elif is_playing and not self._is_loading:
            self._is_loading = True
            self._app.spawn(self._load())

    async def _load(self) -> None:
        """The cards' prepared effects come with the rest of the code. Without them the grammar reads each."""
        with suppress(RefusedError):
            await self._app.host.load_remaining_code()
        self._is_loaded = True
        if self._at:
            self.follow(*self._at)

    @property
    def all_at_once(self) -> Offer | None:
        """Every effect as one, when there are several and none has a target or a mode to choose."""
        ways = [offer.ways[0] for offer in self.effects if len(offer.ways) == len(offer.places) == 1]
        actions = [way.action for way in ways if way.action]
        script = [
            entry for action in actions for entry in (*action.get("steps", ()), *action.get("then", ()))
        ]
        if not 1 < len(actions) == len(self.effects) or len(script) > _MOST_STEPS:
            return None
        notes = tuple(note for way in ways for note in way.notes)
        action = carried_out(f"resolved {len(ways)} effects", script)
        everything = Proposal(f"All {len(ways)} effects", action, notes=notes)
        return Offer("", [everything], [offer.places[0] for offer in self.effects])


def _places(due: list[Due], at: int) -> list[int]:
    own = due[at]
    modes = (place for place, other in enumerate(due) if other.effect.is_mode and other[:2] == own[:2])
    return list(modes) if own.effect.is_mode else [at]
