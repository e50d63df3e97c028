"""Which cards bear on a decision with a line that the compiler hasn't read."""

import re
from collections.abc import Iterator

from kg.arena.board import GameObject
from kg.arena.cards.matching import Matcher, UnbuildableError
from kg.arena.game import Game
from kg.arena.log.decisions import Decision
from kg.arena.positions.history import exiling
from kg.duel.definition import Definition
from kg.duel.english import listed
from kg.duel.traits import IS_INSTANT

UNREAD = "We can't read all of"
_COMBAT_OR_PRIORITY = ("attack", "block", "action")
_AS_IT_ENTERS = re.compile(r"When(?:ever)? (?:this \w+|[A-Z][^,]*) enters,")
_ACTIVATED = re.compile(r'[^".]*: ')
_PERMISSION = re.compile(r"(?:During your turn, y|Y)ou may (?:play|cast) [^.]* from [^.]*\.$")


class UnreadError(UnbuildableError):
    def __init__(self, names: list[str]) -> None:
        super().__init__(
            f"{UNREAD} {'; '.join(names) if any(',' in each for each in names) else listed(names)} yet."
        )


def _lines(card: Definition, side: Definition) -> list[str]:
    """Those of one side. A whole card has the lines of its others too."""
    others = (each for each in (card.back, *card.faces) if each and each not in (card, side))
    elsewhere = {line for each in others for line in each.unread} if not side.halves else set()
    return [line for line in side.unread if line not in elsewhere]


def touching(game: Game, decision: Decision, matcher: Matcher) -> list[str]:
    """Those on the stack, those in play whose lines still matter, and those that could be played."""
    return sorted({side.name for side in _touching(game, decision, matcher)})


def _touching(game: Game, decision: Decision, matcher: Matcher) -> Iterator[Definition]:
    board = decision.board
    hand = board.ids("hand", game.seat)
    offered = [each for each in decision.offered if each.payable and each.id in board.objects]
    plays = [each for each in offered if each.verb.startswith(("Cast", "Play"))]

    def matters(permanent: GameObject, line: str) -> bool:
        """Arena says whether the player can use an activated ability or a permission just now."""
        if _AS_IT_ENTERS.match(line):
            return False
        if permanent.controller == game.seat and _ACTIVATED.match(line):
            return any(each.id == permanent.id and each.verb == "Activate" for each in offered)
        if permanent.controller == game.seat and _PERMISSION.match(line):
            return any(each.id not in hand for each in plays)
        return True

    for permanent in board.seen("battlefield"):
        if not permanent.face_down and permanent.abilities:
            side = matcher.side(permanent.grp_id, permanent.printed)
            if any(matters(permanent, line) for line in _lines(matcher.card(permanent.printed), side)):
                yield side
    for item in board.seen("stack"):
        grp_id = item.source if item.kind == "Ability" else item.grp_id
        if grp_id in game.looks and not item.face_down:
            card, side = matcher.card(grp_id), matcher.side(grp_id)
            lines = [line for line in _lines(card, side) if not _PERMISSION.match(line)]
            if lines or (
                card in matcher.textless and item.kind != "Ability" and item.controller == game.seat
            ):
                yield side
    usable = {each.id for each in offered if each.verb.startswith(("Cast", "Play", "Activate", "Special"))}
    for one in usable.difference(board.ids("battlefield")):
        card = matcher.card(board.objects[one].printed)
        if card in matcher.textless or any(_lines(card, side) for side in card.faces):
            yield card
        exiled = exiling(game.happenings[: board.told], one)
        if exiled and (by := exiled[0].other_grp_id) in game.looks and matcher.card(by).unread:
            yield matcher.card(by)
    # A spell whose text is unread may seem to need no target, and a trick has a say in any combat.
    lands = sum(
        "Land" in e.types and e.controller == game.seat and not e.tapped for e in board.seen("battlefield")
    )
    for card in (matcher.card(each.printed) for each in board.seen("hand", game.seat)):
        if (
            decision.kind in _COMBAT_OR_PRIORITY
            and card.unread
            and card.types & IS_INSTANT
            and card.mana_value <= lands
        ):
            yield card
