"""Playing the games of a setup."""

from collections.abc import Iterator
from functools import lru_cache

from kg.duel.control import stop_bit
from kg.duel.definition import Definition
from kg.duel.game import Game
from kg.duel.places import BLOCKERS
from kg.goldfish.dealing import MAIN_PHASES, ME, Dealer, own_turn
from kg.goldfish.pilot.judge import Judge
from kg.goldfish.pilot.knowledge import Knowledge, has_storm
from kg.goldfish.pilot.pilot import Pilot
from kg.goldfish.pilot.planning import EFFORT
from kg.goldfish.pilot.pursuit import Pursuit
from kg.goldfish.pilot.steps import is_at_rest
from kg.goldfish.records import EARLY_CARDS, Notes, Record
from kg.goldfish.scribe import Scribe
from kg.goldfish.setup import HAND_SIZE, Setup

_MOST_DECISIONS = 5000
_Cards = tuple[Definition, ...]


@lru_cache(maxsize=8)
def _knowledge(library: _Cards, commanders: _Cards, opponents: int) -> Knowledge:
    return Knowledge(library, commanders, opponents)


class Goldfish:
    """The games of one setup, by number."""

    def __init__(self, setup: Setup, effort: int = EFFORT) -> None:
        goal = setup.read_goal() if setup.goal else None
        self.setup, self.dealer, self.effort = setup, Dealer(setup), effort
        table = self.dealer.table
        commanders = table.players[ME].commanders
        library = sorted((card.card for card in self.dealer.cards), key=lambda card: card.name)
        self.knowledge = knowledge = _knowledge(tuple(library), commanders, len(table.seats) - 1)
        if knowledge.fights_in_combat:
            table.set_control(ME, MAIN_PHASES | stop_bit(BLOCKERS, True))
        self.pursuit = Pursuit(goal, knowledge, commanders) if goal else None
        self.judge = Judge(knowledge, table, setup.on_draw, self.pursuit)
        cards = [*commanders, *knowledge.copies]
        self.notes = Notes(
            tuple(card.name for card in cards if any(face.unread for face in card.faces)),
            tuple(card.name for card in cards if card.may_hide_drawback and not card.land_faces),
            tuple(card.name for card in cards if knowledge.of(card).is_answer),
            tuple(card.name for card in cards if knowledge.is_storm_deck and has_storm(card)),
        )

    def play(self, number: int) -> Record:
        record = Record(number)
        for _ in self.rests(record):
            pass
        return record

    def kept(self, number: int, log: bool = False) -> Game:
        """A game at the hand that the pilot keeps."""
        setup, mulligans = self.setup, self.setup.mulligans
        while True:
            game = self.dealer.deal(number, mulligans, log)
            is_given = setup.hand or not setup.takes_mulligans or setup.to_bottom(mulligans) >= HAND_SIZE - 1
            if is_given or Pilot(self.judge).keeps(game):
                return game
            mulligans += 1

    def rests(self, record: Record, log: bool = False) -> Iterator[Game]:
        """Play a game into `record`, pausing whenever the pilot is at rest, and at the end.

        A game that the engine can't finish counts as not won, and says why.
        """
        setup, pilot = self.setup, Pilot(self.judge, self.effort)
        game = self.kept(record.number, log)
        scribe = Scribe(game, record, setup, self.pursuit)
        record.mulligans = game.players[ME].mulligans
        record.early = frozenset(
            card.name for card in self.dealer.shuffled(record.number, setup.mulligans)[-EARLY_CARDS:]
        )
        try:
            game.choose(0)
            for _ in range(_MOST_DECISIONS):
                scribe.note()
                if record.turn or game.over or own_turn(game, setup.on_draw) > setup.turns:
                    break
                if is_at_rest(game):
                    yield game
                game.choose(pilot.choose(game))
            else:
                record.fault = "it went on for too long"
        except Exception as error:  # noqa: BLE001 - one card's fault mustn't cost the other games
            record.fault = f"{type(error).__name__}: {error}"
        scribe.close()
        yield game


@lru_cache(maxsize=64)
def goldfish_for(setup: Setup) -> Goldfish:
    return Goldfish(setup)
