"""What the pilot has to play with, off the battlefield."""

from collections.abc import Collection, Iterable, Sequence

from kg.duel.decision import PRIORITY
from kg.duel.game import Game
from kg.duel.language import value_of
from kg.duel.objects import GameObject
from kg.duel.supply import covers, supply_of
from kg.duel.traits import CONVOKE, IS_ARTIFACT, IS_LEGENDARY, TIME
from kg.goldfish.dealing import ME
from kg.goldfish.pilot.board import Board
from kg.goldfish.pilot.gains import Gain, Play, play_of
from kg.goldfish.pilot.knowledge import Knowledge, Known, LandSet

_OFF_COLOUR = 0.45  # the share that is counted of a spell whose colours aren't in sight
_COLOUR = 0.5  # in `Board.stuff`, for each of the deck's colour needs that the battlefield meets
_EASING = 0.65  # of a spell's generic cost today, what is left by the time it is cast


class Holdings:
    """A hand and a graveyard, which needn't be the game's, with the rest of what could be played.

    `unseen` are the cards that a plan drew from its made-up library. Each counts as an average card.
    """

    __slots__ = (
        "board",
        "by_card",
        "cards",
        "game",
        "graveyard",
        "has_land",
        "knowledge",
        "lands",
        "plays",
        "races",
        "slow_lands",
        "stuff",
        "unknown",
    )

    def __init__(
        self,
        knowledge: Knowledge,
        game: Game,
        board: Board,
        hand: Iterable[GameObject],
        graveyard: Sequence[GameObject],
        unseen: Collection[int] = (),
    ) -> None:
        player, of = game.players[ME], knowledge.of
        self.knowledge, self.game, self.board, self.graveyard = knowledge, game, board, graveyard
        self.plays = plays = board.plays[:]
        self.races: dict[bool, float] = {}  # kept here by `Judge.race`
        self.by_card: dict[int, Play] = {}
        self.lands = self.slow_lands = 0.0
        self.unknown = float(board.draws)
        self.stuff = _COLOUR * sum([covers(board.colours, need) for need in knowledge.colour_needs])
        self.cards: list[tuple[GameObject, float]] = []  # those that it knows, each with what it costs
        colours, spells = board.colours, []
        self.has_land = False
        for card in hand:
            if card.id in unseen:
                self.unknown += 1
                continue
            known = of(card.card)
            self.stuff += known.in_hand
            if known.land:
                self.has_land |= known.land == 1
                self.lands += known.land
                self.slow_lands += known.land * known.is_slow
                colours += supply_of(known.colours)
            if known.play and not (known.land and self.lands + board.mana < 4):
                spells.append((card, known, 0, 1.0))
            else:
                self.cards.append((card, 0))
        self.stuff -= 0.3 * max(len(self.cards) + len(spells) + self.unknown - 7, 0)
        spells += [(card, of(card.card), 0, 1.0) for card in player.command]
        if player.exile:
            self._add_exiled(spells, unseen)
        revived: list[Gain] = []
        for card in graveyard:
            known = of(card.card)
            if known.in_graveyard:
                plays.append(known.in_graveyard)
                self.by_card[card.id] = known.in_graveyard
            if card.card.name in knowledge.revived and known.play:
                revived.append(known.play.gain)
        best = max(revived, key=lambda gain: gain.merit) if revived else None
        if best:
            plays.append(play_of(2, best, min(3 * knowledge.revivers, 0.5), 1))
        # With the land played, the engine has said which spells can be cast now.
        decision, is_settled = game.decision, not (board.drops and self.lands) and not board.ritual
        offered = (
            {each.name for each in decision.options}
            if decision and decision.kind == PRIORITY and is_settled
            else None
        )
        for card, known, wait, share in spells:
            if (
                offered is not None
                and card.name not in offered
                and not known.is_eased
                and not knowledge.has_rituals
            ):
                wait = 1
            self._add_spell(
                card, known, wait, share * (1 if covers(colours, known.pips) else _OFF_COLOUR), best
            )
        for card, share in knowledge.eased:
            self.stuff += 8 * share * min(_easing(game, card, board), card.mana_value)
        if knowledge.land_set:
            self._add_land_set(knowledge.land_set)
        plays.sort()

    def _add_land_set(self, land_set: LandSet) -> None:
        """Lands such as Urza's, which give more once they are all in play."""
        missing = land_set.cards - {obj.card for obj in self.game.players[ME].battlefield}
        if missing:
            unseen = len(missing - {card.card for card, _ in self.cards})
            wait = max(len(missing) - 1 - self.board.drops + 2 * unseen, 0)
            self.plays.append(play_of(0, Gain(mana=land_set.mana), 0.9 * 0.35**unseen, wait))
            self.stuff -= 3 * len(missing) + 3 * unseen

    def _add_exiled(
        self, spells: list[tuple[GameObject, Known, int, float]], unseen: Collection[int]
    ) -> None:
        game, of = self.game, self.knowledge.of
        permits = {permit.card: permit for permit in game.permits}
        for card in game.players[ME].exile:
            permit, known = permits.get(card.id), of(card.card)
            lasts = not permit or permit.last_turn > game.turn
            if card.id in unseen:
                self.unknown += 0 if not permit else 0.8 if lasts else 0.5 * (self.board.open >= 1)
            elif known.play and TIME in card.counters:
                self.plays.append(play_of(0, known.play.gain, 1.0, card.counters[TIME]))
            elif lasts and (permit or card.card.works_from_exile):
                price = permit and permit.way and permit.way.price
                if known.play and price:
                    self.plays.append(play_of(price.cost.mana_value, known.play.gain, 0.95, 1))
                elif known.play:
                    spells.append((card, known, 0, 0.8))
                self.lands += 0.7 * known.land

    def _add_spell(
        self, card: GameObject, known: Known, wait: int, share: float, revived: Gain | None
    ) -> None:
        play, game, board = known.play, self.game, self.board
        if play is None:
            return
        cost, gain, player = play.cost, play.gain, game.players[ME]
        if known.is_eased:
            cost = max(cost - _easing(game, card, board), len(card.face.cost.pips))
            cost = min(cost, _EASING * cost + (1 - _EASING) * len(card.face.cost.pips))
        if player.commanders:
            cost += 2 * player.commander_casts.get(card.name, 0)
        if known.trial.revives:
            gain, share, wait = (revived, share, wait) if revived else (gain, 0.3 * share, 2)
        if card.types & IS_LEGENDARY and any(obj.face is card.face for obj in player.battlefield):
            share *= 0.1
        self.cards.append((card, cost))
        if known.other and (cost > board.mana + self.lands + 1.5 or gain.merit <= 0):
            play = known.other
        elif wait or share < 1 or cost != play.cost or gain is not play.gain:
            play = play_of(cost, gain, share, wait, play.needs_creature)
        if gain.merit > 0 or play is known.other:
            self.plays.append(play)
            self.by_card[card.id] = play
        if share < 1:
            self.stuff -= 0.1


def _easing(game: Game, card: GameObject, board: Board) -> float:
    """The mana that affinity, delve, convoke and the like take off a spell just now."""
    if card.card not in board.easings:
        board.easings[card.card] = _eased_by(game, card, board)
    return board.easings[card.card]


def _eased_by(game: Game, card: GameObject, board: Board) -> float:
    discounts = card.ability_set.discounts
    if not discounts:
        player = game.players[ME]
        if card.keywords & CONVOKE:
            return board.creatures
        if "Delve" in [extra.called for extra in card.ability_set.extra_costs]:
            return len(player.graveyard)
        return sum(1 for obj in player.battlefield if obj.types & IS_ARTIFACT and not obj.ability_set.mana)
    return sum(
        value_of(each.amount, game, card) * each.each.cost.mana_value * (-1 if each.more else 1)
        for each in discounts
        if not each.is_by_target and (not each.only_if or each.only_if.holds(game, card))
    )
