"""The plain loop's ramp that triggers or counts: a list of permanents, looked through each time."""

from kg.cards.reading.words import words_of
from kg.mana.colours import bits
from kg.mana.land import NO_LIMIT
from kg.sim.goldfish.ramp.effects import search_for
from kg.sim.goldfish.ramp.permanents import land_words, permanents_of
from kg.sim.goldfish.rules import MOST_FOUND, MOST_SAVED, MOST_YIELDED


class Yields:
    def __init__(self, game, land_mana):
        self.game, self.land_mana = game, land_mana
        self.permanents, self.spent = [], []
        self.in_play = []  # each: its place among the deck's yields, the yield, and the turn it was cast

    def begin_turn(self):
        self.gained, self.new_treasures, self.made, self.tapped = [], 0, 0, 0
        self.lands, self.spells = 0, []
        for one, age in self.waiting_for("turn"):
            if one.first <= age <= one.last:
                self.give(one)

    def waiting_for(self, when):
        return [(one, self.game.turn - turn) for _, one, turn in self.in_play if one.when == when]

    def collect(self):
        gains, self.gained, self.new_treasures = (self.gained, self.new_treasures), [], 0
        return gains

    def land_entered(self):
        self.lands += 1
        for one, age in self.waiting_for("landfall"):
            if one.last == NO_LIMIT or (age and one.first == self.lands):
                self.give(one)

    def cast(self, casts):
        """Each cast is an entry, which of its uses, the face and the effect."""
        spells = [words_of(face) for _, _, face, effect in casts if effect.from_hand is None]
        for one, age in self.waiting_for("cast"):
            before = sum(map(one.spell.fits, self.spells))
            for nth in range(before + 1, before + 1 + sum(map(one.spell.fits, spells))):
                if one.last == NO_LIMIT or (age and one.first == nth):
                    self.give(one)
        self.spells += spells
        new = []
        for entry, use, face, effect in casts:
            self.permanents += permanents_of(face, effect, entry.commander)
            for place, one in enumerate(effect.yields):
                new.append(((self.game.setup.entries.index(entry), use, place), one, self.game.turn))
        self.in_play = sorted(self.in_play + new, key=lambda each: each[0])
        for _, one, _ in sorted(new, key=lambda each: each[0]):
            if one.when == "turn" and not one.first:
                self.give(one)

    def end_turn(self, mana):
        for place, one in {place: one for place, one, _ in self.in_play if one.when == "spare"}.items():
            copies = sum(at == place and self.game.turn - turn >= one.first for at, _, turn in self.in_play)
            if mana >= one.price and self.spent.count(place) < copies * one.last:
                mana -= one.price
                self.spent.append(place)
                self.give(one)

    def count(self, count):
        if count.what == "turn":
            return self.game.turn
        if count.what == "greatest power":
            return max((permanent.power for permanent in self.permanents), default=0)
        lands = [land_words(placed, self.game.setup) for placed in self.game.board]
        return sum(map(count.of.fits, lands + [permanent.words for permanent in self.permanents]))

    def give(self, one):
        game = self.game
        if one.need and not one.need.least <= self.count(one.need.subject) <= one.need.most:
            return
        if one.sacrifices:
            fodder = [
                permanent
                for permanent in self.permanents
                if one.sacrifices.fits(permanent.words) and not permanent.is_spared
            ]
            if not fodder:
                return
            self.permanents.remove(min(fodder, key=lambda permanent: permanent.order))
        times = one.echoes or 1
        if one.times:
            price = one.price * (one.when == "turn")
            times = max(0, min(one.most, self.count(one.times) - self.tapped * one.taps) - price)
            self.tapped += times * one.taps
        for _ in range(times):
            mana = self.mana_of(one)
            if self.made + len(mana) <= MOST_YIELDED:
                self.made += len(mana)
                self.gained += mana
            saved = max(0, min(one.treasures, MOST_SAVED - game.treasures))
            game.treasures += saved
            self.new_treasures += saved
            if one.search and len(game.board) + one.search.number <= MOST_FOUND:
                found = list(game.search(search_for(one.search, game.setup.library)))
                self.gained += found
        game.drops += one.drops

    def mana_of(self, one):
        if one.echoes:
            return [unit for placed in self.game.board for unit in self.land_mana(placed.land)]
        masks = one.mana
        if one.palette:
            colours = 0
            for permanent in self.permanents:
                colours |= permanent.colours * one.palette.among.of.fits(permanent.words)
            masks = bits(colours) if one.each else [colours] * len(masks)
        return [((mask, one.only),) for mask in masks if mask]
