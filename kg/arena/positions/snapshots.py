"""An Arena board as a snapshot for the duel. The player is seat 0, and an object's key is its Arena id."""

from collections.abc import Iterator, Sequence

from kg.arena.board import SEATS, Board, GameObject, Json, other
from kg.arena.cards.matching import Matcher, UnbuildableError
from kg.arena.game import Game
from kg.arena.library import library
from kg.arena.log.happenings import Happening
from kg.arena.positions.effects import EffectInference
from kg.arena.positions.history import tally
from kg.arena.status import GAP
from kg.duel import places

_STEPS = {
    "Beginning": places.UPKEEP,
    "Upkeep": places.UPKEEP,
    "Draw": places.DRAW,
    "Main1": places.FIRST_MAIN,
    "BeginCombat": places.BEGIN_COMBAT,
    "DeclareAttack": places.ATTACKERS,
    "DeclareBlock": places.BLOCKERS,
    "FirstStrikeDamage": places.FIRST_STRIKE_DAMAGE,
    "CombatDamage": places.COMBAT_DAMAGE,
    "EndCombat": places.END_COMBAT,
    "Main2": places.SECOND_MAIN,
    "End": places.END_STEP,
    "Ending": places.END_STEP,
    "Cleanup": places.END_STEP,
}
_PREPARED = 24  # a Designation's type
_OPENING_HAND = 7


