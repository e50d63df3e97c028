"""What a player with priority may do (117.1)."""

from collections.abc import Iterator, Sequence

from kg.duel.abilities import Activated
from kg.duel.decision import ACTIVATE, CAST, PASSING, PLAY, Option
from kg.duel.definition import Definition
from kg.duel.objects import FACE_DOWN, PREPARED, GameObject, Item
from kg.duel.places import BATTLEFIELD, EXILE, FIRST_MAIN, GRAVEYARD, HAND, LIBRARY, SECOND_MAIN
from kg.duel.rules.activating import activate, can_activate
from kg.duel.rules.casting import (
    Casting,
    SpellProposal,
    as_played,
    cast,
    copy_to_cast,
    play_land,
    ways_to_cast,
)
from kg.duel.rules.choices import merged
from kg.duel.rules.mana import AvailableMana
from kg.duel.rules.mana_sources import Rules
from kg.duel.state import State
from kg.duel.supply import covers
from kg.duel.targets import any_is_possible
from kg.duel.traits import IS_BASIC, IS_LAND
from kg.duel.ways import AS_PREPARED, AS_USUAL, GRANTED_FLASHBACK, NORMALLY, PlayRule, Way

_MAIN_PHASES = (FIRST_MAIN, SECOND_MAIN)
_new = tuple.__new__  # several times as quick as a NamedTuple's own constructor
_CAN_DO_MORE = PREPARED | FACE_DOWN

# A card outside the hand, one of its faces, and how a seat may play that.
_Permitted = tuple[GameObject, Definition, Way]


def is_sorcery_time(game: State, seat: int) -> bool:
    return seat == game.active and not game.stack and game.step in _MAIN_PHASES


def legal_plays(game: State, seat: int) -> list[Option]:
    """PASS, then each land, spell, ability and special action that the seat could play if it had priority."""
    player = game.players[seat]
    sorcery_time = seat == game.active and not game.stack and game.step in _MAIN_PHASES
    options = [PASSING]
    if not sorcery_time and not _has_anything_quick(game, seat):
        return options
    available = AvailableMana(game, seat)
    rules = available.rules
    permitted = list(_permitted(game, seat, rules)) if game.permits or rules else ()
    if sorcery_time and (land_drops(game, seat, rules) if rules else player.land_drops) > 0:
        _add_lands(game, options, seat, permitted)
    _add_hand(game, options, available, sorcery_time)
    if game.actives[seat]:
        _add_permanents(game, options, available, sorcery_time)
    prepared: list[Option] = []
    for obj in player.battlefield:
        if obj.status & _CAN_DO_MORE:
            if obj.status & FACE_DOWN:
                more = obj.side.turns_up(obj.card) if obj.side.turns_up else ()
                _add_abilities(
                    game, options, available, obj, obj.card.ability_set.from_face_down + more, True
                )
            elif not (prepared and merged(game, prepared, obj)):
                _add_prepared(prepared, available, obj, sorcery_time)
    options += prepared
    for card in player.graveyard:
        if card.face.works_from_graveyard:
            _add_own_ways(game, options, available, card, sorcery_time)
    for card in player.exile:
        if card.face.works_from_exile:
            _add_own_ways(game, options, available, card, sorcery_time)
    for card in player.command:  # 903.8
        _add_any_way(options, available, card, sorcery_time)
        if own := card.ability_set.in_command:
            _add_abilities(game, options, available, card, own.activated, sorcery_time)
    for card, face, way in permitted:
        for spell in ways_to_cast(available, card, way, face):
            _add_spell(options, spell, sorcery_time)
    return options


def land_drops(game: State, seat: int, rules: Rules) -> int:
    """How many more lands a seat may play this turn."""
    return game.players[seat].land_drops + sum(rule.more_lands(game, source, seat) for source, rule in rules)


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
    for card in player.exile:
        if card.face.works_from_exile:
            return True
    for obj in player.battlefield:
        if obj.status & _CAN_DO_MORE and (not (spell := obj.face.prepare_spell) or spell.is_instant_speed):
            return True
    for _, rule in game.rules:
        if isinstance(rule, PlayRule) and rule.allows_more:
            return True
    for card in player.command:
        if card.face.is_quick_in_hand or card.ability_set.in_command:
            return True
    return bool(game.permits)


