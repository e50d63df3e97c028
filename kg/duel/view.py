"""What one seat may know of a game, as plain data."""

from collections.abc import Iterable
from typing import NamedTuple

from kg.cards.card import Face
from kg.duel.english import third_person
from kg.duel.objects import BLOCKED, PREPARED, GameObject, Item, Player
from kg.duel.places import COMMAND, NOBODY, SEATS
from kg.duel.printed import face_of
from kg.duel.state import State
from kg.duel.traits import IS_CREATURE, IS_TOKEN, KEYWORD_NAMES, RULE_PHRASES, names_of, type_line
from kg.duel.vocabulary.kindred import word_chosen
from kg.mana.colours import letters


class CardView(NamedTuple):
    """An object as it is now. `name` finds its definition in `sets.registry`."""

    id: int
    name: str
    owner: int
    controller: int
    mana_cost: str
    type_line: str
    colours: str
    power: int | None  # None unless it is a creature
    toughness: int | None
    keywords: tuple[str, ...]
    gained: tuple[str, ...]  # the abilities and rules that it has beyond its printed ones, in words
    silenced: bool  # it has lost its printed abilities
    token: bool
    tapped: bool
    sick: bool
    prepared: bool
    damage: int
    counters: tuple[tuple[str, int], ...]
    chosen_colour: str
    attached_to: int | None  # what an Aura or Equipment is on, or the permanent that holds an exiled card
    attacking: int | None  # a seat or a planeswalker
    blocking: int | None
    blocked: bool
    revealed: bool  # every seat knows it
    card: str = ""  # the whole card's name, if the viewer may know it
    printed: Face | None = None  # what is up, if that isn't the front of its card: a token, a back or a copy
    face_down: bool = False
    unread: tuple[str, ...] = ()  # the lines that do nothing
    commander: bool = False
    chosen_word: str = ""  # a type or a name that was chosen for it


class StackView(NamedTuple):
    """A spell, which has a `card`, or an ability of `source`."""

    id: int
    controller: int
    name: str
    text: str
    source: int
    targets: tuple[int, ...]
    x: int
    card: CardView | None
    printed: Face | None = None  # the source of an ability, which may be a token that has gone


class PlayerView(NamedTuple):
    life: int
    hand_size: int
    library_size: int
    hand: tuple[CardView, ...]  # those that the viewer knows
    library: tuple[tuple[int, CardView], ...]  # those that the viewer knows, by depth: 0 is the top
    battlefield: tuple[CardView, ...]
    graveyard: tuple[CardView, ...]
    exile: tuple[CardView, ...]
    emblems: tuple[CardView, ...]
    pool: tuple[str, ...]  # a letter for each floating mana
    land_drops: int
    mulligans: int
    counters: tuple[tuple[str, int], ...] = ()
    command: tuple[CardView, ...] = ()  # the cards in the command zone
    commander_damage: tuple[tuple[str, int], ...] = ()  # taken, by the commander's name
    phased_out: tuple[CardView, ...] = ()
    hidden_exile: int = 0  # how many exiled cards the viewer may not look at
    commander_casts: tuple[tuple[str, int], ...] = ()  # from the command zone, by name
    designations: tuple[tuple[str, int], ...] = ()
    turns: int = 0  # how many they have begun


class View(NamedTuple):
    seat: int
    turn: int  # counts all players' turns from 1; 0 is the mulligans
    active: int
    step: int  # see `places.STEP_NAMES`
    players: tuple[PlayerView, ...]  # by seat
    stack: tuple[StackView, ...]  # its top is its end
    remaining: tuple[str, ...]  # the names in the viewer's own library, sorted
    seen: tuple[str, ...]  # the opponent's cards that the viewer has seen, sorted
    deciding: int | None  # whose decision is pending
    over: bool
    winner: int | None
    playing: tuple[int, ...] = SEATS  # those who haven't left the game
    monarch: int | None = None
    daytime: str = ""


def view_of(game: State, seat: int) -> View:
    return View(
        seat,
        game.turn,
        game.active,
        game.step,
        tuple(_player_view(game, player, seat) for player in game.players),
        tuple(_stack_view(game, item, seat) for item in game.stack),
        tuple(sorted(card.name for card in game.players[seat].library)),
        tuple(seen_by(game, seat)),
        game.decision.seat if game.decision else None,
        game.over,
        game.winner,
        game.seating.playing,
        _if_any(game.monarch),
        game.daytime,
    )