class Snapshots:
    """Writes one board."""

    def __init__(self, game: Game, board: Board, matcher: Matcher) -> None:
        self._game, self._board, self._matcher = game, board, matcher
        self._told: Sequence[Happening] = game.happenings[: board.told]
        self._effects = EffectInference(game, board, matcher)
        self._seats = game.seat, other(game.seat)

    def key(self, arena_id: int) -> int:
        return self._seats.index(arena_id) if arena_id in SEATS else arena_id

    def prepared_copies(self) -> dict[int, int]:
        """Each prepare spell waiting in exile, and its permanent."""
        notes = (
            note for note in self._board.noted("Designation") if note.number("DesignationType") == _PREPARED
        )
        return {note.number("PreparedCopyZcid"): note.affected[0] for note in notes if note.affected}

    def write(self, asking: Json) -> Json:
        board = self._board
        visible = (("battlefield", 0), ("hand", self._game.seat), *(("graveyard", seat) for seat in SEATS))
        if not board.certain or any(len(board.seen(*zone)) < len(board.ids(*zone)) for zone in visible):
            raise UnbuildableError(GAP.words)
        if board.turn and board.step not in _STEPS:
            raise UnbuildableError(f"We don't know the step {board.step}.")
        first = board.active or self._game.first_seat or self._game.seat
        return {
            "turn": board.turn,
            "active": self.key(first),
            "step": _STEPS[board.step] if board.turn else places.UNTAP,
            "life": [board.life[seat - 1] for seat in self._seats],
            "players": [self._player(seat) for seat in self._seats],
            "objects": [
                *self._hidden(),
                *self._public(),
                *map(self._permanent, board.seen("battlefield")[::-1]),
            ],
            "effects": [*self._effects.effects()],
            "stack": [*map(self._item, board.seen("stack")[::-1])],
            "asking": asking,
        }

    def _player(self, seat: int) -> Json:
        board, looks = self._board, self._game.looks
        return {
            "mulligans": board.mulligans[seat - 1],
            "mana": board.mana[seat - 1],
            "tally": dict(tally(self._told, board.turn, seat, looks)) | self._effects.allowances(seat),
            "last_tally": dict(tally(self._told, board.turn - 1, seat, looks)),
        }

    def _card(self, card: GameObject, zone: str) -> Json:
        name = self._matcher.card(card.printed).name
        return {"key": card.id, "seat": self.key(card.owner), "zone": zone, "name": name}

    def _hidden(self) -> Iterator[Json]:
        board, (me, them) = self._board, self._seats
        yield from (self._card(card, "hand") for card in board.seen("hand", me))
        yield from self._library()
        held = len(board.ids("hand", them))
        spare = 0 if board.turn else min(board.mulligans[them - 1], held) * (held == _OPENING_HAND)
        shown = board.seen("hand", them)
        shown = shown if len(shown) == held else board.seen("revealed", them)[:held]
        yield from (self._card(card, "hand") | {"known": [0]} for card in shown)
        yield {"seat": 1, "zone": "hand", "unknown": held - spare - len(shown)}
        yield {"seat": 1, "zone": "library", "unknown": len(board.ids("library", them)) + spare}

    def _library(self) -> Iterator[Json]:
        """Top first. Cards whose place isn't known take any, as the search shuffles them."""
        board = self._board
        left = library(self._game.deck, board, self._game.seat)
        if left is None:
            raise UnbuildableError("Your deck and the cards in view don't add up.")
        loose = sorted(card for card, copies in left.cards.items() for _ in range(copies))
        for card in board.placed.values():
            if card in loose:
                loose.remove(card)
        for each in board.ids("library", self._game.seat):
            name = self._matcher.card(board.placed.get(each) or loose.pop()).name
            yield {"key": each, "seat": 0, "zone": "library", "name": name} | (
                {"known": [0]} if each in board.placed else {}
            )

    def _public(self) -> Iterator[Json]:
        board = self._board
        for seat in self._seats:
            yield from (
                self._card(card, "graveyard") for card in board.seen("graveyard", seat)[::-1] if card.is_card
            )
        for card in board.seen("exile"):
            if card.is_card and not card.face_down:
                counters = {"counters": self._effects.counters(card)}
                yield self._card(card, "exile") | counters | self._effects.exiled(card)
        for emblem in board.seen("command"):
            if emblem.kind == "Emblem":
                name = self._matcher.emblem(emblem).name
                yield {"key": emblem.id, "seat": self.key(emblem.controller), "zone": "command", "name": name}

    def _permanent(self, permanent: GameObject) -> Json:
        board, one = self._board, permanent.id
        if permanent.face_down:
            raise UnbuildableError("We don't know face-down cards yet.")
        in_play = board.ids("battlefield")
        this_turn = [each for each in self._told if each.turn == board.turn]
        is_walker = "Planeswalker" in permanent.types
        facts = {
            "tapped": permanent.tapped,
            "damage": permanent.damage,
            "counters": ({"loyalty": 0} if is_walker else {}) | self._effects.counters(permanent),
            "token": permanent.kind == "Token",
            "new": any(one in note.affected for note in board.noted("EnteredZoneThisTurn")),
            "sick": permanent.sick,
            "prepared": one in self.prepared_copies().values(),
            "loyalty_used": is_walker and any(h.kind == "Activate" and h.other_id == one for h in this_turn),
            "host": board.host(one) in in_play and board.host(one),
            "blocking": next((each for each in permanent.blocking if each in in_play), 0),
        }
        entry = self._card(permanent, "battlefield") | {name: value for name, value in facts.items() if value}
        if permanent.controller != permanent.owner:
            entry |= {"seat": self.key(permanent.controller), "owner": self.key(permanent.owner)}
        if permanent.attacking in (*SEATS, *in_play):
            entry |= {"attacking": self.key(permanent.attacking), "blocked": permanent.blocked}
        return entry | self._effects.remembered(permanent)

    def _item(self, item: GameObject) -> Json:
        board = self._board
        specs = sorted(
            (n for n in board.noted("TargetSpec") if n.source == item.id), key=lambda n: n.number("index")
        )
        options = [note for note in board.noted("CastingTimeOption") if item.id in note.affected]
        entry: Json = {
            "key": item.id,
            "seat": self.key(item.controller),
            "targets": [[self.key(each) for each in note.affected] for note in specs],
            "x": sum(note.number("value") for note in options),
            "amount": int(any("additionalCostGrpId" in note.details for note in options)),
        }
        if item.kind != "Ability":
            return entry | {"name": self._matcher.card(item.grp_id).name}
        subjects = [
            each
            for note in board.noted("TriggeringObject")
            if note.source == item.id
            for each in note.affected
        ]
        ability = self._effects.ability(item.id, item.grp_id, item.source, item.parent)
        name = self._matcher.card(item.source).name
        return entry | {"name": name, "ability": ability, "source": item.parent, "subjects": subjects}
