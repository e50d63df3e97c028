"""Cards, drawn to look like cards with no picture. CSS shows more of one the larger it is (`--card`)."""

import re
from collections.abc import Iterable
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from kg.cards.card import Card, Face
from kg.cards.effects import THIS_TURN
from kg.mana.colours import BASIC_TYPE, letters, mask_of
from kg.sim.live.answer import Chip
from kg.views.parts.art import REMINDER, art_of
from kg.views.parts.events import Binding
from kg.views.parts.figures import percent
from kg.views.parts.icons import icon
from kg.views.parts.symbols import rules_text, symbols

# Those that matter most in combat are first, since a small card has room for few.
_KEYWORDS = (
    "flying",
    "reach",
    "deathtouch",
    "double strike",
    "first strike",
    "menace",
    "trample",
    "lifelink",
    "indestructible",
    "hexproof",
    "ward",
    "vigilance",
    "defender",
    "haste",
    "flash",
    "prowess",
    "toxic",
)
_RARITIES = {"c": "common", "u": "uncommon", "r": "rare", "m": "mythic"}
# Letters of rules text: all that a small card has room for, and a large one at full size.
_TERSE, _WORDY = 62, 170
_GIVES = re.compile(r"\b(?:add|search your library for) [^.]*", re.IGNORECASE)


def frame_colours(face: Face) -> str:
    """The letters that a face is framed in: for a land, those that it adds or searches for."""
    if not face.is_land:
        return face.colours or "".join(letter for letter in "WUBRG" if letter in face.mana_cost)
    text = " ".join(_GIVES.findall(face.reads_as or face.text))
    if "mana of any" in text:
        return "WUBRG"
    typed = sum(bit for name, bit in BASIC_TYPE.items() if face.has_type(name) or name in text)
    return letters(typed | mask_of("".join(letter for letter in "WUBRG" if f"{{{letter}}}" in text)))


def frame_classes(face: Face) -> str:
    """The classes that set `--a` and `--b`, the frame's two ends."""
    colours = frame_colours(face)
    ends = "M" if len(colours) > 2 else colours or ("L" if face.is_land else "C")
    return f"a-{ends[0]} b-{ends[-1]}"


def printed_stats(face: Face) -> str:
    return f"{face.power}/{face.toughness}" if face.power or face.toughness else face.loyalty


def printed_keywords(face: Face) -> tuple[str, ...]:
    """Those with an icon, from the lines that only list keywords."""
    lines = REMINDER.sub("", face.text).lower().splitlines()
    listed = (part for line in lines if "." not in line for part in line.split(", "))
    return tuple(
        keyword
        for part in listed
        for keyword in _KEYWORDS
        if part.startswith(keyword) and part[len(keyword) :][:1] in ("", " ")
    )


def _marks(face: Face, keywords: Iterable[str]) -> Node:
    """A land's colours, or a permanent's keywords."""
    if face.is_land and not face.power:
        colours = frame_colours(face)
        return [h.i(class_=f"g-{letter}", aria_hidden="true") for letter in colours if len(colours) <= 3]
    return [
        h.i(
            class_=f"g-{keyword.replace(' ', '-')}",
            role="img",
            aria_label=keyword,
            title=keyword.capitalize(),
        )
        for keyword in _KEYWORDS
        if keyword in keywords
    ]


def _width(word: str) -> float:
    """In ems of the font for names, erring on the wide side."""
    return sum(
        0.3 if letter in "ijltfr,.'I" else 0.76 if letter in "mwMW" else 0.58 if letter.isupper() else 0.49
        for letter in word
    )


@lru_cache(maxsize=1024)
def card_face(
    face: Face,
    picture: str = "",
    other: Face | None = None,
    rarity: str = "",
    keywords: tuple[str, ...] | None = None,
) -> Markup:
    """One face. `picture` is an image's URL, laid over the drawing; `other` is a second half to name.

    `rarity` is its word or its first letter. `keywords` stand in place of the printed ones.
    """
    kinds, _, subtypes = face.type_line.partition(" — ")
    stats, art, is_basic = printed_stats(face), art_of(face), face.has_type("Basic")
    text = REMINDER.sub("", face.text).strip()
    shortest = (stats and next((word for word in subtypes.split() if word != "Human"), subtypes)) or (
        kinds or "Unknown"
    ).split()[-1]
    # The name shrinks until no word breaks, and it fits on two or three lines.
    width = max([_width(face.name) / 2.4, *map(_width, face.name.replace("-", " ").split())])
    rarity = _RARITIES.get(rarity[:1].lower(), "")
    marks = _marks(face, printed_keywords(face) if keywords is None else keywords)
    looks = {
        "land": face.is_land,
        "basic": is_basic,
        "terse": 0 < len(text) <= _TERSE and not (stats or face.is_land),
        "wordy": len(text) > _WORDY,
        "vanilla": not text,
        "sized": bool(stats),
        "marked": bool(marks),
        "pictured": bool(picture),
    }
    return Markup(
        h.span(class_=["face", frame_classes(face), looks], style=f"--ems:{width:.1f};--hue:{art.hue}")[
            h.span(".face-head")[
                h.span(".face-name")[face.name], h.span(".face-cost")[symbols(face.mana_cost)]
            ],
            h.span(
                class_=f"face-art backdrop-{art.backdrop} pose-{art.pose}", data_art=not is_basic and art.icon
            )[
                h.span(".face-marks")[marks],
                rarity
                and h.span(
                    class_=f"face-rarity {rarity}", role="img", aria_label=rarity, title=rarity.title()
                )[rarity[0].upper()],
            ],
            other and h.span(".face-other")[h.span[other.name], symbols(other.mana_cost)],
            h.span(".face-type", data_short=shortest)[
                h.span[kinds.removeprefix("Legendary ") or "Unknown card", subtypes and f" — {subtypes}"]
            ],
            h.span(".face-text")[[h.span[symbols(line)] for line in text.splitlines()]],
            stats and h.span(".face-stats")[stats],
            picture
            and h.img(".face-picture", src=picture, alt="", referrerpolicy="no-referrer", draggable="false"),
        ]
    )


