"""What comes from outside the deck: tokens, the sideboard, and any card by name."""

from kg.app.card_sheet.corrections import Corrections
from kg.app.decks.searching import CardSearch
from kg.app.shell.component import command
from kg.app.table.sheet import TableSheet
from kg.app.table.tabletop import Tabletop
from kg.cards.card import Card
from kg.cards.tokens import predefined
from kg.codec import to_json
from kg.table.proposals.tokens import custom_token, deck_tokens

MAX_TOKENS_AT_ONCE = 500
MAX_FIELD = 80
_USUAL = ("Treasure", "Food", "Clue")


class TokenSheet(TableSheet):
    title = "Create a token"

    def __init__(self, table: Tabletop) -> None:
        super().__init__(table)
        self.tokens = list(dict.fromkeys([*deck_tokens(table.view.deck), *map(predefined, _USUAL)]))
        self.count = 1
        self.tapped = False
        self.seat = table.view.seat

    @command
    def step(self, by: int) -> None:
        self.count = max(1, min(self.count + by, MAX_TOKENS_AT_ONCE))

    @command
    def type_count(self, text: str) -> None:
        if text.strip().isdecimal():
            self.step(int(text[:6]) - self.count)

    @command
    def set_tapped(self, tapped: bool) -> None:
        self.tapped = tapped

    @command
    def choose_seat(self, seat: str) -> None:
        self.seat = int(seat)

    @command
    def create(self, index: int) -> None:
        self._create(self.tokens[index])

    @command
    def create_own(self, form: dict[str, str]) -> None:
        self._create(custom_token(*(form[key] for key in ("name", "power", "toughness", "colour", "text"))))

    def _create(self, token: Card) -> None:
        self.table.act(
            {
                "do": "token",
                "card": to_json(token),
                "count": self.count,
                "tapped": self.tapped,
                "of": self.seat,
            }
        )


class OutsideSheet(TableSheet):
    title = "A card from outside the deck"

    def __init__(self, table: Tabletop) -> None:
        super().__init__(table)
        self.to = "hand"
        self.search = CardSearch(self.app, "outside", self._add)

    @command
    def choose_place(self, to: str) -> None:
        self.to = to

    def _add(self, card: Card) -> None:
        # The device may have changed hands while the card was fetched.
        if self.app.sheet is self:
            corrected = self.app.service(Corrections).apply(card)
            self.table.act({"do": "add", "card": to_json(corrected), "to": self.to})
