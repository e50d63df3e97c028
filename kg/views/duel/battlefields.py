"""The two battlefields, and combat and the stack between them."""

from collections.abc import Mapping

import htpy as h
from htpy import Node
from markupsafe import Markup

from kg.app.duel.board import Board
from kg.duel.english import capital, listed
from kg.duel.view import CardView, StackView, View
from kg.table.permanents import Battlefield
from kg.views.duel.pieces import Marks, bindings, named_piece, permanent, piece
from kg.views.parts.battlefield import Handling, bundle, side
from kg.views.parts.symbols import symbols


class Battlefields:
    """One drawing of the battlefields. A creature in combat stands between them, facing its blockers."""

    def __init__(self, board: Board, view: View, marks: Marks) -> None:
        self.board, self.view, self.marks = board, view, marks
        self.permanents = [card for player in view.players for card in player.battlefield]
        declared = {card.id: card.blocking for card in self.permanents if card.blocking is not None}
        self.blocks: Mapping[int, int] = declared if marks.is_attack or not marks.plan else marks.plan
        self.targeted = {one for item in view.stack for one in item.targets}
        self.whole = Battlefield(
            permanent(board, card, marks.look(card.id), self._note(card)) for card in self.permanents
        )
        self.handling = Handling(bindings, board)

    def side(self, seat: int) -> Node:
        fighting = {card.id for card in self.permanents if card.attacking is not None} | {*self.blocks}
        whose = "" if seat == self.view.seat else capital(self.board.name_of(seat))
        return side(self.whole, seat, self.handling, whose=whose, away=fighting)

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

    def _drawn(self, card: CardView) -> Markup:
        return bundle(self.whole, [self.whole.permanents[card.id]], self.handling)

    def _note(self, card: CardView) -> str:
        if self.marks.is_attack and (aim := self.marks.plan.get(card.id)) is not None:
            return (
                "attacks"
                if len(self.view.players) == 2 and aim < 2
                else f"→ {self.board.name_of(aim).replace('Player ', 'P')}"
            )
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
        face = board.faces.face(item.card) if item.card else None
        text = (
            (face.text or face.type_line)
            if face and (face.is_permanent or (item.card and item.card.unread))
            else item.text
        )
        whose = (
            "your"
            if mine
            else "their"
            if len(self.view.players) == 2
            else f"{board.name_of(item.controller)}’s"
        )
        return h.li(id=f"stack-{item.id}", class_={"mine": mine})[
            piece(board, item.card, look)
            if item.card
            else named_piece(board, item.id, item.name, look, face=item.printed),
            h.div(".grow")[
                h.strong[item.name, item.x > 0 and f" (X = {item.x})"],
                h.span(".muted")[f" · {whose} {'spell' if item.card else 'ability'}"],
                bool(item.targets) and h.p(".duel-targets")[f"→ {listed(map(board.name_of, item.targets))}"],
                h.p[symbols(text)],
            ],
        ]
