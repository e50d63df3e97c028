"""Keywords that can be worked out only once the rest of their face has been read."""

import re
from collections.abc import Callable
from dataclasses import replace

from kg.cards.card import Face
from kg.duel.abilities import Enchant, Price, Spell
from kg.duel.definition import Definition
from kg.duel.english import capital
from kg.duel.language import Ability, Effect
from kg.duel.lowering.context import refuse
from kg.duel.places import GRAVEYARD
from kg.duel.targets import Choose
from kg.duel.vocabulary.filters import CREATURE
from kg.duel.vocabulary.flow import If
from kg.duel.vocabulary.paid import WasPaid
from kg.duel.ways import Way


class Reshaping(Ability):
    """It stands among a face's abilities until `lowering.faces` puts what it means in its place."""

    name: str
    price: Price = Price()
    number: int = 0
    effect: Effect | None = None
    text: str = ""

    def words(self) -> str:
        parts = (capital(self.name), self.number, "" if self.price.is_free else self.price.words())
        return self.text or " ".join(str(part) for part in parts if part)


Abilities = list[Ability | int]


def reshaped(
    marker: Reshaping,
    face: Face,
    abilities: Abilities,
    back: Definition | None,
    read: Callable[[Face], Abilities],
    define: Callable[[Face, Abilities], Definition],
) -> Abilities:
    """A face's other abilities, with what `marker` means. `read` and `define` make a variant of the face."""
    name, price = marker.name, marker.price

    def variant(changed: Face, own: Abilities | None = None) -> Definition:
        own = read(changed) if own is None else own
        return define(changed, [each for each in own if not isinstance(each, Way | Reshaping)])

    if name == "overload":  # 702.96
        text = re.sub(r"\b([Tt])arget\b", lambda word: "Each" if word[1] == "T" else "each", face.text)
        return [*abilities, Way(name, price, face=variant(face._replace(text=text)))]
    if name == "cleave":  # 702.148
        cleft = face._replace(text=re.sub(r" ?\[[^]]*\]", "", face.text))
        return [*abilities, Way(name, price, face=variant(cleft))]
    if name == "awaken":  # 702.113
        waking = (
            f"\nPut {marker.number} +1/+1 counters on target land you control. That land becomes a 0/0 "
            "Elemental creature with haste. It's still a land."
        )
        return [*abilities, Way(name, price, face=variant(face._replace(text=face.text + waking)))]
    if name == "bestow":  # 702.103
        creature = define(face, abilities)
        body = face._replace(type_line=_as_aura(face.type_line), power="", toughness="")
        aura = variant(body, [Enchant(CREATURE), *abilities])
        aura.unattached = creature
        return [*abilities, Way(name, price, face=aura)]
    if name == "prototype":  # 718
        power, _, toughness = marker.text.rpartition(" ")[2].partition("/")
        small = face._replace(mana_cost=price.mana, power=power, toughness=toughness, colours="")
        return [*abilities, Way(name, face=variant(small, abilities), text=marker.text)]
    if name == "disturb" and back:  # 702.146
        return [*abilities, Way(name, price, GRAVEYARD, face=back)]
    if name == "from graveyard":
        ways = [each for each in abilities if isinstance(each, Way) and marker.text.endswith(f" {each.name}")]
        return (
            [*abilities, replace(ways[0], zone=GRAVEYARD, text=marker.text + ".")]
            if ways
            else refuse("no such ability")
        )
    if name == "fuse":  # the whole card has it
        return abilities
    return _with_spell(marker, abilities)


def _as_aura(type_line: str) -> str:
    types = [word for word in type_line.partition(" — ")[0].split() if word != "Creature"]
    return f"{' '.join(types)} — Aura"


def _with_spell(marker: Reshaping, abilities: Abilities) -> Abilities:
    spell = next((each for each in abilities if isinstance(each, Spell)), None) or refuse(
        f"{marker.name} with no spell"
    )
    effect, others = spell.effect, [each for each in abilities if each is not spell]
    if marker.name in ("escalate", "entwine") and isinstance(effect, Choose):
        return [
            *others,
            Spell(
                replace(effect, escalate=marker.price)
                if marker.name == "escalate"
                else replace(effect, entwine=marker.price)
            ),
        ]
    if marker.name == "gift" and marker.effect:  # the gift comes first (702.174j)
        gift = If(WasPaid("gift", "the gift was promised"), marker.effect)
        if not isinstance(effect, Choose):
            return [*others, Spell(gift + effect)]
        if effect.count == 1 and not effect.most:
            return [*others, Spell(replace(effect, modes=tuple(gift + mode for mode in effect.modes)))]
    return refuse(marker.name)
