"""A game by the rules: starting one, and the player's taps."""

from collections.abc import Mapping

from kg.app.card_data.offer import PictureOffer
from kg.app.duel.controls import Loop, trigger_on_top
from kg.app.duel.duel import SCHEMA, Duel, upgrade
from kg.app.duel.flow import KEY, Flow
from kg.app.duel.labels import label_of
from kg.app.duel.moments import unasked_targets
from kg.app.duel.odds import odds_position
from kg.app.duel.setup import Setup
from kg.app.duel.sheets import DuelMenu
from kg.app.duel.sideboarding import SideboardSheet
from kg.app.review.store import Reviews
from kg.app.shell.app import App
from kg.app.shell.component import command
from kg.app.table.chip_sheet import OutlookSheet
from kg.duel.by_hand.tapping import mana_options
from kg.duel.control import BY_HAND, FOR_MANA
from kg.duel.decision import ACTIVATE, CAST, PLAY, PRIORITY
from kg.duel.english import listed
from kg.duel.places import COMMAND, HAND
from kg.duel.sets.registry import introduce


class DuelScreen(Flow):
    """`#duel` resumes a game, if there is one. `#duel?new=1` and `#duel?deck=ID` set one up."""

    title = "Play a bot"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.setup = Setup(app, self._begin_here)
        self.load_game()

    @property
    def has_priority(self) -> bool:
        return self.question is not None and self.question.kind == PRIORITY

    @property
    def can_act_by_hand(self) -> bool:
        return self.has_priority

    @property
    def has_review(self) -> bool:
        return self.app.service(Reviews).has(self.playing.terms.id)

    @property
    def shows_names_only(self) -> bool:
        """A game played on from Arena has no pictures, like Arena's own screens."""
        return self.duel is not None and "snapshot" in self.duel.terms.position["start"]

    async def open(self, params: Mapping[str, str]) -> None:
        if self.duel is None or "new" in params or "deck" in params:
            self.leave()
            if "against" in params:
                self.setup.set_against(params.get("against", ""))
            await self.setup.open(params.get("deck"))
        else:
            self._resume()

    def leave(self) -> None:
        self._halt()
        self.view = None

    def load_game(self) -> None:
        self.leave()
        self.chance.reset()
        self.chips.clear()
        self.duel = duel = self.app.store.load(KEY, Duel.from_json, SCHEMA, upgrade)
        if duel and not duel.is_over and self.has_review:  # it was conceded, and that review stays
            duel.terms = duel.terms._replace(id=f"{self.app.host.random_seed():08x}")

    def put_game_away(self) -> str:
        return self.recent.keep(KEY, label_of(self.duel)) if self.duel and not self.duel.is_over else ""

    def begin(self, duel: Duel) -> None:
        """Make this the saved game. One under way goes to the recent games."""
        self._halt()
        if kept := self.put_game_away():
            self.app.say("Your unfinished game was put away.", undo=lambda: self.recent.resume(kept))
        self.duel = duel
        self.chance.reset()
        self.chips.clear()
        self._save()

    def _begin_here(self, duel: Duel) -> None:
        self.begin(duel)
        self.app.service(PictureOffer).dealt()
        self.app.go("duel")

    def plays_of(self, id: int) -> list[tuple[int, str]]:
        question = self.question
        if question is None or self.plan:
            return []
        meant = [(index, one) for index, one in enumerate(question.options) if one.stands_for(id)]
        if question.kind != PRIORITY:
            return [(index, f"Choose {option.label(question.seat)}") for index, option in meant]
        return [(index, option.label(question.seat) + self._aim(index)) for index, option in meant]

    def mana_of(self, id: int) -> list[tuple[int, str]]:
        options = mana_options(self.playing.game, self.playing.seat) if self.has_priority else ()
        return [(number, option.name) for number, option in enumerate(options) if option.object == id]

    def _aim(self, index: int) -> str:
        assert self.question is not None
        targets = self.question.options[index].kind != PLAY and unasked_targets(self.playing.game, index)
        return f" → {listed(map(self.name_of, targets))}" if targets else ""

    @command
    def tap(self, id: int, name: str = "") -> None:
        """Play or pick a card. An ability, or a spell that would choose its own target, is shown first."""
        question = self.question
        if self.plan and self.plan.tap(id, self.foe):
            return
        meant = question.options_for(id) if question and not self.plan else []
        if question and len(meant) == 1:
            option, index = meant[0], question.options.index(meant[0])
            is_plain = option.kind != ACTIVATE and (option.kind != CAST or option.zone in (HAND, COMMAND))
            if is_plain and not (option.kind == CAST and self._aim(index)):
                self.choose(index)
                return
        if not meant and self.app.settings.get("tap_for_mana") and len(mana := self.mana_of(id)) == 1:
            self.tap_for_mana(mana[0][0])
            return
        self.read(id, name)

    @command
    def choose(self, index: int) -> None:
        if self.question and not self.plan:
            self._move([index])

    @command
    def seek(self, text: str) -> None:
        self.sought = text

    @command
    def by_hand(self) -> None:
        if self.has_priority:
            self._move([BY_HAND])

    @command
    def tap_for_mana(self, number: int) -> None:
        if self.has_priority:
            self._move([FOR_MANA, number])

    @command
    def always_yield(self) -> None:
        """Let this triggered ability resolve unasked, for the rest of the game."""
        if self.question and (trigger := trigger_on_top(self.playing)):
            self.playing.yields.add(trigger)
            self._move([0])

    def repeat(self, at: int, times: int) -> None:
        if self.has_priority:
            self._loop = Loop(self.playing, at, times)
            self._move([])

    @command
    def rewind(self, at: int) -> None:
        self._halt()
        self.app.show(None)
        self.duel = self.playing.rewound(at, f"{self.app.host.random_seed():08x}")
        self.chance.reset()
        self._save()
        self._resume()

    @command
    def uncover(self) -> None:
        self.is_covered = False

    @command
    def declare(self) -> None:
        if self.plan:
            self._move(self.playing.declaration(self.plan.chosen))

    @command
    def send_all(self) -> None:
        if self.plan:
            self.plan.send_all(self.foe)

    @command
    def pass_turn(self) -> None:
        """Pass until the turn ends, the opponent casts a spell, or there is something else to decide."""
        if self.question and self.question.kind == PRIORITY:
            self._passing_turn = self.playing.game.turn
            self._move([0])

    @command
    def take_back(self) -> None:
        self.playing.take_back()
        self._halt()
        self._save()
        self._carry_on()

    @command
    def hurry(self) -> None:
        """Skip to the next decision. If the bot's turn broke off, try it again."""
        if self._task and self._task.done() and not self.question:
            self._resume()
        self._hurry.set()

    @command
    def concede(self) -> None:
        self._halt()
        self.app.show(None)
        self.put_game_away()
        self.playing.concede()
        self._save()
        self._carry_on()

    @command
    def rematch(self) -> None:
        """The same decks, shuffled afresh."""
        terms = self.playing.terms
        introduce(self.playing.cards)
        self._begin_here(Duel(terms.dealt_again(self.app, terms.lists)._replace(winners=())))

    @command
    def next_game(self) -> None:
        self.app.show(SideboardSheet(self.app, self.playing, self._begin_here))

    @command
    def open_menu(self) -> None:
        self.app.show(DuelMenu(self))

    @command
    def open_chip(self, name: str, commander: bool = False) -> None:
        if self.view and self.chips.of(name, commander):
            position = odds_position(self.view, self.faces.card)
            if any(
                card.name == name for card in (*position.hand, *(one.card for one in position.commanders))
            ):
                self.app.show(OutlookSheet(self.app, position, name, commander, chips=self.chips))

    @command
    def set_pace(self, pace: str) -> None:
        self.app.set_setting("bot_pace", pace)

    @command
    def show_chance(self, is_on: bool) -> None:
        self.app.set_setting("win_chance", is_on)
        self.chance.stop()
        self._think()

    def press(self, key: str) -> bool:
        if self.view is None or self.is_covered:
            return False
        is_priority = self.has_priority
        commands = {
            "n": self.declare if self.plan else (lambda: self.choose(0)) if is_priority else self.hurry,
            "e": self.pass_turn,
            "a": self.send_all if self.plan and self.plan.is_attack else None,
            "h": self.by_hand,
            "l": self.open_log,
            "v": self.open_library,
            "?": self.open_menu,
            "ctrl+z": self.take_back,
        }
        if run := commands.get(key):
            run()
        return run is not None