def card_front(card: Card, picture: str = "", rarity: str = "") -> Markup:
    """A card as it is in the hand, naming the other face when that can be played too."""
    playable = card.playable_faces
    return card_face(card.front, picture, playable[1] if len(playable) > 1 else None, rarity)


def command_zone(cards: Node) -> Markup:
    """The commanders' own place, beside the hand."""
    return Markup(h.div(".command-zone", role="group", aria_label="Command zone")[cards])


CARD_BACK = Markup(h.span(".face.back")[h.span(".unseen")["Face-down card"]])


def card_button(
    face: Node, *bindings: Binding, look: str = "", extras: Node = None, id: str | None = None
) -> Node:
    """A card to tap. `look` is any of `tapped`, `lit`, `chosen` and `dim`; `extras` are `badge`s."""
    attributes = {key: value for binding in bindings for key, value in binding.items()}
    return h.button(attributes, id=id, type="button", class_=["card", look])[
        face, extras and h.span(".badges")[extras]
    ]


def badge(text: Node, look: str = "") -> Node:
    """A mark on a card. `look` is `count`, `good` or `bad`."""
    return h.span(class_=["badge", look])[text]


def card_name(card: Card) -> Node:
    """A card in a line of a list: its name and cost."""
    cost = " // ".join(face.mana_cost for face, _ in card.spells)
    return h.span(".card-name")[h.span[card.name], h.span(".cost")[symbols(cost)]]


def card_text(*faces: Face) -> Node:
    """The whole text of some faces, at reading size."""
    return [
        h.div(class_=["card-text", frame_classes(face)])[
            h.div(".row.spread")[h.strong[face.name], h.span(".cost")[symbols(face.mana_cost)]],
            h.div(".row.spread.muted")[
                h.span[face.type_line or "We don't know this card, so it plays as a blank."],
                h.strong[printed_stats(face)],
            ],
            rules_text(face.text),
            face.text_unknown and h.p(".muted")["We don't have its rules text."],
        ]
        for face in faces
    ]


def odds_chip(chip: Chip, binding: Binding, mark: str = "") -> Node:
    """A chance under a card: one colour, a bar as long as the chance, and a corner if spells changed it."""
    text, label = chip_words(chip)
    style = f"--share:{chip.chance:.0%}"
    classes = {"chip": True, "ramped": chip.ramp}
    return h.button(binding, type="button", class_=classes, style=style, aria_label=label)[text + mark]


def chip_words(chip: Chip) -> tuple[str, str]:
    """What a chip shows, and what it says to a screen reader."""
    text = "Now" if chip.now else f"T{chip.turn} {percent(chip.chance, 0)}"
    return (
        text,
        f"Odds for {chip.name}: {'castable now' if chip.now else text}{', with your spells' * chip.ramp}",
    )


def counter_badges(counters: Iterable[tuple[str, int]]) -> list[Node]:
    def words(kind: str, count: int) -> str:
        if kind.endswith(THIS_TURN):
            return kind.removesuffix(THIS_TURN) + f" ×{count}" * (count > 1)
        return (
            f"+{count}/+{count}"
            if kind == "+1/+1"
            else f"−{count}/−{count}"
            if kind == "-1/-1"
            else f"{count} {kind}"
        )

    looks = {"+1/+1": "good", "-1/-1": "bad"}
    return [badge(words(kind, count), looks.get(kind, "")) for kind, count in counters if kind != "loyalty"]


def pile(label: Node, count: Node, *bindings: Binding, look: str = "") -> Node:
    attributes = {key: value for binding in bindings for key, value in binding.items()}
    return h.button(attributes, type="button", class_=["pile", look])[h.span[label], " ", h.strong[count]]


def life_total(seat: int, life: int) -> Node:
    """static/motion.js shows by how much it changes."""
    return h.span(".life-total", data_seat=str(seat), data_life=str(life))[
        icon("heart"), str(life).replace("-", "−"), h.span(".unseen")[" life"]
    ]
