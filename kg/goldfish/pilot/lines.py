"""Lines of play, on a copy of the game with a made-up library."""

from typing import NamedTuple

from kg.duel import decision as kinds
from kg.duel.abilities import Price
from kg.duel.control import stop_bit
from kg.duel.decision import Decision, Key, Option
from kg.duel.definition import Definition
from kg.duel.game import Game
from kg.duel.language import Term
from kg.duel.places import BLOCKERS, LIBRARY, UPKEEP
from kg.duel.supply import covers, need_of, supply_of
from kg.duel.traits import IS_LAND, IS_PERMANENT
from kg.duel.vocabulary.life import Damage
from kg.duel.vocabulary.payments import PayingLife
from kg.goldfish.dealing import ME
from kg.goldfish.pilot.judge import Judge
from kg.goldfish.pilot.knowledge import is_for_combat
from kg.goldfish.pilot.picks import is_pick, ranked_picks
from kg.goldfish.pilot.steps import attack_choice, hasty_choice, is_at_rest
from kg.mana.colours import NAME
from kg.rng import Rng

NARROW, WIDE = 3, 6  # endings of one play that are tried, by its targets, modes and so on
_MOST_DECISIONS = 400  # within one play
_EARLY_SIGHT = 0.0004  # turns, for each mana and land drop that is still unspent when new cards are seen
_SPARE_LIFE = 6
_COLOURS = {name.lower(): colour for colour, name in NAME.items()}
_BRANCHED = (
    kinds.TARGET,
    kinds.MODE,
    kinds.CONFIRM,
    kinds.EXTRA_COST,
    kinds.SACRIFICE,
    kinds.SELECT,
    kinds.CHOOSE_X,
)


class Step(NamedTuple):
    kind: str
    options: int  # how many there were
    key: Key


class Line(NamedTuple):
    """A game, and how it was reached. `steps` stop where the pilot would have seen something new."""

    game: Game
    steps: tuple[Step, ...] = ()
    is_cut: bool = False
    unseen: frozenset[int] = frozenset()  # the cards that came from the made-up library
    bonus: float = 0.0
    made: tuple[tuple[str, str, int], ...] = ()  # the kind, name and index of each play


def imagined(game: Game) -> Game:
    """A copy whose unknown cards are in an order that depends only on what the pilot may know."""
    twin = game.clone()
    twin.set_control(ME, twin.control[ME] | stop_bit(UPKEEP, False))  # so that a line ends with the turn
    library = twin.players[ME].library
    twin.rng = rng = Rng(game.next_id * 977 + game.turn)
    places = [place for place, card in enumerate(library) if not card.known & 1 << ME]
    salt = rng.next() | 1
    cards = sorted(
        [library[place] for place in places],
        key=lambda card: (card.id * salt % 65521) ** 2 % 65519 * 4096 + card.id,
    )
    for place, card in zip(places, cards, strict=True):
        library[place] = card
    return twin


def endings(judge: Judge, line: Line, width: int) -> list[Line]:
    """Play on to the next rest. `line` is used up."""
    for _ in range(_MOST_DECISIONS):
        game = line.game
        decision = game.decision
        if decision is None or is_at_rest(game) or _has_passed_the_turn(game, decision):
            return [line]
        indexes = candidates(judge, game, decision, line.unseen, width)
        if len(indexes) > 1:
            width //= len(indexes)
            return [end for index in indexes for end in endings(judge, taking(line, index, True), width)]
        line = taking(line, indexes[0], False)
    return []


def _has_passed_the_turn(game: Game, decision: Decision) -> bool:
    return decision.kind == kinds.PRIORITY and game.active != ME and not game.stack


