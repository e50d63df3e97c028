"""What the page needs to know of the duel's cards. It asks a worker, which has the sets loaded anyway."""

from kg.arena.cards.names import Defined
from kg.duel.definition import Definition
from kg.duel.sets.registry import card_set, set_codes


def defined_cards() -> list[Defined]:
    ids: dict[str, list[int]] = {}
    cards: dict[str, Definition] = {}
    named: list[Defined] = []
    for found in map(card_set, set_codes()):
        named += [Defined(name, None, "", [arena_id]) for name, arena_id in found.unsupported.items()]
        cards |= {name: card for name, card in found.by_name.items() if not card.is_token}
        for arena_id, card in found.by_arena_id.items():
            ids.setdefault(card.name, []).append(arena_id)
    return named + [
        Defined(name, "Land" in card.type_line.split(), card.mana_cost, ids.get(name, []))
        for name, card in cards.items()
    ]
