"""The card sheet: a card's whole text, how it was read, and an editor to correct it or fill it in."""

from collections.abc import Callable

from kg.app.card_sheet.corrections import Corrections
from kg.app.card_sheet.jobs import LineReading, read_lines
from kg.app.decks.store import DeckStore
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.app.shell.jobs import Job
from kg.app.shell.pools import Pools
from kg.cards.card import Card
from kg.cards.correction import LAYOUTS, Draft, DraftError, colours_of, corrected, draft_of, recoloured
from kg.cards.explain import Explanation, explain
from kg.decks.deck import Deck
from kg.decks.setting import setting_of
from kg.mana.colours import letters, mask_of


class CardSheet(Component):
    """`deck` is the deck to read the card in. `on_change` gets the card after each save, reset or undo."""

    def __init__(
        self,
        app: App,
        card: Card,
        deck: Deck | None = None,
        on_change: Callable[[Card], object] | None = None,
    ) -> None:
        super().__init__(app)
        self.card = app.service(Corrections).apply(card)
        self.title = card.name
        self.on_change = on_change
        self.setting = setting_of(deck) if deck else None
        self.readings = explain(self.card, self.setting)
        self.drafts: list[Draft] = []  # empty unless the player is editing
        self.layout = card.layout
        self.shown = 0  # the face being edited
        self.colours = ""  # for the land presets
        self.preset = ""
        self.problem: DraftError | None = None
        self.preview: list[Explanation] = []
        self.lines = Job[list[LineReading]](app)  # of the card, or while it is edited of the card as typed
        self._read_lines(self.card)

    def _read_lines(self, card: Card) -> None:
        if card.is_unknown:
            self.lines.clear()
        else:
            self.lines.ask(read_lines.given(card))

    def dismissed(self) -> None:
        self.lines.cancel()

    @property
    def can_edit(self) -> bool:
        return "token" not in self.card.layout

    @command
    def edit(self) -> None:
        self.drafts = [draft_of(face) for face in self.card.faces]
        self.layout = self.card.layout
        if self.card.incomplete:
            self.add_face()
        else:
            self.show_face(next((at for at, face in enumerate(self.card.faces) if face.is_land), 0))

    @command
    def cancel(self) -> None:
        self.drafts = []
        self._read_lines(self.card)

    @command
    def show_face(self, index: int) -> None:
        self.shown, self.preset = index, ""
        self.colours = colours_of(self.card.faces[index]) if index < len(self.card.faces) else ""
        self._look_ahead()

    @command
    def add_face(self) -> None:
        self.drafts = [self.drafts[0], Draft(self.card.name.partition(" // ")[2])]
        self.layout = self.layout if self.layout in LAYOUTS else "modal_dfc"
        self.show_face(1)

    @command
    def drop_face(self) -> None:
        self.drafts = self.drafts[:1]
        self.show_face(0)

    @command
    def set_layout(self, layout: str) -> None:
        self.layout = layout
        self._look_ahead()

    @command
    def type_in(self, index: int, field: str, text: str) -> None:
        self.drafts[index] = self.drafts[index]._replace(**{field: text})
        self._look_ahead()
        if field == "text":
            self.preset = ""
            self.colours = self.colours if self.problem else colours_of(self.preview[index].face)

    @command
    def toggle_colour(self, letter: str) -> None:
        self.colours = letters(mask_of(self.colours) ^ mask_of(letter))
        self.use_preset("" if self.preset == "nothing" else self.preset)

    @command
    def use_preset(self, preset: str) -> None:
        self.preset = preset
        colours = "" if preset == "nothing" else self.colours
        self.drafts[self.shown] = recoloured(self.drafts[self.shown], colours, preset)
        self._look_ahead()

    def _look_ahead(self) -> None:
        try:
            edited = self._edited()
        except DraftError as problem:
            self.preview, self.problem = [], problem
        else:
            self.preview, self.problem = explain(edited, self.setting), None
            self._read_lines(edited)

    def _edited(self) -> Card:
        return corrected(self.card, self.drafts, self.layout)

    @command
    def save(self) -> None:
        if self.problem:
            self.shown = self.problem.face
            raise self.problem
        edited = self._edited()
        if edited._replace(corrected=self.card.corrected) != self.card:
            self._change_to(edited, f"{edited.name} reads this way in every deck, from the next deal.")
        self.cancel()

    @command
    async def reset(self) -> None:
        [printed] = await self.app.service(Pools).cards([self.card.name])
        self._change_to(printed, f"{printed.name} is back to what the card pool says.")

    def _change_to(self, card: Card, message: str) -> None:
        before = self.card
        self._keep(card)
        self.app.say_saved(message, undo=lambda: self._keep(before))

    def _keep(self, card: Card) -> None:
        self.app.service(Corrections).keep(card)
        self.app.service(DeckStore).replace_card(self.card.name, card)
        self.card, self.readings = card, explain(card, self.setting)
        self._read_lines(card)
        if on_change := self.on_change:
            self.app.attempt(lambda: on_change(card))
