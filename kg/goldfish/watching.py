"""One game again, as the points at which a player could take over."""

from collections.abc import Iterable

from kg.duel.game import Game
from kg.duel.log import LogLine
from kg.duel.objects import SICK, GameObject
from kg.duel.printed import face_of
from kg.duel.tallies import LANDS_PLAYED
from kg.duel.traits import IS_CREATURE, IS_TOKEN, POISON
from kg.goldfish.dealing import ME, own_turn
from kg.goldfish.playing import goldfish_for
from kg.goldfish.records import Moment, Opponent, Placed, Record
from kg.goldfish.setup import Setup
from kg.mana.colours import letters

_UNTOLD = ("turn", "mana", "resolve")  # kinds of line
_ROUTINE = ("draw", "discard", "keep")  # of an opponent


def moments_of(setup: Setup, number: int) -> list[Moment]:
    """The last is the game's end. A game that the engine couldn't finish says so there."""
    moments: list[Moment] = []
    record, read, last_turn = Record(number), 0, 0
    for game in goldfish_for(setup).rests(record, log=True):
        lines = [line for line in game.lines(ME, read) if _is_told(line)]
        read = len(game.log or ())
        if moments and game.turn != last_turn and not game.over:  # the turn before ended with these
            moments[-1].lines.extend(line.text for line in lines if line.turn == last_turn)
            lines = [line for line in lines if line.turn != last_turn]
        last_turn, turn = game.turn, own_turn(game, setup.on_draw)
        if turn <= setup.turns and (lines or not moments or turn != moments[-1].turn):
            moments.append(_moment(game, max(turn, 1), [line.text for line in lines]))
    if record.fault:
        moments[-1].lines.append(f"The game couldn't be finished: {record.fault}")
    elif setup.goal and record.turn:
        moments[-1].lines.append("The goal is met.")
    return moments


def _is_told(line: LogLine) -> bool:
    return line.kind not in _UNTOLD and (line.seat <= ME or line.kind not in _ROUTINE)


def _names(cards: Iterable[GameObject]) -> list[str]:
    return [card.card.name for card in cards if card.owner == ME and not card.types & IS_TOKEN]


def _moment(game: Game, turn: int, lines: list[str]) -> Moment:
    player = game.players[ME]
    spells = [game.live[item.id] for item in game.stack if not item.ability and item.id in game.live]
    opponents = [
        Opponent(
            other.life,
            other.counters.get(POISON, 0),
            len(other.library),
            tuple((name, damage) for (_, name), damage in other.commander_damage.items()),
            seat not in game.seating.playing or game.winner == ME,
        )
        for seat, other in enumerate(game.players)
        if seat != ME
    ]
    return Moment(
        turn,
        lines,
        player.life,
        _names(player.hand + spells),
        [_placed(game, permanent) for permanent in player.battlefield],
        _names(player.graveyard),
        _names(player.exile),
        _names(player.command),
        _names(player.library),
        player.tally.get(LANDS_PLAYED, 0),
        "".join(letters(mana.kinds)[:1] for mana in player.pool),
        dict(player.commander_casts),
        opponents,
    )


def _placed(game: Game, permanent: GameObject) -> Placed:
    is_card = permanent.owner == ME and not permanent.types & IS_TOKEN
    host = game.live.get(permanent.attached)
    return Placed(
        permanent.id,
        permanent.card.name if is_card else "",
        None if is_card and permanent.face is permanent.card else face_of(permanent.face),
        permanent.tapped,
        bool(permanent.status & SICK),
        tuple(sorted((kind, count) for kind, count in permanent.counters.items() if count > 0)),
        host.id if host in game.players[ME].battlefield and host else 0,
        (permanent.power, permanent.toughness) if permanent.types & IS_CREATURE else None,
    )
