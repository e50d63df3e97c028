from kg.bot.training.decks import stock
from kg.decks.formats import FORMATS
from kg.draft.sealed import sealed_deck
from kg.duel.sets.registry import definition_of
from kg.duel.traits import IS_LAND
from kg.rng import Rng


def test_every_format_gets_decks_of_its_size_that_can_cast_their_spells():
    fields = stock([sealed_deck(1)], [], [], Rng(1)).fields
    assert {field.format for field in fields} == {"limited", "constructed", "brawl", "commander"}
    for field in fields:
        format = FORMATS[field.format]
        for names, commanders in field.decks:
            cards, colours = [*map(definition_of, names + commanders)], 0
            for land in (card for card in cards if card.types & IS_LAND):
                colours |= sum({ability.mask for ability in land.ability_set.mana[:1]})
            assert (len(cards), len(commanders)) == (format.size, format.has_commander)
            assert all(pip & colours for card in cards for pip in card.cost.pips)
