"""Boards with one card of our own, called Card, in your hand and the mana for it."""

from tests.duel.lowering.text_board import text_board

BEARS, GIANT, ELVES, BOLT = "Grizzly Bears", "Hill Giant", "Vanilla Elf", "Lightning Bolt"
_OTHERS = {"Vanilla_Elf": "{G} Creature — Elf 1/1", "Kill": "{W} Instant: Destroy target nonland permanent."}


def holding(card, line="", **cards):
    mine, _, theirs = line.partition("|")
    mine = mine.replace("hand:", "hand: Card,") if "hand:" in mine else f"hand: Card; {mine}"
    return text_board(f"{mine}; mana: WWWW | {theirs}", Card=f"{{W}} {card}", **_OTHERS, **cards)


def spell(text, line="", **cards):
    return holding(f"Instant: {text}", line, **cards)
