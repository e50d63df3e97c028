"""An Arena board as a snapshot for the duel. The player is seat 0, and an object's key is its Arena id."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from kg.arena.board import SEATS, Annotation, Board, GameObject, Json, other
from kg.arena.cards import numbers
from kg.arena.cards.matching import Matcher, UnbuildableError
from kg.arena.game import Game
from kg.arena.library import library
from kg.arena.log.happenings import Happening
from kg.arena.positions.causes import Causes, terms_of
from kg.arena.positions.history import events_of, exiling, tally
from kg.arena.status import GAP
from kg.duel import places, traits
from kg.duel.definition import Definition
from kg.duel.rules.speed import RACING
from kg.duel.stored.keys import parts_of
from kg.duel.vocabulary.removal import Banish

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
_OPENING_HAND = 7
_RECALLED = ("CASTING", "LOSING_LIFE")  # all that cards ask about the last turn
_DESIGNATIONS = {numbers.SUSPECTED: "suspected", numbers.EARTHBENT: "earthbent"}
_DOORS = (numbers.LEFT_DOOR, numbers.RIGHT_DOOR)
_KICKED = ("additionalCostGrpId", "kickerAbilityGrpId")
_USUAL_COUNTERS = {traits.PLUS, traits.MINUS, traits.LOYALTY, traits.STUN, traits.FINALITY, traits.LORE}
_NO_KINDS = {
    "a",
    "all",
    "and",
    "each",
    "its",
    "many",
    "may",
    "more",
    "no",
    "of",
    "or",
    "the",
    "then",
    "those",
}


@cache
def _counters_named(card: Definition) -> set[str]:
    """The unusual kinds of counter that a card's text speaks of."""
    texts = (side.text for side in (card, *parts_of(card)) if isinstance(side, Definition))
    return (
        set(re.findall(r"(?:\ba|\ban|\w\w) ([a-z]+) counters?\b", " ".join(texts)))
        - _USUAL_COUNTERS
        - _NO_KINDS
    )