def candidates(judge: Judge, game: Game, decision: Decision, unseen: frozenset[int], width: int) -> list[int]:
    """At most `width` options that are worth trying, or else the one to take."""
    kind, options = decision.kind, decision.options
    if decision.seat != ME:
        return [0]
    if kind == kinds.ATTACK:
        return [attack_choice(game, decision, judge.knowledge.route, judge.pursuit is not None)]
    if kind == kinds.PRIORITY:
        tricks = [
            index
            for index, option in enumerate(options)
            if isinstance(option.term, Definition | Term)
            and game.step == BLOCKERS
            and is_for_combat(option.term)
            and not is_barred(option, unseen)
        ]
        return [0, *tricks][: max(width, 1)]
    if is_pick(game, decision):
        ranked = ranked_picks(judge, game, decision, unseen)
        is_open = kind in (kinds.SEARCH, kinds.TARGET) and not decision.picked
        return ranked[: max(width // 2, 1) if is_open else 1]
    if kind == kinds.CONFIRM and _is_shock(decision):
        return [int(game.players[ME].life > _SPARE_LIFE)]
    if options[0].name.lower() in _COLOURS and decision.item and decision.item.card.types & IS_PERMANENT:
        return [_lacking_colour(judge, game, decision)]
    if kind not in _BRANCHED:
        return [hasty_choice(game, decision)]
    if kind == kinds.TARGET and width <= NARROW and decision.lean < 0 and (face := _weakest(game, decision)):
        is_harm = decision.item and any(isinstance(step, Damage) for step, _ in decision.item.mode.steps)
        if is_harm:
            return face
    if len(options) <= max(width, 2 * (kind == kinds.CONFIRM and width > 0)) and kind != kinds.CHOOSE_X:
        return list(range(len(options)))
    return _likeliest(game, decision)[: max(width, 1)]


def _lacking_colour(judge: Judge, game: Game, decision: Decision) -> int:
    """One that the deck uses and has no source of, or else the one that the hand is shortest of."""
    player, knowledge = game.players[ME], judge.knowledge
    supply = judge.board(game).colours
    supply += sum(supply_of(known.colours) for card in player.hand if (known := knowledge.of(card.card)).land)

    def lack(option: Option) -> float:
        colour = _COLOURS.get(option.name.lower(), 0)
        sources = next(
            count for count in range(9) if count == 8 or not covers(supply, need_of([colour] * (count + 1)))
        )
        in_deck = sum(copies for card, copies in knowledge.copies.items() if colour in card.cost.pips)
        in_hand = sum(card.face.cost.pips.count(colour) for card in player.hand + player.command)
        return (in_hand + in_deck / 10) / (sources + 0.1)

    return decision.options.index(max(decision.options, key=lack))


def _is_shock(decision: Decision) -> bool:
    """Whether a land asks for life to enter untapped. Nothing else wants the pilot's life."""
    price, item = decision.about, decision.item
    is_life = (
        isinstance(price, Price)
        and not price.mana
        and all(isinstance(each, PayingLife) for each in price.payments)
    )
    return bool(is_life and item and item.card.types & IS_LAND and not item.ability)


def _likeliest(game: Game, decision: Decision) -> list[int]:
    """The heuristic's choice, then the weakest opponent, then the strongest and the weakest permanent."""
    options = decision.options
    first = hasty_choice(game, decision)
    if decision.kind == kinds.CHOOSE_X:
        return list(dict.fromkeys([first, *range(len(options) - 1, -1, -1)]))[:3]
    if options[0].kind != kinds.PICK:
        return list(dict.fromkeys([first, *range(len(options))]))
    sizes = sorted(
        (not (obj.tapped or obj.is_sick), obj.power, at)
        for at, each in enumerate(options)
        if (obj := game.live.get(each.object))
    )
    face = _weakest(game, decision)
    ranked = [*face * (decision.lean < 0), first, *face, *(size[-1] for size in sizes[-1:] + sizes[:1])]
    return list(dict.fromkeys([*ranked, *(at for at, each in enumerate(options) if each.kind == kinds.DONE)]))


def _weakest(game: Game, decision: Decision) -> list[int]:
    """The option of the opponent with the least life, if there is one."""
    options = enumerate(decision.options)
    seats = [(game.players[each.object].life, at) for at, each in options if ME != each.object in game.seats]
    return [min(seats)[1]] if seats else []


def is_barred(option: Option, unseen: frozenset[int]) -> bool:
    """A plan names no card that it only imagined drawing, nor a spell whose unread text may be a drawback."""
    if unseen and option.object in unseen and unseen.issuperset(option.twins):
        return True
    return isinstance(option.term, Definition) and option.term.may_hide_drawback and option.kind != kinds.PLAY


def taking(line: Line, index: int, on_copy: bool) -> Line:
    game, steps, is_cut, unseen, bonus, made = line
    decision = game.decision
    assert decision
    option = decision.options[index]
    if decision.seat == ME and not is_cut:
        steps += (Step(decision.kind, len(decision.options), option.key),)
    before, first_new = game.players[ME].library[:], game.next_id
    if on_copy:
        game = game.clone()
    game.choose(index)
    player, following = game.players[ME], game.decision
    is_search = decision.kind == kinds.SEARCH
    found = len(decision.picked) + (option.kind == kinds.PICK) if is_search else 0
    has_seen = len(before) - len(player.library) > found
    if has_seen:
        live = game.live
        gone = [card.card for card in before if card.id not in live and not card.known & 1 << ME]
        if decision.kind != kinds.SEARCH and option.zone == LIBRARY:
            gone = [card.card for card in before if card.id not in live]
        new = [card for card in (*player.hand, *player.exile) if card.id >= first_new and card.card in gone]
        unseen |= {card.id for card in new if not (is_search and card.name == option.name)}
    if following and following.kind != kinds.SEARCH and following.options[0].zone == LIBRARY:
        has_seen = True
    if has_seen and not is_cut:
        is_cut = True
        untapped = sum([1 for obj in player.battlefield if obj.ability_set.mana and not obj.tapped])
        bonus += _EARLY_SIGHT * (untapped + player.land_drops)
    return Line(game, steps, is_cut, unseen, bonus, made)
