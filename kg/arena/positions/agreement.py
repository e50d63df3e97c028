"""Hold our rules against Arena's: at a decision, do we offer what it did, and size creatures as it did?"""

from collections.abc import Iterator
from typing import NamedTuple

from kg.arena.cards.matching import UnbuildableError
from kg.arena.cards.names import Labels, called
from kg.arena.game import Game
from kg.arena.log.decisions import Decision
from kg.arena.positions.moves import kind_of, play_options
from kg.arena.positions.rebuilding import Rebuilder, Rebuilt
from kg.duel import decision as ours
from kg.duel.abilities import MANA_ABILITY
from kg.duel.declaring import possible_attacks, possible_blocks

_PLAYS = {ours.PLAY: "land", ours.CAST: "spell", ours.ACTIVATE: "ability"}


class Check(NamedTuple):
    """One comparison. `difference` is empty when we agree."""

    decision: int
    kind: str  # land, spell, ability, attacker, blocker, size; or position, when it couldn't be built
    difference: str


class Agreement(NamedTuple):
    """A game's decisions: how many were compared with Arena, were the same, and weren't compared."""

    decisions: int
    agree: int
    skipped: int
    differences: list[Check]


def agreement(game: Game, labels: Labels, unread_too: bool = False) -> Agreement:
    found = list(checks(game, labels, unread_too))
    differences = [check for check in found if check.difference]
    compared = len({check.decision for check in found})
    differing = len({check.decision for check in differences})
    return Agreement(compared, compared - differing, len(game.decisions) - compared, differences)


def checks(game: Game, labels: Labels, unread_too: bool = False) -> Iterator[Check]:
    """Each land, spell, ability, attacker and blocker that either side allows, and each creature's size.

    A decision in a gap of the log isn't compared, nor as a rule is one that an unread card touches.
    """
    rebuilder = Rebuilder(game, labels)
    for index, decision in enumerate(map(rebuilder.as_we_ask, game.decisions)):
        if not decision.board.certain or not decision.board.turn:
            continue
        if not unread_too and rebuilder.unread(decision):
            continue
        try:
            rebuilt = rebuilder.at(decision) if decision.kind in _COMPARED else rebuilder.board_at(decision)
        except UnbuildableError as error:
            yield Check(index, "position", str(error))
            continue
        for kind, arena_id, difference in (
            *_sizes(rebuilt, decision),
            *_COMPARED.get(decision.kind, _nothing)(rebuilt, decision),
        ):
            found = decision.board.objects.get(arena_id)
            yield Check(
                index, kind, difference and f"{called(labels, found.grp_id if found else 0)}: {difference}"
            )


Found = Iterator[tuple[str, int, str]]


def _nothing(rebuilt: Rebuilt, decision: Decision) -> Found:
    yield from ()


def _sizes(rebuilt: Rebuilt, decision: Decision) -> Found:
    for creature in decision.board.seen("battlefield"):
        if creature.id in rebuilt.corrected:
            mine, arenas = rebuilt.corrected[creature.id], (creature.power, creature.toughness)
            sizes = ("no creature" if not s or s[0] is None else f"{s[0]}/{s[1]}" for s in (mine, arenas))
            yield "size", creature.id, "we had {}, Arena {}".format(*sizes)
        elif creature.power is not None:
            yield "size", creature.id, ""


def _plays(rebuilt: Rebuilt, decision: Decision) -> Found:
    """Arena lists spells that can't be paid for too, without a way to pay."""
    matched: set[ours.Key] = set()
    for choice in decision.offered:
        if kind_of(choice) in _PLAYS:
            options = play_options(rebuilt, decision, choice)
            matched.update(option.key for option in options)
            difference = (
                ""
                if bool(options) == choice.payable
                else "only we allow it"
                if options
                else "only Arena allows it"
            )
            yield _PLAYS[kind_of(choice)], choice.id, difference
    mana_makers = {choice.id for choice in decision.offered if choice.verb == "Activate_Mana"}
    arena_ids = {one: arena_id for arena_id, one in rebuilt.ids.items()}
    for option in rebuilt.game.decision.options if rebuilt.game.decision else ():
        if option.kind in _PLAYS and option.key not in matched:
            arena_id = arena_ids.get(option.object, 0)
            is_for_mana = getattr(option.term, "at_once", "") == MANA_ABILITY and arena_id in mana_makers
            if not is_for_mana:
                yield _PLAYS[option.kind], arena_id, "Arena doesn't list it"


def _combat(rebuilt: Rebuilt, decision: Decision) -> Found:
    """Every creature of the player's: whether it can attack or block, and what."""
    is_attack = decision.kind == "attack"
    possible = possible_attacks(rebuilt.game) if is_attack else possible_blocks(rebuilt.game)
    offered = {choice.id: {rebuilt.ids.get(each) for each in choice.at} for choice in decision.offered}
    for creature in decision.board.seen("battlefield"):
        if creature.power is not None and rebuilt.ids[creature.controller] == 0:
            theirs, mine = offered.get(creature.id, set()), set(possible.get(rebuilt.ids[creature.id], ()))
            difference = "" if theirs == mine else f"we give it {len(mine)} choices, Arena {len(theirs)}"
            yield "attacker" if is_attack else "blocker", creature.id, difference


_COMPARED = {"action": _plays, "attack": _combat, "block": _combat}
