"""What a player with priority may do (117.1)."""

from collections.abc import Sequence

from kg.duel.abilities import Activated
from kg.duel.decision import (
    ACTIVATE,
    BY_FLASHBACK,
    BY_GRANTED_FLASHBACK,
    BY_PREPARATION,
    CAST,
    FOR_FREE,
    NORMALLY,
    PASSING,
    PLAY,
    WITH_ANY_MANA,
    Option,
)
from kg.duel.definition import Definition
from kg.duel.objects import PREPARED, GameObject
from kg.duel.places import BATTLEFIELD, FIRST_MAIN, GRAVEYARD, HAND, SECOND_MAIN
from kg.duel.rules.activating import activate, can_activate
from kg.duel.rules.casting import Casting, can_cast, cast, copy_to_cast, play_land
from kg.duel.rules.choices import merged
from kg.duel.rules.mana import AvailableMana
from kg.duel.state import State
from kg.duel.supply import covers
from kg.duel.tallies import INSTANT_JACES
from kg.duel.targets import any_is_possible
from kg.duel.traits import IS_BASIC, IS_LAND

_MAIN_PHASES = (FIRST_MAIN, SECOND_MAIN)


def is_sorcery_time(game: State, seat: int) -> bool:
    return seat == game.active and not game.stack and game.step in _MAIN_PHASES


def legal_plays(game: State, seat: int) -> list[Option]:
    """PASS, then each land, spell and ability that the seat could play if it had priority."""
    player, live = game.players[seat], game.live
    sorcery_time = seat == game.active and not game.stack and game.step in _MAIN_PHASES
    options = [PASSING]
    if not sorcery_time and not _has_anything_quick(game, seat):
        return options
    if sorcery_time and player.land_drops > 0:
        _add_lands(game, options, seat)
    for source, rule in game.rules:
        if rule.forbids_plays(game, live[source]):
            return options
    available = AvailableMana(game, seat)
    _add_hand(game, options, available, sorcery_time)
    if game.actives[seat]:
        _add_permanents(game, options, available, sorcery_time)
    prepared: list[Option] = []
    for obj in player.battlefield:
        if obj.status & PREPARED and not (prepared and merged(game, prepared, obj)):
            _add_prepared(game, prepared, available, obj, sorcery_time)
    options += prepared
    for card in player.graveyard:
        if card.face.works_from_graveyard:
            _add_graveyard_card(game, options, available, card, sorcery_time)
    if game.permits or game.links:
        for card, way in _permitted(game, seat):
            _add_spell(game, options, available, card, way, sorcery_time)
    return options


def _has_anything_quick(game: State, seat: int) -> bool:
    """False only if the seat could play nothing at instant speed, however much mana it had."""
    player = game.players[seat]
    for card in player.hand:
        if card.face.is_quick_in_hand:
            return True
    for one in game.actives[seat]:
        if game.live[one].ability_set.has_quick_ability:
            return True
    for card in player.graveyard:
        if card.face.works_from_graveyard:
            return True
    for obj in player.battlefield:
        if obj.status & PREPARED and (spell := obj.face.prepare_spell) and spell.is_instant_speed:
            return True
    return bool(game.permits or game.links or INSTANT_JACES in player.tally)


def _add_permanents(game: State, options: list[Option], available: AvailableMana, sorcery_time: bool) -> None:
    any_speed = sorcery_time or INSTANT_JACES in game.players[available.seat].tally
    faces = []
    for one in game.actives[available.seat]:
        obj = game.live[one]
        if (any_speed or obj.ability_set.has_quick_ability) and (
            obj.face not in faces or not merged(game, options, obj)
        ):
            faces.append(obj.face)
            _add_abilities(game, options, available, obj, obj.ability_set.activated, sorcery_time)


def _add_graveyard_card(
    game: State, options: list[Option], available: AvailableMana, card: GameObject, sorcery_time: bool
) -> None:
    own: list[Option] = []
    flashback = card.face.flashback
    if flashback and (flashback.cost.generic <= available.most or game.rules):
        _add_spell(game, own, available, card, BY_FLASHBACK, sorcery_time)
    _add_abilities(game, own, available, card, card.ability_set.from_graveyard, sorcery_time)
    if own and not merged(game, options, card):
        options += own


