"""The two battlefields, and combat and the stack between them."""

from collections import defaultdict
from collections.abc import Mapping

import htpy as h
from htpy import Node
from markupsafe import Markup

from kg.app.duel.board import Board
from kg.duel.english import listed
from kg.duel.places import SEATS
from kg.duel.view import CardView, StackView, View
from kg.views.duel.pieces import Marks, named_piece, piece
from kg.views.parts.symbols import symbols

_BUSY, _PACKED = 7, 12  # stacks of one side that aren't lands, past which its cards shrink


class Battlefields:
    """One drawing of the battlefields. A creature in combat stands between them, facing its blockers."""

    def __init__(self, board: Board, view: View, marks: Marks) -> None:
        self.board, self.view, self.marks = board, view, marks
        self.permanents = [card for player in view.players for card in player.battlefield]
        self.attached = defaultdict[int, list[CardView]](list)
        for card in self.permanents:
            if card.attached_to is not None:
                self.attached[card.attached_to].append(card)
        declared = {card.id: card.blocking for card in self.permanents if card.blocking is not None}
        self.blocks: Mapping[int, int] = declared if marks.is_attack or not marks.plan else marks.plan
        self.targeted = {one for item in view.stack for one in item.targets}

    def side(self, seat: int) -> Node:
        hosts = {card.id for card in self.permanents}
        stacks = defaultdict[object, list[CardView]](list)
        for card in self.view.players[seat].battlefield:
            if card.attacking is None and card.id not in self.blocks and card.attached_to not in hosts:
                stacks[self._likeness(card)].append(card)
        lands = sorted((one for one in stacks.values() if _is_land(one[0])), key=lambda one: one[0].name)
        others = [one for one in stacks.values() if not _is_land(one[0])]
        others.sort(key=lambda one: one[0].power is None)
        mine = seat == self.view.seat
        return h.section(
            id=f"side-{seat}",
            class_=[
                "side",
                {"across": not mine, "busy": len(others) > _BUSY, "packed": len(others) > _PACKED},
            ],
            aria_label="Your battlefield" if mine else "The opponent’s battlefield",
            data_keeps_focus=True,
        )[h.div(".rank")[self._rank(others)], h.div(".rank.lands")[self._rank(lands)]]

    def combat(self) -> Node:
        attackers = [card for card in self.permanents if card.attacking is not None]
        mine = self.view.active == self.view.seat
        return (
            bool(attackers)
            and h.section(
                "#combat",
                class_=["duel-combat", {"mine": mine, "busy": len(attackers) > 5}],
                aria_label="Combat",
                data_keeps_focus=True,
            )[[self._fight(card) for card in attackers]]
        )

    def stack(self) -> Node:
        items = self.view.stack[::-1]
        return (
            bool(items)
            and h.ol("#stack.duel-stack", aria_label="The stack, from the top", tabindex="0")[
                [self._item(item) for item in items]
            ]
        )

    def _likeness(self, card: CardView) -> object:
        """Lands and tokens that look the same are stacked, but for creatures, which fight one by one."""
        if card.power is not None or card.id in self.attached or not (card.token or _is_land(card)):
            return card.id
        look = self.marks.look(card.id)  # a land that is new this turn is an option of its own
        return card._replace(id=0, sick=card.sick and bool(look)), look, self._note(card)

    def _rank(self, stacks: list[list[CardView]]) -> Markup:
        return Markup("".join(self._drawn(one[-1], len(one)) for one in stacks))

    def _drawn(self, card: CardView, count: int = 1) -> Markup:
        drawn = piece(self.board, card, self.marks.look(card.id), self._note(card), count)
        if card.id not in self.attached:
            return drawn
        return Markup(h.div(".bundle")[drawn, [self._drawn(other) for other in self.attached[card.id]]])

    def _note(self, card: CardView) -> str:
        if self.marks.is_attack and (aim := self.marks.plan.get(card.id)) is not None:
            return "attacks" if aim in SEATS else f"→ {self.board.name_of(aim)}"
        return "target" if card.id in self.targeted else ""

    def _fight(self, attacker: CardView) -> Node:
        blockers = [card for card in self.permanents if self.blocks.get(card.id) == attacker.id]
        aim = self.board.name_of(attacker.attacking or 0).removeprefix("the ").partition(",")[0]
        is_blocked = bool(blockers) or attacker.blocked
        label = f"{attacker.name} attacks {aim}"
        if blockers:
            label += f", blocked by {listed(card.name for card in blockers)}"
        return h.div(class_=["duel-fight", {"blocked": is_blocked}], role="group", aria_label=label)[
            self._drawn(attacker),
            h.span(".duel-aim")["blocked" if is_blocked else f"→ {aim.replace('opponent', 'them')}"],
            h.div(".duel-blockers")[[self._drawn(card) for card in blockers]],
        ]

    def _item(self, item: StackView) -> Node:
        board, look = self.board, self.marks.look(item.id)
        mine = item.controller == self.view.seat
        face = board.faces.card(item.name).front
        is_permanent = item.card is not None and face.is_permanent
        return h.li(id=f"stack-{item.id}", class_={"mine": mine})[
            piece(board, item.card, look) if item.card else named_piece(board, item.id, item.name, look),
            h.div(".grow")[
                h.strong[item.name, item.x > 0 and f" (X = {item.x})"],
                h.span(".muted")[f" · {'your' if mine else 'their'} {'spell' if item.card else 'ability'}"],
                bool(item.targets) and h.p(".duel-targets")[f"→ {listed(map(board.name_of, item.targets))}"],
                h.p[symbols((face.text or face.type_line) if is_permanent else item.text)],
            ],
        ]


def _is_land(card: CardView) -> bool:
    return card.power is None and "Land" in card.type_line.split()
