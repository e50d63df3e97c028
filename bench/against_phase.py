"""Compare what each fully read card does with phase-python's reading: effects, their numbers and targets.

python -m bench.against_phase [--most N] [--seed N] [--journal FILE]
"""

import argparse
import importlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from bench.journal import Journal
from bench.real_cards import UNSEEN_SETS, all_cards
from kg.cards.card import Card
from kg.duel.definition import Definition
from kg.duel.lowering.compiler import FULL, compile_card
from kg.duel.targets import Target
from kg.duel.traits import CARD_TYPES, IS_PERMANENT, TYPE_NAMES, names_of
from kg.duel.vocabulary.changes import Boost
from kg.duel.vocabulary.filters import Filter
from kg.duel.vocabulary.refs import OPPONENT, YOU
from tooling.duels.phase_peer import atomic_card

# Each effect's name in phase, and the classes of term that do it here.
_EFFECTS = {
    "Draw": ("Draw", "Connive"),
    "GainLife": ("GainLife",),
    "LoseLife": ("LoseLife",),
    "DealDamage": ("Damage", "SpillingDamage", "DividedDamage", "Bite"),
    "Mill": ("Mill",),
    "Scry": ("Scry",),
    "Surveil": ("Surveil",),
    "Discard": ("Discard", "DiscardThese"),
    "Destroy": ("Destroy",),
    "Counter": ("CounterSpell",),
    "Token": ("Create", "CreateCopies", "CreateTokenCopies"),
    "PutCounter": ("AddCounters", "EntersWith", "OthersEnterWith", "EnteringCounters", "CountersOfChoice"),
    "Fight": ("Fight", "FightEachOther"),
    "Sacrifice": ("Sacrifice",),
    "SearchLibrary": ("SearchFor",),
    "Pump": (),
}
_OUR_EFFECTS = {kind: effect for effect, kinds in _EFFECTS.items() for kind in kinds}
_SYNONYMS = {
    "DamageAll": "DealDamage",
    "DamageEachPlayer": "DealDamage",
    "DestroyAll": "Destroy",
    "CounterAll": "Counter",
    "PutCounterAll": "PutCounter",
    "DiscardCard": "Discard",
    "PumpAll": "Pump",
}
_KEEPERS = {YOU: "You", OPPONENT: "Opponent"}
Fact = tuple[str, str, object]  # an effect, what is said of it, and the value


def our_facts(card: Definition) -> set[Fact]:
    facts: set[Fact] = set()
    for term in (term for ability in card.abilities for term in ability.walk()):
        if isinstance(term, Boost) and isinstance(term.power, int) and isinstance(term.toughness, int):
            facts.add(("Pump", "size", (term.power, term.toughness)))
        if effect := _OUR_EFFECTS.get(type(term).__name__):
            facts.add((effect, "is done", True))
            if isinstance(amount := getattr(term, "amount", None), int):
                facts.add((effect, "number", amount))
            target = getattr(term, "what", None)
            if isinstance(target, Target) and isinstance(what := target.what, Filter):
                if what.types != IS_PERMANENT and what.types & CARD_TYPES:
                    facts |= {(effect, "target", name) for name in names_of(what.types, TYPE_NAMES)}
                facts.add((effect, "target's keeper", _KEEPERS.get(what.whose) if what.whose else None))
    return facts


def _nodes(tree: Any) -> Iterator[dict[str, Any]]:
    if isinstance(tree, dict):
        yield tree
        tree = [] if tree.get("type") in ("Token", "CreateEmblem") else list(tree.values())
    for part in tree if isinstance(tree, list) else ():
        yield from _nodes(part)


def _fixed(number: Any) -> int | None:
    return number["value"] if isinstance(number, dict) and number.get("type") == "Fixed" else None


def their_facts(face: dict[str, Any]) -> set[Fact] | None:
    """None if phase says that it can't read some of the face."""
    facts: set[Fact] = set()
    for node in _nodes(face):
        if node.get("type") in ("Unimplemented", "Unrecognized"):
            return None
        done = node.get("effect")
        name = done.get("type", "") if isinstance(done, dict) else ""
        effect = _SYNONYMS.get(name, name)
        if not isinstance(done, dict) or effect not in _EFFECTS:
            continue
        if effect == "Pump":
            size = _fixed(done.get("power")), _fixed(done.get("toughness"))
            facts |= {(effect, "size", size)} if None not in size else set()
            continue
        facts.add((effect, "is done", True))
        if (amount := _fixed(done.get("count") or done.get("amount"))) is not None:
            facts.add((effect, "number", amount))
        if name == effect and (target := done.get("target") or {}).get("type") == "Typed":
            kinds = [each for each in target["type_filters"] if each in TYPE_NAMES.values()]
            facts |= {(effect, "target", kind) for kind in kinds[-1:]}
            if kinds and target.get("controller") in (None, *_KEEPERS.values()):
                facts.add((effect, "target's keeper", target.get("controller")))
    return facts


def disputed(ours: set[Fact], theirs: set[Fact]) -> set[Fact]:
    """Their facts that we lack: an effect, or another value for something that we both speak of."""
    spoken_of = {fact[:2] for fact in ours}
    return {fact for fact in theirs - ours if fact[1] == "is done" or fact[:2] in spoken_of}


def _compare(phase: Any, card: Card) -> tuple[int, list[str]]:
    """How many facts phase has of a card that both read, and those that we dispute."""
    compiled, face = compile_card(card), card.front
    if compiled.status != FULL or not face.text:
        return 0, []
    fields = dict(zip(("name", "mana_cost", "type_line", "oracle_text"), face, strict=False))
    theirs = their_facts(phase.build_oracle_face(atomic_card(fields), face.name)) or set()
    return len(theirs), sorted(map(repr, disputed(our_facts(compiled.definition), theirs)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--most", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--journal", type=Path, help="a file of results, to take a run up again")
    args, phase = parser.parse_args(), importlib.import_module("phase._phase")
    cards = [card for card, code in all_cards().values() if len(card.faces) == 1 and code not in UNSEEN_SETS]
    Random(args.seed).shuffle(cards)
    journal, compared, facts, differing = Journal(args.journal), 0, 0, 0
    for card in cards[: args.most]:
        count, differences = journal.result(card.name, partial(_compare, phase, card))
        compared, facts, differing = compared + bool(count), facts + count, differing + bool(differences)
        if differences:
            print(f"{card.name}: phase has {', '.join(differences)}", flush=True)
    print(f"{differing:,} of {compared:,} cards differ. {facts:,} facts were compared.")


if __name__ == "__main__":
    main()
