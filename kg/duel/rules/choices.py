"""Asking a player. Each function gives the answer if it has one, and otherwise suspends the frame.

A question with one possible answer is never put, and objects that nothing tells apart are one option.
"""

from collections.abc import Callable, Collection, Iterable, Sequence

from kg.duel.control import ORDERS
from kg.duel.decision import (
    AGREEING,
    CHOICE,
    CONFIRM,
    DECLINING,
    DONE,
    FINISHING,
    PICK,
    WAY,
    YES,
    Decision,
    Option,
)
from kg.duel.definition import Definition
from kg.duel.language import Term
from kg.duel.log import player_name
from kg.duel.objects import FACE_DOWN, GameObject, Item
from kg.duel.places import HIDDEN_ZONES, MOST_SEATS, NOBODY, SEATS, STACK
from kg.duel.state import LONG_STREAK, USUAL, Asked, State

_PLAIN_PICK = Option(PICK)[4:]  # with `tuple.__new__`, which is several times as quick as the constructor
_DUELLISTS = tuple(Option(PICK, object=seat) for seat in SEATS)
_POD = tuple(Option(PICK, player_name(seat), seat) for seat in range(MOST_SEATS))


def put(game: State, decision: Decision) -> Option:
    """Put a question that `game.answered` had no answer for."""
    if decision.routine and game.controls(decision.seat, ORDERS):
        decision = decision._replace(routine=False)
    if len(decision.options) == 1 or (decision.routine and game.stops == USUAL):
        game.answers += decision.options[:1]
        game.cursor += 1
        return decision.options[0]
    game.decision = decision
    raise Asked


def ask(
    game: State, seat: int, kind: str, options: Iterable[Option], item: Item, about: Term | None = None
) -> Option:
    """One of `options`, for the spell or ability `item`."""
    return game.answered() or put(
        game, Decision(seat, kind, tuple(options), item.source, item.card.name, item, about)
    )


def confirm(game: State, seat: int, item: Item, about: Term) -> bool:
    return (
        game.streak < LONG_STREAK and ask(game, seat, CONFIRM, (DECLINING, AGREEING), item, about).kind == YES
    )


def name_one(game: State, seat: int, names: Sequence[str], item: Item, about: Term) -> int:
    """The index of one of `names`."""
    options = (Option(WAY, name, index=index) for index, name in enumerate(names))
    return ask(game, seat, CHOICE, options, item, about).index


def pick(
    game: State,
    seat: int,
    kind: str,
    candidates: Sequence[int],
    least: int = 1,
    most: int = 1,
    item: Item | None = None,
    about: Term | None = None,
    lean: int = 0,
) -> list[int]:
    """From `least` to `most` of the candidates, in the order picked; all of them if there are too few."""
    left = list(candidates)
    if len(left) <= least:
        return left
    picked: list[int] = []
    while left and len(picked) < most:
        answer = game.answered()
        if answer is None:
            options = distinct(game, left, item.all_targets if item else ())
            if len(picked) >= least:
                options.append(FINISHING)
            source, name = (item.source, item.card.name) if item else (NOBODY, "")
            answer = put(
                game, Decision(seat, kind, tuple(options), source, name, item, about, lean, tuple(picked))
            )
        if answer.kind == DONE:
            break
        picked.append(answer.object)
        left.remove(answer.object)
    return picked


def pick_each(
    game: State,
    seat: int,
    kind: str,
    candidates: Callable[[Sequence[int]], Sequence[int]],
    enough: Callable[[Sequence[int]], bool],
    item: Item,
    about: Term,
    lean: int,
) -> list[int]:
    """As `pick`, where what has been picked so far decides what is left, and whether that is `enough`."""
    picked: list[int] = []
    while left := candidates(picked):
        answer = game.answered()
        if answer is None:
            options = (*distinct(game, left, item.all_targets), *[FINISHING] * enough(picked))
            question = Decision(
                seat, kind, options, item.source, item.card.name, item, about, lean, (*picked,)
            )
            answer = put(game, question)
        if answer.kind == DONE:
            break
        picked.append(answer.object)
    return picked


def distinct(game: State, ids: Iterable[int], singled_out: Sequence[int] = ()) -> list[Option]:
    """A PICK for each player or object, with those that are alike merged into the first."""
    options: list[Option] = []
    faces: set[Definition] = set()
    marked: Collection[int] = ()
    for one in ids:
        if one in game.seats:
            options.append((_DUELLISTS if len(game.seats) == 2 else _POD)[one])
            continue
        obj = game.live.get(one)
        if obj is None:
            item = next(item for item in game.stack if item.id == one)
            options.append(Option(PICK, f"{item.card.name}’s ability", one, STACK))
            continue
        face = obj.face
        if face in faces and not marked and obj.zone not in HIDDEN_ZONES:
            marked = {*singled_out, *_marked(game)}
        if face not in faces or not merged(game, options, obj, marked):
            faces.add(face)
            options.append(tuple.__new__(Option, (PICK, face.name, one, obj.zone, *_PLAIN_PICK)))
    return options


def merged(game: State, options: list[Option], obj: GameObject, marked: Collection[int] = ()) -> bool:
    """Make `obj` a twin in each option for an object just like it. False if there is none.

    A `marked` object is like no other. They are found here if they aren't given.
    """
    found = False
    for place, option in enumerate(options):
        other = game.live.get(option.object)
        if other and other.face is obj.face and other.id != obj.id and _alike(other, obj):
            if obj.zone not in HIDDEN_ZONES:
                marked = marked or set(_marked(game))
                if obj.id in marked:
                    break
                if other.id in marked:
                    continue
            options[place] = tuple.__new__(Option, (*option[:-2], (*option.twins, obj.id), option.way))
            found = True
    return found


def _alike(one: GameObject, other: GameObject) -> bool:
    if one.zone in HIDDEN_ZONES:
        return one.zone == other.zone and one.owner == other.owner
    return one.zone != STACK and not one.status & FACE_DOWN and _looks(one) == _looks(other)


def _looks(obj: GameObject) -> tuple[object, ...]:
    return (
        (obj.zone, obj.card, obj.owner, obj.controller, obj.types, obj.ability_set, obj.keywords),
        (obj.tapped, obj.status, obj.damage, obj.counters, obj.chosen, obj.used),
        (obj.attached, obj.attacking, obj.blocking),
    )


def _marked(game: State) -> list[int]:
    """The objects that something else in the game points at."""
    marked = [permit.card for permit in game.permits]
    for obj in game.permanents:
        marked += (obj.attached, obj.attacking, obj.blocking)
    for effect in game.effects:
        marked += effect.affected
    for link in game.links:
        marked += (link.source, link.card)
    for item in (
        *game.stack,
        *game.triggered,
        *(each.origin for each in game.delayed),
        *(each.origin for each in game.imposed),
    ):
        marked += (item.source, *item.subjects, *item.others, *item.all_targets)
        for ids in item.memory.values():
            marked += ids
    for ids in game.memory.values():
        marked += ids
    return marked