def _add_permanents(game: State, options: list[Option], available: AvailableMana, sorcery_time: bool) -> None:
    any_speed = sorcery_time or available.bends_abilities
    faces = []
    for one in game.actives[available.seat]:
        obj = game.live[one]
        if (any_speed or obj.ability_set.has_quick_ability) and (
            obj.face not in faces or not merged(game, options, obj)
        ):
            faces.append(obj.face)
            _add_abilities(game, options, available, obj, obj.ability_set.activated, sorcery_time)


def _add_own_ways(
    game: State, options: list[Option], available: AvailableMana, card: GameObject, sorcery_time: bool
) -> None:
    """What a card in a graveyard or in exile lets its owner do with it."""
    own: list[Option] = []
    for face in card.card.faces:
        for way in face.ways:
            if way.zone == card.zone and not _is_out_of_reach(available, face, way, sorcery_time):
                for spell in ways_to_cast(available, card, way, face):
                    _add_spell(own, spell, sorcery_time)
    if card.zone != EXILE and card.ability_set.from_graveyard:
        _add_abilities(game, own, available, card, card.ability_set.from_graveyard, sorcery_time)
    if own and not merged(game, options, card):
        options += own


def _is_out_of_reach(available: AvailableMana, face: Definition, way: Way, sorcery_time: bool) -> bool:
    """A quick test that spares most of the work for most cards."""
    if not face.has_plain_cost or way.face or way.extra or way.flash or available.is_bent_for(face):
        return False
    if not (sorcery_time or face.is_instant_speed):
        return True
    if way.price:
        return way.price.least_mana > available.most
    return face.least_mana > available.most


def _add_lands(game: State, options: list[Option], seat: int, permitted: Sequence[_Permitted]) -> None:
    seen = []
    for card in game.players[seat].hand:
        if card.face.land_faces and (card.face not in seen or not merged(game, options, card)):
            seen.append(card.face)
            for face in card.face.land_faces:
                options.append(_new(Option, (PLAY, face.name, card.id, HAND, NORMALLY, face, (), AS_USUAL)))
    for card, face, way in permitted:
        if way.lands and face.types & IS_LAND:
            if way.only_if and not way.only_if.holds(game, as_played(card, face, seat)):
                continue
            option = Option(PLAY, face.name, card.id, card.zone, _index(card, way), face, way=way)
            known = any(other.name == face.name and other.stands_for(card.id) for other in options)
            if not known and not (face is card.face and len(face.faces) == 1 and merged(game, options, card)):
                options.append(option)


def _index(card: GameObject, way: Way) -> int:
    """What tells an option from others for a card of that name. One in a library has no id in its key."""
    return way.index + (1 << 32) * (card.zone == LIBRARY)


def _add_hand(game: State, options: list[Option], available: AvailableMana, sorcery_time: bool) -> None:
    faces, rules, most = [], available.rules, available.most
    any_speed = sorcery_time or (rules and any(rule.hastens_spells for _, rule in rules))
    for card in game.players[available.seat].hand:
        face = card.face
        if not (face.is_quick_in_hand or (any_speed and face.works_from_hand)):
            continue
        if face in faces:
            _merge_but_for_lands(game, options, card)
            continue
        faces.append(face)
        if rules and (face.ways or len(face.faces) > 1 or available.is_bent_for(face)):
            _add_any_way(options, available, card, sorcery_time)
        elif face.least_mana > most:
            pass
        elif not face.has_plain_cost:
            _add_any_way(options, available, card, sorcery_time)
        elif (
            (sorcery_time or face.is_instant_speed) and face.mana_cost and _is_in_reach(available, card, face)
        ):
            options.append(_new(Option, (CAST, face.name, card.id, HAND, NORMALLY, face, (), AS_USUAL)))
        if card.ability_set.from_hand:
            _add_abilities(game, options, available, card, card.ability_set.from_hand, sorcery_time)


def _is_in_reach(available: AvailableMana, card: GameObject, face: Definition) -> bool:
    """Whether there are the mana and the targets for a face with a plain cost, on which no rule bears."""
    if not covers(available.supply, face.needs[0]) and (
        available.is_plain or not available.can_pay(face.cost, as_played(card, face, available.seat))
    ):
        return False
    return not face.needs_targets or any_is_possible(face.modes, available.game, card)