def _add_lands(game: State, options: list[Option], seat: int) -> None:
    cards = game.players[seat].hand
    if game.permits:
        cards = cards + [card for card, _ in _permitted(game, seat)]
    faces = []
    for card in cards:
        if card.types & IS_LAND and (card.face not in faces or not merged(game, options, card)):
            faces.append(card.face)
            options.append(Option(PLAY, card.face.name, card.id, card.zone, 0, card.face))


def _add_hand(game: State, options: list[Option], available: AvailableMana, sorcery_time: bool) -> None:
    faces = []
    for card in game.players[available.seat].hand:
        face = card.face
        if not (face.is_quick_in_hand or (sorcery_time and face.mana_cost)):
            continue
        if face in faces:
            merged(game, options, card)
            continue
        faces.append(face)
        if game.rules or not face.has_plain_cost:
            _add_any_way(game, options, available, card, sorcery_time)
        elif face.least_mana <= available.most and (sorcery_time or face.is_instant_speed):
            if covers(available.supply, face.needs[0]):
                if not face.needs_targets or any_is_possible(face.modes, game, card):
                    options.append(Option(CAST, face.name, card.id, HAND, NORMALLY, face))
            elif not available.is_plain:
                _add_spell(game, options, available, card, NORMALLY, sorcery_time)
        if card.ability_set.from_hand:
            _add_abilities(game, options, available, card, card.ability_set.from_hand, sorcery_time)


def _add_any_way(
    game: State, options: list[Option], available: AvailableMana, card: GameObject, sorcery_time: bool
) -> None:
    """A spell that may be cast for free is offered at its cost too only where that allows an X."""
    for source, rule in game.rules:
        if rule.waives(game, game.live[source], available.seat, card):
            _add_spell(game, options, available, card, FOR_FREE, sorcery_time)
            if not card.face.cost.xs:
                return
            break
    _add_spell(game, options, available, card, NORMALLY, sorcery_time)


def _add_spell(
    game: State,
    options: list[Option],
    available: AvailableMana,
    card: GameObject,
    way: int,
    sorcery_time: bool,
) -> None:
    face = card.face
    if (sorcery_time or face.is_instant_speed) and can_cast(game, available, card, way):
        options.append(Option(CAST, face.name, card.id, card.zone, way, face))


def _add_prepared(
    game: State, options: list[Option], available: AvailableMana, obj: GameObject, sorcery_time: bool
) -> None:
    spell = obj.face.prepare_spell
    if spell and spell.least_mana > available.most and not game.rules:
        return
    if (
        spell
        and (sorcery_time or spell.is_instant_speed)
        and can_cast(game, available, copy_to_cast(spell, available.seat), BY_PREPARATION)
    ):
        options.append(Option(CAST, spell.name, obj.id, BATTLEFIELD, BY_PREPARATION, spell))


def _add_abilities(
    game: State,
    options: list[Option],
    available: AvailableMana,
    obj: GameObject,
    abilities: Sequence[Activated],
    sorcery_time: bool,
) -> None:
    for ability in abilities:
        if ability.least_mana <= available.most and can_activate(game, available, obj, ability, sorcery_time):
            option = Option(ACTIVATE, obj.face.name, obj.id, obj.zone, abilities.index(ability), ability)
            if option not in options:  # the same ability may have been granted twice
                options.append(option)


def _permitted(game: State, seat: int) -> list[tuple[GameObject, int]]:
    """The cards outside its hand that an effect lets a seat play, each with the way to cast it."""
    live = game.live
    lasting = (each for each in game.permits if game.turn < each.last_turn or game.step < each.until_step)
    ids = dict.fromkeys(permit.card for permit in lasting if permit.seat == seat and permit.card in live)
    cards = [(live[one], BY_GRANTED_FLASHBACK if live[one].zone == GRAVEYARD else NORMALLY) for one in ids]
    for source, rule in game.rules:
        if lent := rule.lends(game, live[source], seat):
            way = rule.lent_way()
            cards += [(live[one], WITH_ANY_MANA if way is None else way) for one in lent if one in live]
    return cards


def begin_play(game: State, seat: int, option: Option) -> None:
    """Start on one of `legal_plays`, other than passing."""
    term = option.term
    if option.kind == PLAY:
        card = game.live[option.object]
        play_land(game, seat, card)
        if card.types & ~IS_BASIC != IS_LAND:
            game.calm = 0
    elif isinstance(term, Definition):
        card = copy_to_cast(term, seat) if option.index == BY_PREPARATION else game.live[option.object]
        game.then(cast, Casting(seat, card, option.index, option.object))
    else:
        game.then(activate, (option.object, term))
