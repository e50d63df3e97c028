"""Planning a turn: a search through the orders of plays.

A play on the engine costs as much as twenty forecasts. So a quick search tries the plays that the forecasts
favour, and a thorough one, which tries them all, is kept for a goal and for a turn that might win.
"""

from collections.abc import Hashable, Iterable
from heapq import heappop, heappush
from itertools import count

from kg.duel import decision as kinds
from kg.duel.abilities import Activated
from kg.duel.decision import Option
from kg.duel.game import Game
from kg.duel.places import BATTLEFIELD, FIRST_MAIN
from kg.goldfish.dealing import ME
from kg.goldfish.pilot.judge import DONE, Judge
from kg.goldfish.pilot.lines import NARROW, WIDE, Line, endings, imagined, is_barred, taking
from kg.goldfish.pilot.ranking import is_fetching, ranked_plays
from kg.goldfish.pilot.steps import is_at_rest

EFFORT = 3  # endings that the quick search tries beyond its first whole line
_THOROUGH = 8  # times as many for the thorough search
_MOST_PLAYS = 40  # in one plan
_SLACK = 0.12  # turns by which a line may look worse than the best and still be followed thoroughly
_CLOSE = 0.01
_MOST_LACK = 1.0  # turns by which a play that is due may look worse than waiting
_EACH_PLAY = 0.00002  # so that a play which gains nothing isn't made

Shelf = set[tuple[str, str, int]]  # the plays that were found to be of no use this turn


class _Node:
    __slots__ = ("children", "held", "hope", "line", "value")

    def __init__(self, judge: Judge, line: Line) -> None:
        value, hope, self.held = judge.weigh(line.game, line.unseen)
        self.line, self.value, self.hope = line, value + line.bonus, hope + line.bonus
        self.children: dict[int, list[_Node]] = {}


def plan(judge: Judge, game: Game, shelf: Shelf, effort: int = EFFORT) -> Line:
    """The best line from the pilot's pending decision. Its game is the imagined one."""
    return _Search(judge, game, shelf, effort).best_line()


class _Search:
    def __init__(self, judge: Judge, game: Game, shelf: Shelf, effort: int) -> None:
        self.judge, self.shelf, self.effort = judge, shelf, effort
        self.turn, self.tried = game.turn, 0
        self.root = root = Line(imagined(game))
        self.firsts = [
            _Node(judge, line) for line in ([root] if is_at_rest(game) else endings(judge, root, WIDE))
        ]

    def best_line(self) -> Line:
        if not self.firsts:
            return self.root
        self.best = max(self.firsts, key=_value)
        if not self.judge.pursuit:
            self._search_quickly()
        if self.judge.pursuit or (self.best.held and self.judge.is_within_reach(self.best.held)):
            self._search_thoroughly()
        return self.best.line

    @property
    def _is_done(self) -> bool:
        return self.best.value > DONE / 2

    def _playable(self, node: _Node) -> list[tuple[int, Option]]:
        """A land comes first, but for what may be better before it."""
        line, of = node.line, self.judge.knowledge.of
        game, decision = line.game, line.game.decision
        if (
            not (decision and node.held and is_at_rest(game))
            or game.turn != self.turn
            or len(line.made) >= _MOST_PLAYS
        ):
            return []
        playable = [
            each for each in enumerate(decision.options) if each[0] and not is_barred(each[1], line.unseen)
        ]
        cards = [of(game.live[option.object].card) for _, option in playable]
        pairs = list(zip(playable, cards, strict=True))
        if any(option.kind == kinds.PLAY and card.land == 1 for (_, option), card in pairs):
            return [each for each, card in pairs if each[1].kind == kinds.PLAY or card.before_land]
        if game.step == FIRST_MAIN and node.held.board.attack:
            waits = any(of(card.card).after_combat for card in game.players[ME].hand)
            playable += [(0, decision.options[0])] * waits
        return playable

    def _children(self, node: _Node, index: int, width: int) -> list[_Node]:
        if index not in node.children:
            assert node.line.game.decision
            option = node.line.game.decision.options[index]
            made = (*node.line.made, _on_shelf(option))
            line = node.line._replace(made=made, bonus=node.line.bonus - _EACH_PLAY)
            ends = endings(self.judge, taking(line, index, True), width)
            children = [_Node(self.judge, end) for end in ends]
            if not self.judge.pursuit or (node.held and is_fetching(node.held, option)):
                children = _amended(node, option, children)
            node.children[index] = children
            self.best = max([self.best, *children], key=_value)
            self.tried += len(children)
        return node.children[index]

    def _search_quickly(self) -> None:
        others: list[tuple[float, int, _Node, tuple[int, ...]]] = []
        order = count()

        def put_off(hope: float, node: _Node, indexes: tuple[int, ...] = ()) -> None:
            heappush(others, (-hope, next(order), node, indexes))

        def most_hopeful(nodes: Iterable[_Node]) -> _Node | None:
            ranked = sorted(nodes, key=_hope, reverse=True)
            for other in ranked[1:]:
                put_off(other.hope - 2 * _CLOSE, other)
            return ranked[0] if ranked else None

        def follow(node: _Node | None) -> None:
            while node and node.held and not self._is_done:
                playable = [each for each in self._playable(node) if _on_shelf(each[1]) not in self.shelf]
                ranked, parent, node = ranked_plays(self.judge, node.held, playable), node, None
                for gain, indexes in ranked:
                    if node:
                        put_off(parent.value + gain, parent, indexes)
                    else:
                        node = most_hopeful(self._improving(parent, indexes))

        follow(most_hopeful(self.firsts))
        limit = self.tried + self.effort
        while (
            others and self.tried < limit and -others[0][0] > self.best.value - _CLOSE and not self._is_done
        ):
            _, _, node, indexes = heappop(others)
            if not indexes:
                follow(node)
            elif not self._is_in_best(node, indexes[0]):
                follow(most_hopeful(self._improving(node, indexes)))

    def _is_in_best(self, node: _Node, index: int) -> bool:
        assert node.line.game.decision
        option = node.line.game.decision.options[index]
        return _on_shelf(option) in self.best.line.made[len(node.line.made) :]

    def _improving(self, node: _Node, indexes: tuple[int, ...]) -> list[_Node]:
        """The endings of these plays that gain something, or keep the hope of it, as a ritual does."""
        children = [child for index in indexes for child in self._children(node, index, NARROW)]
        good = [
            each
            for each in children
            if each.value > node.value or each.hope > max(node.hope - _CLOSE, node.value)
        ]
        if not good and node.line.game.decision:
            options = node.line.game.decision.options
            self.shelf.update(
                _on_shelf(options[index]) for index in indexes if options[index].kind != kinds.PLAY
            )
        return good

    def _search_thoroughly(self) -> None:
        """Best first, but the most hopeful child is followed to the end of its line before any other."""
        frontier: list[tuple[float, int, _Node]] = []
        met: dict[Hashable, float] = {}
        order, nodes, limit = count(), self.firsts, None
        while not self._is_done:
            fresh = []
            for node in nodes:
                line, decision = node.line, node.line.game.decision
                options = decision and tuple([each.name for each in decision.options])
                mark = (round(node.value - line.bonus, 9), round(node.hope - line.bonus, 9), options)
                if met.get(mark, -DONE) < line.bonus:
                    met[mark] = line.bonus
                    fresh.append((-node.hope, next(order), node))
            fresh.sort(reverse=True)
            floor, effort = self.best.value - _SLACK, _THOROUGH * self.effort
            goes_on = fresh and -fresh[-1][0] > floor and (limit is None or self.tried < limit + effort)
            chosen = fresh.pop() if goes_on else None
            for each in fresh:
                heappush(frontier, each)
            if chosen is None:
                limit = limit or self.tried + effort
                if not frontier or self.tried >= limit or -frontier[0][0] < floor:
                    return
                chosen = heappop(frontier)
            nodes = [
                child
                for index, _ in self._playable(chosen[2])
                for child in self._children(chosen[2], index, WIDE)
            ]


