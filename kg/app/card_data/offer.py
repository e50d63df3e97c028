"""The offer of Scryfall's pictures, which is made once: at the first deal on this device."""

from kg.app.card_data.pictures import SETTING, Pictures
from kg.app.decks.store import DeckStore
from kg.app.shell.component import Component, command

_MADE = "told_pictures"


class PictureOffer(Component):
    """A service. Until the player says yes, nothing is asked of Scryfall."""

    is_open = False

    def dealt(self) -> None:
        self.is_open = not self.app.settings.keys() & {SETTING, _MADE}
        if self.is_open:
            self.app.set_setting(_MADE, True)

    @command
    def answer(self, wants_pictures: bool) -> None:
        self.is_open = False
        pictures = self.app.service(Pictures)
        pictures.turn(wants_pictures)
        pictures.keep(card for saved in self.app.service(DeckStore).all() for card in saved.deck.cards)
