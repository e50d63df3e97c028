"""Lines about building a deck."""

from dataclasses import replace

from kg.duel.abilities import DeckRule, Triggered
from kg.duel.english import spelled
from kg.duel.language import Ability
from kg.duel.lowering.context import Context, lowers
from kg.duel.lowering.passes import lower_text
from kg.oracle.phrases.mechanics import deck_rules as nodes

_SECOND = {"partner": "another with partner", "background": "a Background", "doctor": "the Doctor"}


@lowers
def _second_commander(node: nodes.SecondCommander, _: Context) -> list[Ability | int]:
    group = f" ({node.group})" * bool(node.group)
    return [DeckRule(f"~ can be your commander together with {_SECOND[node.rule]}{group}.")]


@lowers
def _partner_with(node: nodes.PartnerWith, ctx: Context) -> list[Ability | int]:
    (fetch,) = lower_text(
        ctx,
        f"When ~ enters, target player may search their library for a card named {node.name}, reveal it, "
        f"put it "
        "into their hand, then shuffle.",
    )
    assert isinstance(fetch, Triggered)
    called = f"When ~ enters, target player may fetch {node.name} from their library."
    return [DeckRule(f"~ can be your commander together with {node.name}."), replace(fetch, called=called)]


@lowers
def _can_be_commander(_: nodes.CanBeCommander, __: Context) -> list[Ability | int]:
    return [DeckRule("~ can be your commander.")]


@lowers
def _copies_allowed(node: nodes.CopiesAllowed, _: Context) -> list[Ability | int]:
    return [
        DeckRule(
            f"A deck may hold {f'up to {spelled(node.most)}' if node.most else 'any number of'} copies of ~."
        )
    ]
