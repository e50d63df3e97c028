"""A game as JSON: how it is stored, and how it travels to a worker."""

from dataclasses import fields
from typing import Any, NamedTuple

from kg.arena.board import Annotation, Board, GameObject, Json
from kg.arena.cards.names import Label, Labels
from kg.arena.game import Game
from kg.arena.log.decisions import Choice, Decision
from kg.arena.log.happenings import Happening
from kg.codec import codec_for

SCHEMA = 1
_LABELS = codec_for(list[tuple[int, Label]])
_NESTED = ("shown", "looks", "happenings", "decisions", "turns")


def _tuples(row: list[Any]) -> list[Any]:
    return [tuple(each) if isinstance(each, list) else each for each in row]


class _Writer:
    """Boards share most of their objects and annotations, so each is written once and then numbered."""

    def __init__(self) -> None:
        self.objects: dict[GameObject, int] = {}
        self.annotations: list[Annotation] = []
        self._places: dict[int, int] = {}

    def object(self, each: GameObject) -> int:
        return self.objects.setdefault(each, len(self.objects))

    def _annotation(self, each: Annotation) -> int:
        if id(each) not in self._places:
            self._places[id(each)] = len(self.annotations)
            self.annotations.append(each)
        return self._places[id(each)]

    def board(self, board: Board) -> Json:
        return board._asdict() | {
            "objects": [*map(self.object, board.objects.values())],
            "annotations": [*map(self._annotation, board.annotations)],
            "placed": [*board.placed.items()],
        }


def to_json(game: Game) -> Json:
    writer = _Writer()
    plain = {field.name: getattr(game, field.name) for field in fields(game) if field.name not in _NESTED}
    return plain | {
        "shown": [*game.shown.items()],
        "looks": [*map(writer.object, game.looks.values())],
        "happenings": game.happenings,
        "decisions": [each._asdict() | {"board": writer.board(each.board)} for each in game.decisions],
        "turns": [*map(writer.board, game.turns)],
        "objects": [*writer.objects],
        "annotations": writer.annotations,
    }


def from_json(data: Json) -> Game:
    """Raises LookupError, TypeError or ValueError for data of another shape."""
    objects = [GameObject(*_tuples(row)) for row in data["objects"]]
    annotations = [Annotation(*_tuples(row)) for row in data["annotations"]]

    def board(stored: Json) -> Board:
        return Board(*_tuples([stored[key] for key in Board._fields]))._replace(
            zones={key: tuple(ids) for key, ids in stored["zones"].items()},
            objects={objects[each].id: objects[each] for each in stored["objects"]},
            annotations=tuple(annotations[each] for each in stored["annotations"]),
            placed=dict(stored["placed"]),
        )

    def decision(stored: Json) -> Decision:
        offered, chosen = (
            tuple(Choice(*_tuples(row)) for row in stored[key]) for key in ("offered", "chosen")
        )
        return Decision(**stored)._replace(board=board(stored["board"]), offered=offered, chosen=chosen)

    plain = [field.name for field in fields(Game) if field.name not in _NESTED and field.name in data]
    game = Game(**dict(zip(plain, _tuples([data[name] for name in plain]), strict=True)))
    game.shown = dict(data["shown"])
    game.looks = {objects[each].grp_id: objects[each] for each in data["looks"]}
    game.happenings = [Happening(*_tuples(row)) for row in data["happenings"]]
    game.decisions = [*map(decision, data["decisions"])]
    game.turns = [*map(board, data["turns"])]
    return game


class Named(NamedTuple):
    """A game, with what to call its cards."""

    game: Game
    labels: Labels

    def to_json(self) -> Json:
        return {"game": to_json(self.game), "labels": _LABELS.write([*self.labels.items()])}

    @classmethod
    def from_json(cls, data: Json) -> "Named":
        return cls(from_json(data["game"]), dict(_LABELS.read(data["labels"])))
