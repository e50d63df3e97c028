"""Games that between them use every card, mode and ability of a set."""

from collections.abc import Sequence
from random import Random

from kg.bot.players import heuristic_player
from kg.duel.abilities import Activated, Mana, Triggered
from kg.duel.decision import ATTACK, Decision
from kg.duel.definition import Definition
from kg.duel.game import Game
from kg.duel.printed import card_of
from kg.duel.sets.cardset import made_by
from kg.duel.sets.registry import card_set
from kg.duel.vocabulary.flow import WhenYouDo
from kg.mana.colours import mask_of
from tooling.duels.random_play import eager_choice, play_checked, play_out, random_deck

LONG_GAME_LIFE = 200


def usable_parts(card: Definition) -> list[object]:
    """The card, each mode of its spell, and each mode of each ability that it has, grants or sets up."""
    parts: list[object] = [card, *card.modes] if card.mana_cost else [card] if card.printing.rarity else []
    for term in (term for ability in card.abilities for term in ability.walk()):
        ability = term.ability if isinstance(term, WhenYouDo) else term
        parts += (
            ability.modes
            if isinstance(ability, Activated | Triggered)
            else [term]
            if isinstance(term, Mana)
            else []
        )
    return parts


class Coverage:
    """The parts of a set that haven't been used yet, each with a card that brings it into a game."""

    def __init__(self, code: str) -> None:
        self.unused: dict[object, Definition] = {}
        for card in card_set(code).cards:
            for definition in (card, *made_by([card])):
                self.unused |= dict.fromkeys(usable_parts(definition), card)
        self.total = len(self.unused)

    def new_game(self, decks: Sequence[Sequence[str]], seed: int, sideboard: Sequence[str]) -> Game:
        unused = self.unused

        class Watched(Game):
            __slots__ = ()

            def note(self, kind: str, seat: int, text: str, *objects: int, secret: str = "") -> None:
                used: Sequence[object] = ()
                if kind in ("cast", "activate", "trigger"):
                    item = self.stack[-1]
                    used = (item.mode,) if item.ability else (item.mode, item.card)
                elif kind in ("land", "mana"):
                    obj = self.live[objects[0]]
                    used = (obj.card,) if kind == "land" else obj.ability_set.mana
                for part in used:
                    unused.pop(part, None)

        return Watched.new(decks, seed, sideboards=(sideboard, ()), log=bool(unused))

    def patient_choice(self, rng: Random, decision: Decision) -> int:
        """At random, but taking what is unused, and otherwise sparing loyalty and planeswalkers."""
        fair = []
        for index, option in enumerate(decision.options):
            term = option.term
            if isinstance(term, Activated) and any(mode in self.unused for mode in term.modes):
                return index
            spends = isinstance(term, Activated) and (term.price.minus_x or (term.price.loyalty or 0) < 0)
            if not spends and not (decision.kind == ATTACK and option.object > 1):
                fair.append(index)
        index = eager_choice(rng, decision)
        return index if index in fair else rng.choice(fair)


def _deck_around(rng: Random, card: Definition) -> list[str]:
    colours = mask_of(card_of(card).identity + rng.choice("WUBRG"))
    return [card.name] * 6 + random_deck(rng, colours=colours)[4:]


def play_one(coverage: Coverage, seed: int) -> Game:
    rng = Random(seed)
    decks, sideboard = [random_deck(rng), random_deck(rng)], random_deck(rng)[:3]
    if seed % 4 == 0:
        return play_checked(coverage.new_game(decks, seed, sideboard), lambda game, _: heuristic_player(game))
    if seed % 4 == 1 and coverage.unused:
        decks[0] = _deck_around(rng, rng.choice(list(coverage.unused.values())))
        game = coverage.new_game(decks, seed, sideboard)
        game.players[0].life = game.players[1].life = LONG_GAME_LIFE
        return play_checked(game, lambda _, decision: coverage.patient_choice(rng, decision))
    return play_out(coverage.new_game(decks, seed, sideboard), rng)
