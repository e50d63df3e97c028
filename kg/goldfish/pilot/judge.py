"""How good a position is for the pilot, in turns: the fewer that are left to a win or a goal, the better."""

from collections.abc import Collection, Sequence

from kg.duel.game import Game
from kg.duel.objects import GameObject
from kg.goldfish.dealing import ME, own_turn
from kg.goldfish.pilot.board import Board
from kg.goldfish.pilot.gains import BY_MILL, needed
from kg.goldfish.pilot.holdings import Holdings
from kg.goldfish.pilot.knowledge import Knowledge
from kg.goldfish.pilot.pursuit import Pursuit
from kg.goldfish.pilot.race import TURNS_AHEAD, turns_to_win

DONE = 1000.0  # the value of a game that has been won, or of a goal that is met
_SPREAD = 0.075  # of the opponents' starting life
_REACH, _REACH_BY_ATTACK = 1.5, 0.1  # damage that a better order of plays may add
_OVERKILL = 4  # damage that an attack may waste on each opponent but the last
_RACE_BESIDE_GOAL = 0.01
_MISSED_DROP = 0.3  # turns. A land in hand is forecast as a plain one, so may look better than in play
_LOW_LIFE, _LOW_LIBRARY = 5, 4


class Judge:
    def __init__(self, knowledge: Knowledge, table: Game, on_draw: bool, pursuit: Pursuit | None) -> None:
        self.knowledge, self.on_draw, self.pursuit = knowledge, on_draw, pursuit
        self.spread = _SPREAD * needed(table, knowledge.route)
        self.ahead = TURNS_AHEAD

    def board(self, game: Game) -> Board:
        return Board(game, self.knowledge.route, self.knowledge.lasting)

    def weigh(self, game: Game, unseen: Collection[int]) -> tuple[float, float, Holdings | None]:
        """The value if the pilot plays nothing more this phase, what it may hope for if it plays on, and
        what it has to play with unless the matter is settled."""
        rest = -own_turn(game, self.on_draw)
        if self.pursuit and self.pursuit.is_met(game, unseen):
            return DONE + rest, DONE + rest, None
        if game.over:
            value = DONE + rest if game.winner == ME and not self.pursuit else -DONE
            return value, value, None
        player, board = game.players[ME], self.board(game)
        wasted = _OVERKILL * (len(game.seating.playing) - 2)
        if board.sure >= board.need + wasted and not self.pursuit and self.knowledge.route != BY_MILL:
            return DONE + rest - 0.1, DONE + rest - 0.1, None
        top = player.library[-1:]
        held = Holdings(self.knowledge, game, board, player.hand, player.graveyard, unseen)
        known = len(game.extra_turns) + _health(game) + rest
        if top and top[0].known & 1 << ME:
            known += self._top_card(held, top[0], unseen)
        value = known - self._turns(held, False)
        has_plays = game.decision is not None and len(game.decision.options) > 1
        hope = max(value, known - self._turns(held, True)) if has_plays else value
        owes_land = board.drops and held.has_land and not (self.pursuit and self.pursuit.holds_lands)
        return value - _MISSED_DROP * bool(owes_land), hope, held

    def is_within_reach(self, held: Holdings) -> bool:
        """Whether other plays than those that led here might win this turn."""
        board = held.board
        finishers = sum(
            [play.gain.damage for play in held.plays if play.gain.damage > 0 and play.cost <= board.mana]
        )
        return board.need - board.attack <= min(finishers, 8) + _REACH + _REACH_BY_ATTACK * board.attack

    def _top_card(self, held: Holdings, top: GameObject, unseen: Collection[int]) -> float:
        """What knowing the next draw adds."""
        game, player = held.game, held.game.players[ME]
        with_it, with_any = (
            self._turns(
                Holdings(self.knowledge, game, held.board, [*player.hand, top], player.graveyard, ids), False
            )
            for ids in (unseen, {*unseen, top.id})
        )
        return 0.7 * (with_any - with_it)

    def holding(
        self,
        game: Game,
        board: Board,
        hand: Sequence[GameObject],
        graveyard: Sequence[GameObject],
        unseen: Collection[int] = (),
        spends: bool = True,
    ) -> float:
        """The value of the position with another hand and graveyard."""
        return -self._turns(Holdings(self.knowledge, game, board, hand, graveyard, unseen), spends)

    def _turns(self, held: Holdings, spends: bool) -> float:
        if self.pursuit:
            race = turns_to_win(held, self.spread, 3, spends)
            return (
                self.pursuit.turns_to_meet(held, spends, own_turn(held.game, self.on_draw))
                + _RACE_BESIDE_GOAL * race
            )
        return self.race(held, spends)

    def race(self, held: Holdings, spends: bool) -> float:
        if spends not in held.races:
            held.races[spends] = turns_to_win(held, self.spread, self.ahead, spends)
        return held.races[spends]


def _health(game: Game) -> float:
    """Life and the library matter only as they run out."""
    player = game.players[ME]
    life, cards = player.life, len(player.library)
    return 0.00005 * min(life, 60) - 0.03 * max(_LOW_LIFE - life, 0) - 0.5 * max(_LOW_LIBRARY - cards, 0)
