"""Sheets about cards on the table: the ways to play one, its whole menu, attaching it, and a zone's cards."""

from kg.app.card_sheet.sheet import CardSheet
from kg.app.shell.component import command
from kg.app.table.sheet import TableSheet, whole_number
from kg.app.table.tabletop import Tabletop
from kg.app.table.tapping import take, ways
from kg.cards.card import Face
from kg.table.actions.apply import Action
from kg.table.log import counted
from kg.table.pieces import Piece
from kg.table.proposals.abilities import ways_to_search
from kg.table.proposals.playing import MOST_X
from kg.table.proposals.proposal import Proposal
from kg.table.view import stacks


class OffersSheet(TableSheet):
    offers: list[Proposal]

    @command
    def take(self, action: Action) -> None:
        take(self.table, action)


class FindsSheet(OffersSheet):
    """What the spell that was just cast can find."""

    def __init__(self, table: Tabletop, face: Face) -> None:
        super().__init__(table)
        self.title = f"Search with {face.name}"
        self.offers = ways_to_search(table.view, face)


class EffectSheet(OffersSheet):
    """The targets of an effect that is due."""

    def __init__(self, table: Tabletop, place: int) -> None:
        super().__init__(table)
        self.title, self.offers, self._places = table.offers.effects[place]

    @command
    def take(self, action: Action) -> None:
        self.table.resolve(action, self._places)


class HandSheet(TableSheet):
    """The cards that an effect takes from the hand. The last one tapped finishes it."""

    def __init__(self, table: Tabletop) -> None:
        super().__init__(table)
        self._asked = table.offers.questions[0]
        self.count = min(self._asked["count"], len(table.view.me.hand))
        cards = counted(self.count, "card")
        self.title = f"Discard {cards}" if self._asked["to"] == "graveyard" else f"Put {cards} back on top"
        self.chosen: list[int] = []

    @command
    def choose(self, id: int) -> None:
        self.chosen = [other for other in self.chosen if other != id] + [id] * (id not in self.chosen)
        if len(self.chosen) == self.count:
            actions: list[Action] = [{"do": "move", "ids": self.chosen, "to": self._asked["to"]}]
            spells = sum(not self.table.piece(each)[0].card.front.is_land for each in self.chosen)
            if spells and self._asked["grows"]:  # it connives
                actions.append({"do": "counter", "ids": self._asked["grows"], "by": spells})
            self.table.answer(*actions)


class WaysSheet(OffersSheet):
    """The sources that the first way would tap are lit on the table behind it."""

    def __init__(self, table: Tabletop, id: int) -> None:
        super().__init__(table)
        self.id = id
        piece, self.seat, self.zone = table.piece(id)
        self.title = piece.shown.name if self.zone == "battlefield" else piece.card.name
        self.x = 0
        self._propose()
        if most := max((offer.most_x or 0 for offer in self.offers), default=0):
            self.step_x(most)

    @property
    def piece(self) -> Piece:
        return self.table.piece(self.id)[0]

    @command
    def step_x(self, by: int) -> None:
        self.x = max(0, min(self.x + by, MOST_X))
        self._propose()

    def _propose(self) -> None:
        self.offers = ways(self.table.view, self.id, self.x, isinstance(self, PieceSheet))
        self.table.lit = frozenset(next((offer.uses for offer in self.offers if offer.action), ()))


class PieceSheet(WaysSheet):
    """Everything that can be done with a card, or with some of the stack that it is in."""

    def __init__(self, table: Tabletop, id: int) -> None:
        super().__init__(table, id)
        table.lit = frozenset()
        view = table.view
        hosts = [piece.host for side in view.sides for piece in side.battlefield]
        groups = ([piece.id for piece in stack] for stack in stacks(view.sides[self.seat].battlefield, hosts))
        self.stack = next((ids[::-1] for ids in groups if id in ids), [id])
        self.count = 1

    @property
    def ids(self) -> list[int]:
        return self.stack[: self.count]

    def on_all(self, name: str, **arguments: object) -> Action:
        return {"do": name, "ids": self.ids, **arguments}

    @command
    def step_count(self, by: int) -> None:
        self.count = max(1, min(self.count + by, len(self.stack)))

    @command
    def add_counter(self, form: dict[str, str]) -> None:
        self.table.adjust(self.on_all("counter", kind=form["kind"]), 1)

    @command
    def bury(self, form: dict[str, str]) -> None:
        place = whole_number(form["position"], "The place from the top")
        self.table.act(self.on_all("move", to="top", position=place))

    @command
    def note(self, form: dict[str, str]) -> None:
        self.table.act({"do": "choose", "id": self.id, "chosen": form["chosen"]})

    @command
    def read(self) -> None:
        def tell(_: object) -> None:
            self.app.say_saved("Saved. It counts from the next deal of this deck.")

        self.app.show(CardSheet(self.app, self.piece.card, self.table.view.deck, tell))


class AttachSheet(TableSheet):
    def __init__(self, table: Tabletop, id: int) -> None:
        super().__init__(table)
        self.id = id
        self.title = f"Attach {table.piece(id)[0].shown.name} to…"

    @property
    def hosts(self) -> list[tuple[str, list[Piece]]]:
        """Each player's name and other permanents, creatures first, with one of each stack."""
        sides = self.table.view.sides
        hosts = [piece.host for side in sides for piece in side.battlefield]
        found = []
        for side in sides:
            others = (piece for piece in side.battlefield if piece.id != self.id)
            pieces = [stack[-1] for stack in stacks(others, hosts)]
            found.append((side.name, sorted(pieces, key=lambda piece: not piece.shown.has_type("Creature"))))
        return [(name, pieces) for name, pieces in found if pieces]


class ZoneSheet(TableSheet):
    def __init__(self, table: Tabletop, seat: int, zone: str) -> None:
        super().__init__(table)
        self.side, self.zone = table.view.sides[seat], zone
        self.is_own = seat == table.view.seat
        self.pieces: tuple[Piece, ...] = getattr(self.side, zone)[::-1]
        self.size = self.side.hand_size if zone == "hand" else len(self.pieces)
        name = "command zone" if zone == "command" else zone
        self.title = f"{'Your' if self.is_own else f'{self.side.name}’s'} {name} ({self.size})"
