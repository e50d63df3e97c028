"""An action on offer, and the payment that goes into it."""

import operator
from collections import Counter
from collections.abc import Iterable, Sequence, Set
from typing import Any, NamedTuple

from kg.cards.card import Face
from kg.cards.mana.costs import BURIED, paying_for
from kg.cards.mana.scene import Permanent, Scene, Survey, buried
from kg.cards.mana.sources import sources
from kg.cards.reading.reader import read_costs
from kg.codec import to_json
from kg.errors import RefusedError
from kg.mana.autotap import plan_payment
from kg.mana.colours import ANY_TYPE, BIT, letters, mask_of
from kg.mana.cost import Cost
from kg.mana.source import Source, Use
from kg.table.actions.apply import Action
from kg.table.actions.arguments import Payment
from kg.table.log import listed, symbols
from kg.table.marks import marks_for, unrestricted
from kg.table.pieces import Piece
from kg.table.view import Side, View


class Proposal(NamedTuple):
    """One line of a card's menu. Its texts may hold mana symbols, such as `{G}`."""

    label: str
    action: Action | None  # None when the mana isn't there
    free: Action | None = None  # the same without its mana cost, where it has one
    cost: str = ""
    uses: tuple[int, ...] = ()  # the ids of what would be tapped, sacrificed or discarded, to light up
    preview: str = ""  # the payment in words
    notes: tuple[str, ...] = ()  # what the player should know, or must do by hand
    most_x: int | None = None  # for a cost with X, the most that can be paid


class Bill(NamedTuple):
    """A payment in the making, with what is left to the player."""

    payment: Payment = Payment()
    notes: tuple[str, ...] = ()

    def plus(self, other: "Bill") -> "Bill":
        return Bill(Payment(*map(operator.add, self.payment, other.payment)), self.notes + other.notes)

    @property
    def uses(self) -> tuple[int, ...]:
        pay = self.payment
        return tuple(
            dict.fromkeys(
                (*pay.tap, *pay.sacrifice, *pay.discard, *pay.exile, *(id for id, _, _ in pay.remove))
            )
        )

    def arguments(self) -> dict[str, Any]:
        """The payment as an action takes it."""
        parts = self.payment._asdict() | {"remove": [list(each) for each in self.payment.remove]}
        parts["spend_as"] = [to_json(mark) for mark in self.payment.spend_as]
        parts["add_as"] = [to_json(mark) for mark in self.payment.add_as]
        return {key: list(part) if isinstance(part, tuple) else part for key, part in parts.items() if part}

    def preview(self, view: View) -> str:
        pay = self.payment
        name = {
            piece.id: piece.shown.name for piece in view.me.battlefield + view.me.hand + view.me.graveyard
        }

        def cards(ids: Iterable[int]) -> str:
            return copies_listed(name[id] for id in ids)

        clauses = (
            ("spend {}", symbols(pay.spend)),
            ("tap {}", cards(id for id in pay.tap if id not in pay.sacrifice)),
            ("remove counters from {}", cards(id for id, _, _ in pay.remove)),
            ("sacrifice {}", cards(pay.sacrifice)),
            ("discard {}", cards(pay.discard)),
            ("exile {}", cards(pay.exile)),
            ("pay {} life", pay.life),
            ("{} floats", symbols(pay.add)),
        )
        text = "; ".join(words.format(part) for words, part in clauses if part)
        return text[:1].upper() + text[1:]


def copies_listed(names: Iterable[str]) -> str:
    return listed([name if count == 1 else f"{count} × {name}" for name, count in Counter(names).items()])


def action_of(name: str, bill: Bill, /, **arguments: Any) -> Action:
    """An action without the arguments that are at their default."""
    arguments["pay"] = bill.arguments()
    return {"do": name} | {key: value for key, value in arguments.items() if value}


def located(view: View, id: int) -> tuple[Piece, int, str]:
    if not (found := view.locate(id)):
        raise RefusedError("That card is no longer there.")
    return found


def permanent_of(piece: Piece) -> Permanent:
    colour = BIT[piece.colour] if piece.colour else 0
    return Permanent(
        piece.id,
        piece.shown,
        piece.tapped,
        piece.new,
        dict(piece.counters),
        colour=colour,
        creature_type="" if colour else piece.chosen,
        attached_to=piece.host or None,
        is_commander=piece.commander is not None,
    )


