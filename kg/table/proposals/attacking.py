"""An attack with everything, and what it deals if nothing blocks."""

from typing import NamedTuple

from kg.cards.effects import THIS_TURN, Bonus
from kg.cards.mana.costs import all_hold
from kg.cards.mana.scene import Survey, with_chosen_type
from kg.cards.reading.reader import read_costs, read_effects
from kg.cards.reading.words import words_of
from kg.table.actions.apply import Action
from kg.table.actions.combat import ATTACKED
from kg.table.pieces import Piece
from kg.table.proposals.proposal import first_opponent, permanent_of, scene_of
from kg.table.view import View

_Given = list[tuple[Bonus, Piece]]  # each bonus, and the permanent that gives it


class Attack(NamedTuple):
    action: Action
    damage: int
    poison: int
    doubts: tuple[str, ...]  # the cards whose text may change that


class _Fighter(NamedTuple):
    piece: Piece
    power: int | None  # None for a * that isn't understood
    keywords: list[str]


def attack_with_all(view: View) -> Attack | None:
    """None with no attacker that deals anything, or when another player has a creature to block with."""
    defender = first_opponent(view)
    could_block = any(_is_creature(piece) and not piece.tapped for piece in defender.battlefield)
    ready = [piece for piece in view.me.battlefield if _is_creature(piece) and not piece.tapped]
    ready = [piece for piece in ready if ATTACKED not in dict(piece.counters)]
    if not ready or view.active != view.seat or view.loser is not None or (view.players > 1 and could_block):
        return None
    survey = Survey(scene_of(view))
    read = [(source, read_effects(source.shown)) for source in view.me.battlefield]
    given = [
        (bonus, source)
        for source, effects in read
        for bonus in effects.bonuses
        if all_hold(bonus.needs, survey, permanent_of(source))
    ]
    early = _received(given, [piece for piece in ready if piece.new], survey)
    able = [
        piece
        for piece in ready
        if not piece.new or "haste" in _fighter(piece, early[piece.id], survey).keywords
        if "defender" not in words_of(piece.shown)
    ]
    given = [(bonus, source) for bonus, source in given if not bonus.attacking or source in able]
    received = _received(given, able, survey)
    fighters = [_fighter(piece, received[piece.id], survey) for piece in able]
    unsure = [piece for piece, effects in read if effects.sways_combat]
    unsure += [each.piece for each in fighters if each.power is None]
    # A creature with no power stays home, unless attacking does something else for it.
    fighters = [each for each in fighters if each.power or _gains_by_attacking(each.piece, unsure)]
    doubts = tuple(dict.fromkeys(piece.shown.name for piece in unsure))
    return _totalled(fighters, defender.seat, doubts) if fighters else None


def _is_creature(piece: Piece) -> bool:
    is_impending = "time" in dict(piece.counters) and any(
        way.name == "impending" for way in read_costs(piece.shown).alternatives
    )
    return piece.shown.has_type("Creature") and not piece.host and not is_impending


def _gains_by_attacking(piece: Piece, unsure: list[Piece]) -> bool:
    effects = read_effects(piece.shown)
    triggers = any(each.event == "attacks" for each in effects.all)
    return triggers or piece in unsure or any(bonus.attacking for bonus in effects.bonuses)


def _fighter(piece: Piece, own: _Given, survey: Survey) -> _Fighter:
    keywords = [kind.removesuffix(THIS_TURN) for kind, _ in piece.counters]
    keywords += [keyword for bonus, _ in own for keyword in bonus.keywords]
    power = sum(
        bonus.power * ((survey.count(bonus.times, permanent_of(source)) or 0) if bonus.times else 1)
        for bonus, source in own
    )
    printed = piece.shown.power
    if printed.removeprefix("-").isdecimal() and len(printed) < 8:
        power += int(printed)
    elif not any(bonus.times and bonus.to == "itself" for bonus, _ in own):
        return _Fighter(piece, None, keywords)
    return _Fighter(piece, max(0, power + piece.growth[0]), keywords)


def _received(given: _Given, pieces: list[Piece], survey: Survey) -> dict[int, _Given]:
    """The bonuses that reach each of these creatures, by its id."""
    received: dict[int, _Given] = {piece.id: [] for piece in pieces}
    words: list[tuple[int, frozenset[str]]] = []
    for bonus, source in given:
        if bonus.to in ("itself", "host"):
            ids = [source.id if bonus.to == "itself" else source.host]
        elif bonus.of:
            kind = with_chosen_type(bonus.of, permanent_of(source))
            words = words or [(piece.id, survey.words(permanent_of(piece))) for piece in pieces]
            ids = [id for id, own in words if kind.fits(own)]
        else:
            ids = list(received)
        for id in ids:
            if id in received and not (bonus.to == "others" and id == source.id):
                received[id].append((bonus, source))
    return received


def _totalled(fighters: list[_Fighter], seat: int, doubts: tuple[str, ...]) -> Attack:
    hits, poison, gained = [], 0, 0
    for piece, power, keywords in fighters:
        strikes = (1 + ("double strike" in keywords)) * bool(power)
        dealt = strikes * (power or 0)
        toxic = sum(
            int(word.split()[1])
            for word in keywords
            if word.removeprefix("toxic ").isdecimal() and " " in word
        )
        poison += strikes * toxic + dealt * ("infect" in keywords)
        gained += dealt * ("lifelink" in keywords)
        hits.append([piece.id, dealt * ("infect" not in keywords)])
    stay = [each.piece.id for each in fighters if "vigilance" in each.keywords]
    more = {"stay": stay, "poison": poison, "life": gained}
    action = {"do": "attack", "hits": hits, "of": seat} | {key: value for key, value in more.items() if value}
    return Attack(action, sum(damage for _, damage in hits), poison, doubts)