class Snapshots:
    """Writes one board."""

    def __init__(self, game: Game, board: Board, matcher: Matcher) -> None:
        self._game, self._board, self._matcher = game, board, matcher
        self._told: Sequence[Happening] = game.happenings[: board.told]
        self.causes = Causes(game, board, matcher)
        self._seats = game.seat, other(game.seat)
        self.key = game.key

    def _designated(self, kind: int) -> list[Annotation]:
        notes = self._board.noted("Designation")
        return [note for note in notes if note.number("DesignationType") == kind and note.affected]

    def prepared_copies(self) -> dict[int, int]:
        """Each prepare spell waiting in exile, and its permanent."""
        return {
            note.number("PreparedCopyZcid"): note.affected[0] for note in self._designated(numbers.PREPARED)
        }

    def write(self, asking: Json) -> Json:
        board = self._board
        visible = (("battlefield", 0), ("hand", self._game.seat), *(("graveyard", seat) for seat in SEATS))
        if not board.certain or any(len(board.seen(*zone)) < len(board.ids(*zone)) for zone in visible):
            raise UnbuildableError(GAP.words)
        if board.turn and board.step not in _STEPS:
            raise UnbuildableError(f"We don't know the step {board.step}.")
        first = board.active or self._game.first_seat or self._game.seat
        return {
            "format": self._game.format,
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
            "happened": [*self._happened(board.turn)],
            "happened_before": [e for e in self._happened(board.turn - 1) if e["event"] in _RECALLED],
            "resolved": [*self.causes.lasting()],
            "effects": [*self._copies(), *self._pumps()],
            "stack": [*map(self._item, board.seen("stack")[::-1])],
            "asking": asking,
        }

    def _player(self, seat: int) -> Json:
        board, looks = self._board, self._game.looks
        player: Json = {
            "mulligans": board.mulligans[seat - 1],
            "mana": board.mana[seat - 1],
            "tally": dict(tally(self._told, board.turn, seat, looks)),
            "last_tally": dict(tally(self._told, board.turn - 1, seat, looks)),
        }
        facts: Json = {"counters": board.counters(seat), "commanders": {}}
        for note in self._designated(numbers.COMMANDER):
            if seat in note.affected:
                name = self._named(note.number("grpid"))["name"]
                facts["commanders"][name] = note.number("CostIncrease") // 2
        for note in self._designated(numbers.SPEED):
            if seat in note.affected:
                facts["speed"] = note.number("value")
        companions = self._designated(numbers.COMPANION)
        own = {note.number("grpid") for note in companions if seat in note.affected}
        fetched = {each.grp_id for each in self._told if each.origin == "sideboard" and each.seat == seat}
        for note in companions:
            if note.number("grpid") in own - fetched and note.affected[0] not in SEATS:
                facts["companion"] = self._named(note.number("grpid")) | {"key": note.affected[0]}
        return player | {name: value for name, value in facts.items() if value}

    def _named(self, grp_id: int) -> Json:
        return self._matcher.address(self._matcher.card(grp_id))

    def _card(self, card: GameObject, zone: str) -> Json:
        return {"key": card.id, "seat": self.key(card.owner), "zone": zone} | self._named(card.printed)

    def _shown(self, obj: GameObject) -> Json:
        """A permanent or a spell, with the side that is up."""
        if obj.face_down:
            notes = [note for note in self._board.noted("FaceDown") if obj.id in note.affected]
            warded = any(note.number("abilityGrpId") in numbers.WARDED_FACE_DOWN for note in notes)
            put = any(each.object_id == obj.id and each.kind == "ManifestLike" for each in self._told)
            how = (("morphed", "disguised"), ("manifested", "cloaked"))[put][warded or bool(obj.abilities)]
            is_known = obj.controller == self._game.seat
            return (self._named(obj.grp_id) if is_known else {"name": ""}) | {"face_down": how}
        card = self._matcher.card(obj.printed)
        if card.halves and obj.id in self._board.ids("battlefield"):
            doors = [[note.affected[0] for note in self._designated(door)] for door in _DOORS]
            unlocked = [place for place, rooms in enumerate(doors) if obj.id in rooms]
            return self._matcher.address(card) | {"unlocked": unlocked}
        is_copy = self.causes.copied(obj.id)
        return self._matcher.address(card, card if is_copy else self._matcher.side(obj.grp_id, obj.printed))

    def _happened(self, turn: int) -> Iterator[Json]:
        controllers = {each.object_id: each.seat for each in self._told if each.kind != "Life"}
        controllers |= {each.id: each.controller for each in self._board.objects.values()} | {1: 1, 2: 2}
        for each in self._told:
            if each.turn == turn > 0 and each.seat:
                others = each.amounts[1:] if each.kind == "Target" else (each.other_id,)
                opposed = any(controllers.get(one) == other(each.seat) for one in others)
                for event in events_of(each, opposed):
                    event |= {key: self.key(event[key]) for key in ("player", "other") if event.get(key)}
                    if (look := self._game.looks.get(each.grp_id)) and "key" in event:
                        event |= self._named(each.grp_id) | {"seat": self.key(each.seat)}
                        event |= {"token": True} if look.kind == "Token" else {}
                    yield {key: value for key, value in event.items() if value not in ("", None)}

    def _copies(self) -> Iterator[Json]:
        for permanent in self._board.seen("battlefield"):
            if (copied := self.causes.copied(permanent.id)) and copied != permanent.printed:
                face = self._matcher.address(self._matcher.card(copied), self._matcher.side(copied))
                all_types = "AllCreatureTypes" in permanent.subtypes
                yield {"on": permanent.id, "face": face.pop("name"), "all_types": all_types} | face
            elif (look := self._matcher.copy_with_a_size(permanent.grp_id)) and permanent.kind == "Token":
                yield {"on": permanent.id, "base": [look.power, look.toughness], "lasts": True}

    def _pumps(self) -> Iterator[Json]:
        """This turn's boosts, with the X that they had. A counter's or a static's is from a permanent."""
        in_play = self._board.ids("battlefield")
        permanents = {*in_play, *(each.amounts[0] for each in self._told if each.origin == "battlefield")}
        for each in self._told:
            is_pump = (
                each.kind == "Pump" and each.turn == self._board.turn and each.other_id not in permanents
            )
            if is_pump and each.object_id in in_play:
                yield {"on": each.object_id, "boost": list(each.amounts)}

    def _counters(self, card: GameObject) -> dict[str, int]:
        """A kind that we have no name for is a keyword, or the one that it or what put it there speaks of."""
        counters = {}
        for kind, count in self._board.counters(card.id).items():
            if kind.startswith("counter "):
                number = int(kind.split()[1])
                notes = [n for n in self._board.noted("Counter") if n.number("counter_type") == number]
                putters = (
                    e.other_grp_id for e in self._told if e.kind == "Counter" and e.amounts[0] == number
                )
                sources = [each for each in (*putters, card.grp_id) if each in self._game.looks]
                named = (kinds for e in sources if len(kinds := _counters_named(self._matcher.card(e))) == 1)
                keyword = numbers.KEYWORDS.get(notes[0].number("grpid"))
                counters[keyword or min(next(named, {kind}))] = count
            else:
                counters[kind] = count
        return counters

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
            named = self._named(board.placed.get(each) or loose.pop())
            yield {"key": each, "seat": 0, "zone": "library", **named} | (
                {"known": [0]} if each in board.placed else {}
            )

    def _public(self) -> Iterator[Json]:
        board = self._board
        for seat in self._seats:
            yield from (
                self._card(card, "graveyard") for card in board.seen("graveyard", seat)[::-1] if card.is_card
            )
        for card in board.seen("exile"):
            if card.is_card and card.printed in self._game.looks:
                yield self._card(card, "exile") | {"counters": self._counters(card)} | self._exiled(card)
        for each in board.seen("command"):
            if each.kind == "Emblem":
                named = self._matcher.address(self._matcher.emblem(each))
                yield {"key": each.id, "seat": self.key(each.controller), "zone": "command", **named}
            elif each.is_card:
                yield self._card(each, "command")

    def _exiled(self, card: GameObject) -> Json:
        """What holds a card in exile."""
        found = exiling(self._told, card.id)
        if found is None:
            return {}
        move, holder = found
        sides = self._matcher.card(card.printed).faces
        if move.kind == "Resolve" and any("Adventure" in side.subtypes for side in sides):
            return {"designations": ["on an adventure"]}
        source = self._board.objects.get(holder)
        if source is None or holder not in self._board.ids("battlefield"):
            return {}
        notes = (note for note in self._board.noted("DisplayCardUnderCard") if card.id in note.affected)
        returns = any(note.number("TemporaryZoneTransfer") for note in notes)
        returns = returns or bool(terms_of(self.causes.face(source.grp_id, holder), Banish))
        fresh = move.turn == self._board.turn
        return {"held_by": holder, "returns": returns, "origin": move.origin, "fresh": fresh}

    def _chosen(self, permanent: GameObject) -> Json:
        facts: Json = {}
        for note in self._board.noted("LinkInfo"):
            if note.source == permanent.id and note.affected:
                kind, number = note.details.get("ChooseLinkType"), note.affected[-1]
                if kind == ["Color"]:
                    facts["chosen_colour"] = numbers.COLOURS.get(number)
                elif kind == ["CardName"]:
                    facts["chosen_type"] = self._matcher.titled(number)
                elif kind == ["Type"] and number in numbers.SUBTYPES:
                    facts["chosen_type"] = numbers.SUBTYPES[number]
                elif kind == ["Type"]:
                    name = self._matcher.card(permanent.printed).name
                    raise UnbuildableError(f"We can't tell which type was chosen for {name}.")
        return facts

    def _designations(self, one: int) -> Iterator[str]:
        for kind, name in _DESIGNATIONS.items():
            yield from [name] * any(one in note.affected for note in self._designated(kind))
        for note in self._board.noted("ClassLevel"):
            yield from (f"level {n}" for n in (2, 3) if one in note.affected and n <= note.number("Level"))
        yield from ["saddled"] * any(one in note.affected for note in self._board.noted("SaddledThisTurn"))

    def _permanent(self, permanent: GameObject) -> Json:
        board, one = self._board, permanent.id
        in_play = board.ids("battlefield")
        this_turn = [each for each in self._told if each.turn == board.turn]
        is_walker = "Planeswalker" in permanent.types
        facts = {
            "tapped": permanent.tapped,
            "damage": permanent.damage,
            "counters": ({"loyalty": 0} if is_walker else {}) | self._counters(permanent),
            "token": permanent.kind == "Token",
            "new": any(one in note.affected for note in board.noted("EnteredZoneThisTurn")),
            "sick": permanent.sick,
            "prepared": one in self.prepared_copies().values(),
            "loyalty_used": is_walker and any(h.kind == "Activate" and h.other_id == one for h in this_turn),
            "host": board.host(one) in in_play and board.host(one),
            "blocking": next((each for each in permanent.blocking if each in in_play), 0),
            "designations": [*self._designations(one)],
            "used": [] if permanent.face_down else [*self.causes.used(permanent)],
            **self._chosen(permanent),
        }
        entry = {
            "key": one,
            "seat": self.key(permanent.owner),
            "zone": "battlefield",
            **self._shown(permanent),
        }
        entry |= {name: value for name, value in facts.items() if value}
        if permanent.controller != permanent.owner:
            entry |= {"seat": self.key(permanent.controller), "owner": self.key(permanent.owner)}
        if permanent.attacking in (*SEATS, *in_play):
            entry |= {"attacking": self.key(permanent.attacking), "blocked": permanent.blocked}
        return entry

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
            "amount": int(any(key in note.details for note in options for key in _KICKED)),
        }
        if item.kind != "Ability":
            return (
                entry
                | self._shown(item)
                | {"owner": self.key(item.owner)}
                | ({"copy": True} if item.is_copy else {})
            )
        if item.grp_id == numbers.SPEEDING_UP:
            return entry | {"name": RACING.name, "source": item.parent, "subjects": []}
        subjects = [
            each
            for note in board.noted("TriggeringObject")
            if note.source == item.id
            for each in note.affected
        ]
        cause = self.causes.ability(item.id, item.grp_id, item.source, item.parent)
        entry |= self._matcher.address(self._matcher.card(item.source), self._matcher.side(item.source))
        ability = self._matcher.ability_address(*cause)
        return entry | {"ability": ability, "source": item.parent, "subjects": subjects}