def seen_by(game: State, seat: int) -> list[str]:
    cards = [
        obj.card
        for obj in game.live.values()
        if obj.owner != seat and obj.known >> seat & 1 and not obj.types & IS_TOKEN and obj.zone != COMMAND
    ]
    cards += [card for other in game.opponents(seat) for card in game.players[other].out_of_sight]
    return sorted(card.name for card in cards)


def _player_view(game: State, player: Player, seat: int) -> PlayerView:
    def known(objects: Iterable[GameObject]) -> tuple[CardView, ...]:
        return tuple(card_view(game, obj, seat) for obj in objects if obj.known >> seat & 1)

    from_top = enumerate(reversed(player.library))
    return PlayerView(
        player.life,
        len(player.hand),
        len(player.library),
        known(player.hand),
        tuple((depth, card_view(game, card, seat)) for depth, card in from_top if card.known >> seat & 1),
        tuple(card_view(game, obj, seat) for obj in player.battlefield),
        known(player.graveyard),
        known(player.exile),
        known(player.emblems),
        tuple(letters(mana.kinds) for mana in player.pool),
        player.land_drops,
        player.mulligans,
        tuple(sorted(player.counters.items())),
        known(player.command),
        tuple((name, damage) for (_, name), damage in player.commander_damage.items()),
        known(each.permanent for each in game.phased if game.players[each.permanent.controller] is player),
        sum(not card.known >> seat & 1 for card in player.exile),
        tuple(player.commander_casts.items()),
        tuple(player.designations.items()),
        player.turns,
    )


def _stack_view(game: State, item: Item, seat: int) -> StackView:
    card = None if item.ability else card_view(game, game.live[item.id], seat)
    targets = tuple(item.all_targets)
    return StackView(
        item.id,
        item.controller,
        item.card.name,
        item.text,
        item.source,
        targets,
        item.x,
        card,
        face_of(item.card) if item.ability else None,
    )


def card_view(game: State, obj: GameObject, seat: int) -> CardView:
    face, creature = obj.face, obj.types & IS_CREATURE
    printed, is_known = face.ability_set.abilities, bool(obj.known >> seat & 1)
    gained = [ability.words() for ability in obj.ability_set.abilities if ability not in printed]
    gained += [f"~ {third_person(rule)}." for rule in names_of(obj.keywords & ~face.keywords, RULE_PHRASES)]
    holders = (link.source for link in game.links if link.card == obj.id and link.source in game.live)
    holder = next(holders, obj.attached)
    return CardView(
        id=obj.id,
        name=face.name,
        owner=obj.owner,
        controller=obj.controller,
        mana_cost=face.mana_cost,
        type_line=type_line(obj.types, obj.subtypes) or face.type_line,
        colours=letters(obj.colours),
        power=obj.power if creature else None,
        toughness=obj.toughness if creature else None,
        keywords=tuple(names_of(obj.keywords, KEYWORD_NAMES)),
        gained=tuple(map(face.worded, gained)),
        silenced=obj.ability_set.abilities[: len(printed)] != printed or bool(face.keywords & ~obj.keywords),
        token=bool(obj.types & IS_TOKEN),
        tapped=obj.tapped,
        sick=obj.is_sick,
        prepared=bool(obj.status & PREPARED),
        damage=obj.damage,
        counters=tuple(sorted(obj.counters.items())),
        chosen_colour=letters(obj.chosen),
        attached_to=_if_any(holder),
        attacking=_if_any(obj.attacking),
        blocking=_if_any(obj.blocking),
        blocked=bool(obj.status & BLOCKED),
        revealed=game.is_public(obj),
        card=obj.card.name if is_known else "",
        printed=face_of(face) if face is not obj.card or obj.types & IS_TOKEN else None,
        face_down=face.is_face_down,
        unread=face.unread,
        chosen_word=word_chosen(obj.chosen),
        commander=is_known and game.is_commander(obj),
    )


def _if_any(one: int) -> int | None:
    return None if one == NOBODY else one