def scene_of(view: View, without: int = 0) -> Scene:
    """The table as rules text sees it, with one card already out of the hand or off the battlefield."""
    me = view.me
    theirs = [permanent_of(piece) for side in view.others for piece in side.battlefield]
    return Scene(
        mine=[permanent_of(piece) for piece in me.battlefield if piece.id != without],
        hand=[piece.card.front for piece in me.hand if piece.id != without],
        graveyard=[buried(piece.card) for piece in me.graveyard if piece.id != without],
        theirs=theirs if theirs or view.players > 1 else None,
        opponents=len(view.others),
        identity=mask_of(view.deck.identity),
        turn=me.turn,
        life=me.life,
        lowest_life=min(side.life for side in view.others),
        lands_played=me.lands_played,
        went_first=not view.draws_first,
        spells_cast=me.spells_cast,
        is_my_turn=view.active == view.seat,
    )


def first_opponent(view: View) -> Side:
    """The one that an attack or a burn spell goes at: the first who is still in the game."""
    return next((side for side in view.others if not side.losing), view.others[0])


def bill_for_use(id: int, use: Use) -> Bill:
    """What using a source takes, apart from any mana put in."""
    removed = ((id, use.counter, use.counters),) if use.counters else ()
    payment = Payment((id,) * use.taps, (id,) * use.sacrifices, life=use.life, remove=removed)
    if "untap during your next" in use.drawback:
        payment = payment._replace(exert=(id,))
    return Bill(payment, tuple(filter(None, (use.drawback, use.by_hand))))


def mana_letters(masks: Iterable[int]) -> str:
    return "".join(letters(mask & ANY_TYPE) for mask in masks)


def floating(masks: Sequence[int], use: Use) -> Bill:
    """Some of a source's mana, added to the pool."""
    return Bill(Payment(add=mana_letters(masks), add_as=marks_for(masks, use.only)))


class Payer:
    """Auto-tap for one view. `busy` are the cards being played or given up, which can't help to pay.

    With `casting`, that face's convoke, delve or improvise is used too.
    """

    def __init__(self, view: View, *busy: int, casting: Face | None = None) -> None:
        me, scene = view.me, scene_of(view)
        self._pool, self._life = unrestricted(me.pool, me.marks), me.life
        self._buried = {BURIED - place: piece.id for place, piece in enumerate(me.graveyard)}
        self._sources = sources(scene)
        # Restricted mana in the pool is offered as sources, with ids that no permanent has.
        self._restricted = {-id: mark for id, mark in enumerate(me.marks, 2) if mark.only}
        self._sources += [
            Source(id, (Use((mark.mask,), taps=False, only=mark.restriction),))
            for id, mark in self._restricted.items()
        ]
        if casting:
            self._sources = paying_for(casting, Survey(scene), self._sources)
            self._pool = [] if read_costs(casting).no_mana else self._pool
        self._sources = [one for one in self._sources if self._buried.get(one.id, one.id) not in busy]
        self._others: Sequence[Cost] = [
            cost for piece in me.hand if piece.id not in busy for _, cost in piece.card.spells
        ]

    def can_pay(self, cost: Cost, spell: Set[str]) -> bool:
        return plan_payment(cost, self._sources, self._pool, spell=spell, life=self._life) is not None

    def bill(self, cost: Cost, spell: Set[str] = frozenset()) -> Bill | None:
        """The best way to pay, or None if there is none. `spell` has the words of what is being cast."""
        plan = plan_payment(cost, self._sources, self._pool, spell=spell, hand=self._others, life=self._life)
        if plan is None:
            return None
        spent = list((Counter(self._pool) + Counter(plan.floating) - Counter(plan.pool)).elements())
        bill = Bill(Payment(spend=mana_letters(spent), spend_as=marks_for(spent)))
        for step in plan.steps:
            if mark := self._restricted.get(step.id):
                bill = bill.plus(Bill(Payment(spend=mark.kind, spend_as=(mark,))))
            elif step.id in self._buried:
                bill = bill.plus(Bill(Payment(exile=(self._buried[step.id],))))
            else:
                bill = bill.plus(bill_for_use(step.id, step.use)).plus(floating(step.floats, step.use))
        return bill._replace(payment=bill.payment._replace(life=plan.life))


def has_keyword(face: Face, *keywords: str) -> bool:
    return any(line.startswith(keywords) for line in face.text.splitlines())
