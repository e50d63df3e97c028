"""Choosing among cards: what to discard, bottom, scry away or search for."""

from collections.abc import Collection, Sequence
from functools import cached_property

from kg.bot.heuristic.intentions import lean_of
from kg.duel import decision as kinds
from kg.duel.decision import Decision
from kg.duel.game import Game
from kg.duel.objects import GameObject
from kg.duel.places import BATTLEFIELD, GRAVEYARD, HAND, LIBRARY
from kg.duel.rules.mana import AvailableMana
from kg.duel.supply import covers, supply_of
from kg.duel.traits import IS_LAND
from kg.goldfish.dealing import ME
from kg.goldfish.pilot.board import Board
from kg.goldfish.pilot.judge import Judge

_ZONES = (HAND, LIBRARY, GRAVEYARD)
_GIVING_UP = (kinds.DISCARD, kinds.BOTTOM, kinds.SCRY, kinds.SURVEIL)
_TO_GRAVEYARD = (kinds.DISCARD, kinds.SURVEIL)
_BURIED = 0.0005  # a card in the graveyard may feed something


def is_pick(game: Game, decision: Decision) -> bool:
    """Whether it is a choice among the pilot's own cards, off the battlefield."""
    first = decision.options[0]
    return first.kind == kinds.PICK and first.zone in _ZONES and game.live[first.object].owner == ME


def ranked_picks(judge: Judge, game: Game, decision: Decision, unseen: Collection[int]) -> list[int]:
    """The options, the best first. Ties go by name, since a search lists them in the library's order."""
    scale = _Scale(judge, game, decision, unseen)
    merits = []
    for index, option in enumerate(decision.options):
        card = game.live.get(option.object)
        merits.append((-scale.merit(card) if card else 0.0, option.name, index))
    return [index for *_, index in sorted(merits)]


class _Scale:
    """Weighs picking each card against being done."""

    def __init__(self, judge: Judge, game: Game, decision: Decision, unseen: Collection[int]) -> None:
        player, item, about = game.players[ME], decision.item, decision.about
        self.judge, self.game, self.decision, self.unseen = judge, game, decision, unseen
        lean = (lean_of(item.mode, about) if item and about else None) or decision.lean
        self.gives_up = decision.kind in _GIVING_UP or (
            lean < 0 and decision.kind not in (kinds.SEARCH, kinds.ON_TOP)
        )
        picked = [game.live[one] for one in decision.picked if one in game.live]
        self.hand = [card for card in player.hand if card not in picked]
        self.graveyard = player.graveyard + picked * (decision.kind in _TO_GRAVEYARD)
        if not self.gives_up:
            self.hand += picked
        is_taken = decision.kind == kinds.SEARCH or (
            decision.options[0].zone == LIBRARY and not self.gives_up
        )
        self.puts = self._destination() if is_taken else ""

    @cached_property
    def board(self) -> Board:
        return self.judge.board(self.game)

    @cached_property
    def base(self) -> float:
        return self._value(self.hand, self.graveyard)

    def _destination(self) -> str:
        item, knowledge = self.decision.item, self.judge.knowledge
        if item is None:
            return HAND
        activated = next((each for each in item.card.ability_set.activated if each is item.ability), None)
        return (
            knowledge.of_ability(item.card, activated) if activated else knowledge.of(item.card).trial
        ).puts

    def _value(self, hand: Sequence[GameObject], graveyard: Sequence[GameObject], blank: int = -1) -> float:
        return self.judge.holding(self.game, self.board, hand, graveyard, {*self.unseen, blank})

    def merit(self, card: GameObject) -> float:
        hand, graveyard, kind = self.hand, self.graveyard, self.decision.kind
        known = self.judge.knowledge.of(card.card)
        if not self.gives_up:
            return self._taken(card) + 1e-6
        buried = [*graveyard, card] if kind in _TO_GRAVEYARD else graveyard
        bonus = _BURIED * (kind in _TO_GRAVEYARD)
        if card.zone == LIBRARY:  # an average card takes its place
            both = [*hand, card]
            return self._value(both, buried, card.id) - self._value(both, graveyard) + bonus
        if card.zone == GRAVEYARD:
            is_wanted = known.in_graveyard or card.name in self.judge.knowledge.revived
            return (
                1e-6 * (1 + bool(card.types & IS_LAND))
                - (known.play.gain.merit if is_wanted and known.play else 0) / 100
            )
        if kind == kinds.DISCARD and known.madness is not None and known.madness <= self.board.open:
            return 0.01
        rest = [each for each in hand if each is not card]
        if self.decision.options[-1].kind == kinds.DONE and kind == kinds.DISCARD:  # it is for a new card
            return self._value(hand, buried, card.id) - self.base
        return self._value(rest, buried) - self.base + bonus

    def _fetched(self, land: GameObject) -> float:
        """A land that is put onto the battlefield, by the mana that the hand could use now and later."""
        of, board, player = self.judge.knowledge.of, self.board, self.game.players[ME]
        known, pursuit = of(land.card), self.judge.pursuit
        made = supply_of(known.colours)
        now = AvailableMana(self.game, ME).supply + made * (not known.is_slow)
        later = (
            board.colours
            + made
            + sum(supply_of(of(card.card).colours) for card in self.hand if of(card.card).land)
        )
        merit = 1.0 + 0.01 * known.is_slow + 0.1 * bool(land.ability_set.triggers) * known.is_slow
        if self.judge.knowledge.eased:  # as by domain
            merit += sum(
                not any(obj.has_subtype(kind) for obj in player.battlefield) for kind in land.subtypes
            )
        usable = 0.0
        for card in (*self.hand, *player.command):
            spell = of(card.card)
            if spell.play and not spell.is_idle:
                worth = 1 + 5 * bool(pursuit and pursuit.wants(card))
                merit += (
                    worth
                    * (covers(board.colours + made, spell.pips) + covers(later, spell.pips))
                    / (1 + spell.play.cost)
                )
                if spell.play.cost <= board.open + 1 - known.is_slow and covers(now, spell.pips):
                    usable += worth * max(spell.play.cost, 1)
        return (
            merit
            + min(usable, board.open + 1 - known.is_slow)
            + 20 * bool(pursuit and pursuit.lacks(self.game, land))
        )

    def _taken(self, card: GameObject) -> float:
        hand, graveyard, board = self.hand, self.graveyard, self.board
        known, pursuit = self.judge.knowledge.of(card.card), self.judge.pursuit
        if self.puts == GRAVEYARD and self.decision.kind == kinds.SEARCH:
            return self._value(hand, [*graveyard, card]) - self.base
        if card.types & IS_LAND and known.colours:
            # More colours are better even where the hand doesn't ask for them.
            variety = (supply_of(known.colours) & ~board.colours).bit_count() * 1e-5
            variety += 1e-5 * known.colours.bit_count()
            if self.puts != BATTLEFIELD:
                return self._value([*hand, card], graveyard) - self.base + variety
            return self._fetched(card) + variety
        is_free = self.puts == BATTLEFIELD or card.zone == HAND or self.decision.kind == kinds.TARGET
        if is_free and known.play and not (pursuit and pursuit.wants(card)):
            return 0.01 * max(known.play.gain.merit, 0) + 1e-4 * card.mana_value
        return self._value([*hand, card], graveyard) - self.base + (10.0 if is_free else 0.0)
