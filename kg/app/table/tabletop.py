"""A game on the table, and what a tap, a drag or a key does to it. One deck and two share this."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from kg.app.card_data.offer import PictureOffer
from kg.app.card_data.pictures import Pictures
from kg.app.lab.this_hand import ThisHand
from kg.app.recent.games import Label, RecentGames
from kg.app.shell.app import App
from kg.app.shell.component import Screen, command
from kg.app.table.chips import Chips
from kg.app.table.offers import Offers
from kg.app.table.saving import Slot
from kg.app.table.sources import Source, source_of, up_to_date
from kg.cards.card import Face
from kg.decks.deck import Deck
from kg.errors import RefusedError
from kg.table.actions.apply import Action
from kg.table.game import Game
from kg.table.log import listed
from kg.table.pieces import Piece
from kg.table.proposals.outcomes import with_outcome
from kg.table.proposals.scripts import carried_out
from kg.table.view import View

# Each sheet by its name, and the module of `kg.app.table` that has it. They load when first opened.
_SHEETS = {
    **dict.fromkeys(("Piece", "Ways", "Finds", "Effect", "Hand", "Attach", "Zone"), "piece_sheets"),
    **dict.fromkeys(("Library", "Look"), "library_sheets"),
    **dict.fromkeys(("Player", "Mana", "Dice"), "player_sheets"),
    **dict.fromkeys(("Token", "Outside"), "outside_sheets"),
    **dict.fromkeys(("Menu", "Log", "Keys"), "game_sheets"),
    "Chip": "chip_sheet",
    "Deal": "deal_sheet",
}

# Key: what it does, and the command with its arguments. The letters follow Moxfield's playtester.
KEYS: dict[str, tuple[str, str, tuple[Any, ...]]] = {
    "d": ("Draw a card", "act", ({"do": "draw"},)),
    "u": ("Untap all", "act", ({"do": "untap_all"},)),
    "n": ("Next turn", "act", ({"do": "next_turn"},)),
    "a": ("Attack with everything", "attack", ()),
    "s": ("Shuffle", "act", ({"do": "shuffle"},)),
    "v": ("View and search the library", "act", ({"do": "look", "how": "search"},)),
    "b": ("Library: scry, mill, odds", "open_sheet", ("Library",)),
    "r": ("Restart", "restart", ()),
    "m": ("Mana pool", "open_sheet", ("Mana",)),
    "h": ("Hide or show the hand", "toggle_hand", ()),
    "t": ("Token", "open_sheet", ("Token",)),
    "l": ("Log", "open_sheet", ("Log",)),
    "+": ("Gain a life", "act", ({"do": "life", "by": 1},)),
    "-": ("Lose a life", "act", ({"do": "life", "by": -1},)),
    "ctrl+z": ("Undo", "undo", ()),
    "ctrl+shift+z": ("Redo", "redo", ()),
    "?": ("These keys", "open_sheet", ("Keys",)),
}


class Tabletop(Screen):
    """`seen` is all that the views may draw from. It is None while there is no game or the cover is up."""

    def __init__(self, app: App, slot: str) -> None:
        super().__init__(app)
        self.slot = Slot(app.store, slot)
        self.route = slot
        self.recent = app.service(RecentGames)
        self.game: Game | None = None
        self._replaced = ""  # among the recent games, the one that Undo goes back to from the deal
        self.seen: View | None = None
        self.chips = Chips(app)
        self.offers = Offers(app)
        self.this_hand = ThisHand(app, slot, lambda ids: setattr(self, "bottom", ids))
        self.bottom: list[int] = []  # chosen for the bottom, in an opening hand
        self.lit: frozenset[int] = frozenset()  # what the open sheet would tap
        self.preview: Face | None = None
        self.hand_hidden = False  # for sharing the screen
        self.load_game()

    @property
    def immersive(self) -> bool:
        return self.game is not None

    @property
    def playing(self) -> Game:
        if self.game is None:
            raise RefusedError("There is no game on the table.")
        return self.game

    @property
    def view(self) -> View:
        if self.seen is None:
            raise RefusedError("The table is covered.")
        return self.seen

    def piece(self, id: int) -> tuple[Piece, int, str]:
        """A piece in view, with the seat and zone that hold it."""
        if found := self.view.locate(id):
            return found
        raise RefusedError("That card is no longer there.")

    @property
    def label(self) -> Label:
        state = self.playing.state
        title = " vs ".join(deck.name for deck in self.playing.setup.decks)
        return Label(title, f"turn {state.seats[state.active].turn}" if state.turn else "opening hand")

    @property
    def can_undo(self) -> bool:
        return self.playing.can_undo or (not self.playing.cursor and bool(self._replaced))

    def load_game(self) -> None:
        self.game, self.seen, self.bottom, self.preview, self._replaced = self.slot.load(), None, [], None, ""
        self.chips.clear()
        self.offers.forget()
        if self.game and len(self.slot.sources) != self.game.setup.players:
            self.slot.sources = [source_of(self.app, deck) for deck in self.game.setup.decks]

    def put_game_away(self) -> str:
        return self.recent.keep(self.route, self.label) if self._has_begun() else ""

    def _has_begun(self) -> bool:
        return self.game is not None and (self.game.cursor > 0 or self.game.can_redo)

    def next_decks(self) -> tuple[list[Deck], list[Source]]:
        """This game's decks for another deal, with any edits and corrections made since."""
        setup = self.playing.setup
        if setup.position:
            return list(setup.decks), self.slot.sources
        fresh = [up_to_date(self.app, *each) for each in zip(setup.decks, self.slot.sources, strict=True)]
        return [deck for deck, _ in fresh], [source for _, source in fresh]

    def begin(
        self, game: Game | None, said: str = "New game dealt.", sources: list[Source] | None = None
    ) -> None:
        """Put a game on the table. One that had begun goes to the recent games, and Undo brings it back."""
        if kept := self.put_game_away():
            self._replaced = kept
            self.app.say(said, undo=lambda: self.recent.resume(kept))
        decks = game.setup.decks if game else ()
        self.app.service(PictureOffer).dealt()
        self.slot.sources = sources or [source_of(self.app, deck) for deck in decks]
        self.lay(game)

    def lay(self, game: Game | None) -> None:
        self.game, self.bottom, self.preview = game, [], None
        self.slot.replace(game)
        if game:
            self.recent.note(self.route, self.label)
            self.app.service(Pictures).keep(card for deck in game.setup.decks for card in deck.cards)
        self.chips.clear()
        self.offers.forget()
        self.close()
        self.refresh()

    @property
    def is_covered(self) -> bool:
        """Whether the device is changing hands, so that nobody has a view."""
        return False

    def refresh(self) -> None:
        """Look at the game again, after anything that may have changed it."""
        self.seen = self.game.view() if self.game else None
        self.offers.follow(self.seen, self.game.cursor if self.game else 0)
        if self.seen:
            self.chips.follow(self.seen)
            self.this_hand.follow(self.seen, self.playing.setup.free_for(self.seen.seat))
            if self.seen.looking and self.app.sheet is None:
                self.open_sheet("Look")

    def changed(self, closing: bool = True, questions: Sequence[dict[str, Any]] = ()) -> None:
        """Save the game after a step, and show it. A toast was about the step before."""
        self.app.toast, self.offers.questions = None, list(questions)
        self.slot.update(self.playing)
        self.recent.note(self.route, self.label)
        self.bottom = []
        if closing:
            self.close()
        self.refresh()

    def close(self) -> None:
        self.lit = frozenset()
        self.app.show(None)

    @command
    def act(self, action: Action) -> None:
        """Take an action and close the sheet. A refused one leaves the sheet open."""
        self.resolve(action)

    @command
    def resolve(self, action: Action, places: Sequence[int] = (), notes: Sequence[str] = ()) -> None:
        """Take an action, and ask its first question. `places` are the effects due that it settles."""
        self._apply({key: value for key, value in action.items() if key != "then"}, places)
        self.changed(questions=action.get("then", ()))
        self._ask()
        if notes:
            self.app.say(" ".join(notes))

    def _ask(self) -> None:
        """A look has its sheet already. A question with nothing to choose from is passed over."""
        asked = self.offers.questions[0]["ask"] if self.offers.questions else ""
        if asked == "hand" and self.view.me.hand:
            self.open_sheet("Hand")
        elif asked and not self.view.looking:
            self.answer()

    def answer(self, *actions: Action) -> None:
        """Answer the open question with these actions, and go on with its effect."""
        rest = [*actions, *self.offers.questions[1:]]
        if len(rest) == len(actions) == 1:
            self.act(rest[0])
        elif rest and "ask" in rest[0]:
            self.offers.questions = rest
            self._ask()
        elif rest:
            self.act(carried_out("", rest))
        else:
            self.offers.questions = []

    def _apply(self, action: Action, places: Sequence[int] = ()) -> None:
        game, before = self.playing, self.seen
        game.apply(with_outcome(before, action) if before else action)
        if before and not self.is_covered:
            self.offers.note(before, action, game.view(), game.cursor, list(places))

    @command
    def pass_up(self) -> None:
        self.offers.pass_up()

    @command
    def attack(self) -> None:
        if not (attack := self.offers.attack):
            raise RefusedError("Nothing can attack unblocked.")
        self.act(attack.action)
        if attack.doubts:
            self.app.say(f"The total leaves out the text of {listed(attack.doubts)}.", undo=self.undo)

    @command
    def adjust(self, action: Action, by: int) -> None:
        """Count something up or down, with the sheet left open."""
        self._apply(action | {"by": by})
        self.changed(closing=False)

    @command
    def undo(self) -> None:
        game = self.playing
        if not game.cursor and self._replaced:
            self.app.spawn(self.recent.resume(self._replaced))
            return
        line = game.undo()
        # A look and its arranging go back together: the open look would cover the Undo button.
        while game.can_undo and game.view().looking:
            line = game.undo()
        self.changed()
        self.app.say("Undone." if self.hand_hidden else f"Undone: {line}")

    @command
    def redo(self) -> None:
        game = self.playing
        game.redo()
        while game.can_redo and game.view().looking:
            game.redo()
        self.app.toast = None  # it said what was undone
        self.changed()

    @command
    def go_to(self, line: int) -> None:
        self.playing.go_to(line)
        self.app.toast = None
        self.changed()

    @command
    def restart(self) -> None:
        """Deal again."""
        self.open_sheet("Deal")

    @command
    def open_sheet(self, name: str, *arguments: Any) -> None:
        kind = getattr(import_module(f"kg.app.table.{_SHEETS[name]}"), f"{name}Sheet")
        self.lit = frozenset()
        self.app.show(kind(self, *arguments))

    @command
    def tap(self, id: int) -> None:
        """The obvious thing: play a card from the hand, use or untap a permanent."""
        import_module("kg.app.table.tapping").tap(self, id)

    @command
    def drop(self, to: str, id: int) -> None:
        _, _, zone = self.piece(id)
        if to == "battlefield" and zone in ("hand", "command"):
            self.tap(id)
        elif to != zone:
            self.act({"do": "move", "ids": [id], "to": to})

    @command
    def hover(self, id: int, resting: bool) -> None:
        if resting and self.seen and (found := self.seen.locate(id)):
            self.preview = found[0].card.faces[found[0].face]

    @command
    def toggle_hand(self) -> None:
        """Show only the hand's size. The log and the preview name its cards, so they go too."""
        self.hand_hidden, self.preview = not self.hand_hidden, None
        self.close()

    @command
    def choose_bottom(self, id: int) -> None:
        """Mark or unmark a card of an opening hand. One too many replaces the first marked."""
        chosen = [other for other in self.bottom if other != id] if id in self.bottom else [*self.bottom, id]
        self.bottom = chosen[-self.view.to_bottom :] if self.view.to_bottom else []

    def press(self, key: str) -> bool:
        if self.seen is None or key not in KEYS:
            return False
        _, name, arguments = KEYS[key]
        getattr(self, name)(*arguments)
        return True
