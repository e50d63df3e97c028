"""Kinds of mana as bits. One mana that could be any of several kinds is the OR of their bits."""

W, U, B, R, G, C, SNOW = (1 << bit for bit in range(7))
ANY_COLOUR = W | U | B | R | G
ANY_TYPE = ANY_COLOUR | C

BIT = {"W": W, "U": U, "B": B, "R": R, "G": G, "C": C, "S": SNOW}
NAME = {W: "white", U: "blue", B: "black", R: "red", G: "green", C: "colourless", SNOW: "snow"}
BASIC_TYPE = {"Plains": W, "Island": U, "Swamp": B, "Mountain": R, "Forest": G}


def mask_of(symbols: str) -> int:
    """`"UR"` as bits."""
    mask = 0
    for symbol in symbols:
        mask |= BIT[symbol]
    return mask


def letters(mask: int) -> str:
    """Bits as letters, in WUBRGCS order."""
    return "".join(letter for letter, bit in BIT.items() if mask & bit)


def bits(mask: int) -> list[int]:
    """The single bits of a mask, in WUBRGCS order."""
    return [bit for bit in BIT.values() if mask & bit]
