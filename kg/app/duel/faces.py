"""The printed cards behind a duel's names."""

from collections.abc import Iterable

from kg.app.shell.app import App
from kg.app.shell.pools import Pools
from kg.cards.card import Card, Face
from kg.duel.printed import card_of
from kg.duel.sets.registry import find_definition, front_name, source_of
from kg.duel.view import CardView


class Faces:
    """A service. A card has the text that it was compiled from, and the pool's picture once that is loaded.

    A written card has the pool's text too, and until then its definition's words.
    """

    def __init__(self, app: App) -> None:
        self.app = app
        self._cards: dict[str, Card] = {}

    def card(self, name: str) -> Card:
        source, loaded = source_of(name), self._cards.get(front_name(name))
        if source:
            return loaded if loaded and not source.corrected and not loaded.lacks_text else source
        if loaded is None and (definition := find_definition(name)):
            loaded = self._cards[name] = card_of(definition)
        return loaded or Card.unknown(name)

    def whole(self, card: CardView) -> Card:
        """The card with the face that is up first, and then its others."""
        printed = self.card(card.card or card.name)
        if card.printed is None:
            return printed
        own = () if card.token or card.face_down else printed.faces
        up = next((face for face in own if face.name == card.name), None)
        if up:
            return printed._replace(faces=(up, *(face for face in own if face is not up)))
        copied = self.card(card.name)
        if not card.face_down and copied.front.type_line == card.printed.type_line:
            return copied
        hidden = printed.faces if card.face_down and card.card else ()
        return Card(card.name, (card.printed._replace(name=card.name or "Face down"), *hidden))

    def face(self, card: CardView) -> Face:
        return self.whole(card).front

    async def load(self, names: Iterable[str]) -> None:
        wanted = sorted(set(map(front_name, filter(None, names))))
        for name, card in zip(wanted, await self.app.service(Pools).cards(wanted), strict=True):
            if (
                card.front.name == name
                and len(card.faces) >= len(self.card(name).faces)
                and not card.is_unknown
            ):
                self._cards[name] = card
