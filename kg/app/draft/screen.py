"""The draft screen: the lobby, a draft under way, or a finished pool with its deck and review."""

from collections.abc import Mapping

from kg.app.draft.adviser import Adviser
from kg.app.draft.builder import Builder
from kg.app.draft.drafting import ADVICE, Drafting
from kg.app.draft.events import Events
from kg.app.draft.record import Event
from kg.app.shell.app import App
from kg.app.shell.component import Screen, command
from kg.app.shell.host import Upload
from kg.duel.sets.registry import MAIN_SET
from kg.errors import RefusedError
from kg.rng import MASK

# The parameter that starts each kind of event, as `#draft?sealed=new` or with a seed, and its cards a pick.
KINDS = {"draft": 1, "two": 2, "sealed": 0}
TABS = {"deck": "Deck", "review": "Review", "bots": "Opponents"}
_SET = "draft_set"


class DraftScreen(Screen):
    title = "Draft"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.events, self.adviser = app.service(Events), app.service(Adviser)
        self.listed: list[Event] = []
        self.part: Drafting | Builder | None = None
        self.opening: Event | None = None  # while its cards are fetched and read
        self.tab = "deck"

    @property
    def set_code(self) -> str:
        """Of the next draft."""
        code = str(self.app.settings.get(_SET, ""))
        return code if code in self.adviser.sets else MAIN_SET.upper()

    async def open(self, params: Mapping[str, str]) -> None:
        self.adviser.refresh()
        self.tab = params["tab"] if params.get("tab") in TABS else "deck"
        if "set" in params:
            await self.adviser.find_sets()
        event = self._event(params)
        if event and isinstance(self.part, Builder) and self.part.event == event:
            return
        self.leave()
        if event is None:
            self.listed = self.events.all()
            self.app.spawn(self.adviser.find_sets())
            return
        self.opening = event
        await self.adviser.learn(event.set_code, event.names)
        if self.opening is event:
            self.opening, pod = None, event.pod
            self.part = (
                Drafting(self.app, event, pod) if pod and event.is_drafting else Builder(self.app, event)
            )

    def leave(self) -> None:
        if isinstance(self.part, Builder):
            self.part.lands.cancel()
        self.part = self.opening = None

    def press(self, key: str) -> bool:
        return self.part is not None and self.part.press(key)

    async def receive(self, files: list[Upload], text: str) -> None:
        """A file dropped on the lobby is taken for ratings if it says so in its name."""
        if files and "rating" in files[0].name.lower():
            await self.adviser.import_file(self.adviser.typed_set, self.adviser.typed_per_pick, files)
        else:
            await super().receive(files, text)

    @command
    def start(self, kind: str) -> None:
        self.app.go("draft", id=self._new(kind, self.set_code, self.app.host.random_seed()).id)

    @command
    def choose_set(self, code: str) -> None:
        self.app.set_setting(_SET, code)
        self.adviser.typed_set = self.set_code

    @command
    def set_advice(self, on: bool) -> None:
        self.app.set_setting(ADVICE, on)

    @command
    def delete(self, id: str) -> None:
        if event := self.events.delete(id):
            self.app.say(f"Deleted that {event.title}.", undo=lambda: self._restore(event))
        self.listed = self.events.all()

    def _restore(self, event: Event) -> None:
        self.events.save(event)
        self.listed = self.events.all()

    def _event(self, params: Mapping[str, str]) -> Event | None:
        if kind := next((kind for kind in KINDS if kind in params), None):
            event = self._new(kind, params.get("set", MAIN_SET).upper(), self._seed(params[kind]))
            self.app.remember(id=event.id)
            return event
        if "id" not in params:
            return None
        if found := self.events.get(params["id"]):
            return found
        raise RefusedError("That draft isn't on this device. It may have been deleted.")

    def _seed(self, text: str) -> int:
        if text == "new":
            return self.app.host.random_seed()
        if text.isascii() and text.isdigit() and len(text) <= len(str(MASK)) and int(text) <= MASK:
            return int(text)
        raise RefusedError(f"A seed is a whole number from 0 to {MASK:,}. The link may be damaged.")

    def _new(self, kind: str, code: str, seed: int) -> Event:
        if (listed := self.adviser.sets.get(code)) is None:
            raise RefusedError(
                f"Your cards have no set {code[:12]} to draft. Get the latest cards in Settings."
            )
        if per_pick := KINDS[kind]:
            return self.events.new_draft(listed, seed, per_pick)
        return self.events.new_sealed(listed, seed)