def _add_any_way(
    options: list[Option], available: AvailableMana, card: GameObject, sorcery_time: bool
) -> None:
    for spell in ways_to_cast(available, card, AS_USUAL):
        _add_spell(options, spell, sorcery_time)


def _merge_but_for_lands(game: State, options: list[Option], card: GameObject) -> None:
    """The options to play it as a land, which come first, have it as a twin already."""
    start = 1 + sum(option.kind == PLAY for option in options) if card.face.land_faces else 0
    rest = options[start:]
    merged(game, rest, card)
    options[start:] = rest


def _is_open(proposal: SpellProposal, sorcery_time: bool) -> bool:
    return (sorcery_time or proposal.is_quick) and not proposal.is_forbidden and proposal.is_possible()


def _add_spell(options: list[Option], proposal: SpellProposal, sorcery_time: bool) -> None:
    if _is_open(proposal, sorcery_time):
        spell, way = proposal.spell, proposal.way
        name = spell.card.name if spell.face.is_face_down else spell.face.name
        option = Option(CAST, name, spell.id, spell.zone, _index(spell, way), spell.face, way=way)
        if not any(other.name == name and other.key == option.key for other in options):
            options.append(option)


def _add_prepared(
    options: list[Option], available: AvailableMana, obj: GameObject, sorcery_time: bool
) -> None:
    face = obj.face.prepare_spell
    if face and not _is_out_of_reach(available, face, AS_PREPARED, sorcery_time):
        copy = copy_to_cast(face, available.seat)
        if face.has_plain_cost and not available.is_bent_for(face):
            is_open = _is_in_reach(available, copy, face)
        else:
            is_open = _is_open(SpellProposal(available, copy, face, AS_PREPARED), sorcery_time)
        if is_open:
            options.append(
                Option(CAST, face.name, obj.id, BATTLEFIELD, AS_PREPARED.index, face, (), AS_PREPARED)
            )


def _add_abilities(
    game: State,
    options: list[Option],
    available: AvailableMana,
    obj: GameObject,
    abilities: Sequence[Activated],
    sorcery_time: bool,
) -> None:
    for ability in abilities:
        if (ability.least_mana <= available.most or available.bends_abilities) and can_activate(
            game, available, obj, ability, sorcery_time
        ):
            place = abilities.index(ability)
            option = _new(Option, (ACTIVATE, obj.face.name, obj.id, obj.zone, place, ability, (), AS_USUAL))
            if option not in options:  # the same ability may have been granted twice
                options.append(option)


def _permitted(game: State, seat: int, rules: Rules) -> Iterator[_Permitted]:
    live, turn = game.live, game.turn
    for permit in game.permits:
        lasts = permit.first_turn <= turn and (turn < permit.last_turn or game.step < permit.until_step)
        if lasts and permit.seat == seat and (card := live.get(permit.card)):
            way = permit.way or (GRANTED_FLASHBACK if card.zone == GRAVEYARD else AS_USUAL)
            yield from ((card, face, way) for face in ((way.face,) if way.face else card.card.faces))
    for source, rule in rules:
        for one in rule.lends(game, source, seat):
            for face in live[one].card.faces if one in live else ():
                if lent := rule.lent_way(game, source, as_played(live[one], face, seat)):
                    yield live[one], face, lent


def begin_play(game: State, seat: int, option: Option) -> None:
    """Start on one of `legal_plays`, other than passing."""
    term, way = option.term, option.way
    if not isinstance(term, Definition):
        game.then(activate, (option.object, term))
    elif option.kind == PLAY:
        for part in way.extra.payments if way.extra else ():  # such as using up a turn's one permission
            part.pay(game, Item(seat, option.object, term), ())
        play_land(game, seat, game.live[option.object], term)
        if term.types & ~IS_BASIC != IS_LAND:
            game.calm = 0
    else:
        card = copy_to_cast(term, seat) if way is AS_PREPARED else game.live[option.object]
        game.then(cast, Casting(seat, card, way, option.object, term))