def _amended(node: _Node, option: Option, children: list[_Node]) -> list[_Node]:
    """A play that can wait does, and one that is always worth making isn't put off for a forecast."""
    if isinstance(option.term, Activated) and _can_wait(option.term):
        return [each for each in children if _gains_now(node, each)]
    best = max(children, key=_value, default=None)
    if best and 0 <= (lack := node.value - best.value) < _MOST_LACK and _is_due(node, option, best):
        lack += _EACH_PLAY
        for each in children:
            each.line = each.line._replace(bonus=each.line.bonus + lack)
            each.value, each.hope = each.value + lack, each.hope + lack
    return children


def _is_due(node: _Node, option: Option, child: _Node) -> bool:
    """Fetching a land, or a spell that turns up cards, of which one unlucky imagined outcome says little."""
    game, held = node.line.game, node.held
    before, after = game.players[ME], child.line.game.players[ME]
    if not held or len(after.library) >= len(before.library):
        return False
    if option.kind == kinds.ACTIVATE:
        return is_fetching(held, option)
    more = len(after.battlefield) - len(before.battlefield)
    return more > 0 or (not more and len(after.hand) > len(before.hand))


def _can_wait(ability: Activated) -> bool:
    """Whether it costs only other cards, and so can as well be used in the turn that it matters."""
    price = ability.price
    is_free = not (price.mana or price.tap or ability.once_a_turn or ability.zone != BATTLEFIELD)
    return is_free and bool(price.payments) and price.loyalty is None


def _gains_now(node: _Node, child: _Node) -> bool:
    """Damage, cards, untapped mana or permanents."""
    if not (node.held and child.held):
        return True
    was, now = node.held.board, child.held.board
    before, after = node.line.game.players[ME], child.line.game.players[ME]
    return (
        now.need - now.attack < was.need - was.attack
        or len(after.library) < len(before.library)
        or now.open - len(after.pool) > was.open - len(before.pool)
        or len(after.battlefield) > len(before.battlefield)
    )


def _value(node: _Node) -> float:
    return node.value


def _hope(node: _Node) -> float:
    return node.hope + 0.05 * node.value


def _on_shelf(option: Option) -> tuple[str, str, int]:
    return option.kind, option.name, option.index
