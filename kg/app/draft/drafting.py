"""The player's seat at a draft against bots."""

from kg.app.draft.adviser import Adviser
from kg.app.draft.events import Events
from kg.app.draft.record import Event
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.draft.drafters import AdvisedDrafter, TableDrafter, bot, pick_from
from kg.draft.picks import Pick
from kg.draft.pod import Pod

ADVICE = "draft_advice"


class Drafting(Component):
    """Commands name the pick that they were drawn for, so that a second tap can't take from the next pack."""

    def __init__(self, app: App, event: Event, pod: Pod) -> None:
        super().__init__(app)
        self.event, self.pod = event, pod
        self.chosen: list[int] = []  # places in the pack, the last tapped last
        self.earlier: list[tuple[Event, Pod]] = []
        self._bots: list[TableDrafter] = []

    @property
    def offer(self) -> Pick:
        return self.pod.offer(0)

    @property
    def turn(self) -> int:
        return len(self.event.picks)

    @property
    def advises(self) -> bool:
        return bool(self.app.settings.get(ADVICE, True))

    @command
    def tap(self, turn: int, place: int) -> None:
        """Choose a card. With one to take a second tap takes it, and with two it puts it back."""
        if turn != self.turn:
            return
        if place not in self.chosen:
            self.chosen = [*self.chosen, place][-self.pod.per_pick :]
        elif self.pod.per_pick == 1:
            self.take(turn)
        else:
            self.chosen.remove(place)

    @command
    def put_back(self) -> None:
        self.chosen = []

    @command
    def take(self, turn: int) -> None:
        if turn == self.turn and len(self.chosen) == self.pod.per_pick:
            self.earlier.append((self.event, self.pod))
            self._pass([self.offer.offered[place] for place in self.chosen])
            self._save()

    @command
    def finish(self) -> None:
        """Make the rest of the player's picks as the advice would. They are left out of the review."""
        before, guide = self.event, self.app.service(Adviser).guide(self.event.set_code, self.pod.per_pick)
        drafter = AdvisedDrafter(guide, self.event.pool)
        while not self.pod.is_over:
            self._pass(pick_from(drafter, self.offer.offered, self.pod.per_pick))
        self.event = self.event._replace(picks=before.picks)
        self._save()
        self.app.say("We made the rest of your picks.", undo=lambda: self._reopen(before))

    @command
    def undo(self) -> None:
        if self.earlier:
            (self.event, self.pod), self._bots = self.earlier.pop(), []
            self._save()

    def press(self, key: str) -> bool:
        if key == "ctrl+z":
            self.undo()
        return key == "ctrl+z"

    def _pass(self, taken: list[str]) -> None:
        pod, event = self.pod, self.event
        if not self._bots:
            guide = self.app.service(Adviser).guide(event.set_code, own=True)
            self._bots = [
                bot(guide, event.seed or 0, seat, pool) for seat, pool in enumerate(pod.pools) if seat
            ]
        theirs = [pick_from(one, pod.packs[seat], pod.per_pick) for seat, one in enumerate(self._bots, 1)]
        picks = (*event.picks, self.offer._replace(taken=tuple(taken)))
        self.pod = pod.after([taken, *theirs])
        self.event = event._replace(pod=self.pod, picks=picks)

    def _save(self) -> None:
        self.chosen = []
        self.event = self.app.service(Events).save(self.event)
        if self.pod.is_over:
            self.app.go("draft", replace=True, id=self.event.id, tab="deck")

    def _reopen(self, event: Event) -> None:
        self.app.service(Events).save(event)
        self.app.go("draft", replace=True, id=event.id)
