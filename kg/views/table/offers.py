"""The row of one-tap offers under the battlefield."""

import htpy as h
from htpy import Node

from kg.app.table.offers import Offer
from kg.app.table.tabletop import Tabletop
from kg.table.proposals.attacking import Attack
from kg.views.parts.controls import button, icon_button
from kg.views.parts.events import do
from kg.views.parts.symbols import symbols


def offers(table: Tabletop) -> Node:
    """The effects come first, as they happen before combat."""
    found = table.offers
    if not found.effects and not found.attack:
        return None
    everything = found.all_at_once
    effects = [*([everything] if everything else []), *found.effects]
    return h.div(".offer-row", role="group", aria_label="One tap")[
        [_effect(table, offer, len(effects) > 1) for offer in effects],
        bool(effects) and icon_button("close", "Skip these effects", do(table.pass_up)),
        found.attack and button(_attack(found.attack), do(table.attack), "attack"),
    ]


def _effect(table: Tabletop, offer: Offer, is_named: bool) -> Node:
    way, name = offer.ways[0], is_named and offer.name and h.span(".muted")[offer.name.partition(",")[0]]
    if len(offer.ways) > 1 or not way.action:
        return button(f"{offer.name}…", do(table.open_sheet, "Effect", table.offers.effects.index(offer)))
    return button([name, h.span[symbols(way.label)]], do(table.resolve, way.action, offer.places, way.notes))


def _attack(attack: Attack) -> str:
    dealt = [f"{attack.damage}"] * bool(attack.damage or not attack.poison)
    dealt += [f"{attack.poison} poison"] * bool(attack.poison)
    return f"Attack for {' and '.join(dealt)}" + "*" * bool(attack.doubts)
