"""A game's answers by what they are, in place of their indices."""

import zlib
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from kg.duel.decision import Decision
from kg.duel.game import Game
from kg.duel.stored.keys import closest

ASIDE = "aside"  # the kind of an answer that is no option. Its `object` is its entry in the history


class Answer(NamedTuple):
    """An option that was taken. `words` tell it from the other ways to use the same object."""

    seat: int
    question: str
    kind: str
    name: str
    object: int
    words: str


def answer_of(decision: Decision, index: int) -> Answer:
    if index < 0:
        return Answer(decision.seat, decision.kind, ASIDE, "", index, "")
    option = decision.options[index]
    words = option.label(decision.seat) if option.term else ""
    return Answer(decision.seat, decision.kind, option.kind, option.name, option.object, words)


def index_of(decision: Decision | None, answer: Answer) -> int | None:
    """Where the decision offers this answer, if it does."""
    if decision is None or (decision.seat, decision.kind) != (answer.seat, answer.question):
        return None
    if answer.kind == ASIDE:
        return answer.object
    named = {
        index: option
        for index, option in enumerate(decision.options)
        if (option.kind, option.name) == (answer.kind, answer.name)
    }
    # Objects have other ids once a correction has made one more or one fewer of them.
    fitting = [index for index, option in named.items() if option.stands_for(answer.object)] or list(named)
    if len(fitting) < 2:
        return fitting[0] if fitting else None
    return fitting[closest(answer.words, [answer_of(decision, index).words for index in fitting])]


def follow(game: Game, answers: Iterable[Sequence[Any]]) -> list[int] | None:
    """Give these stored answers in turn. Their indices, or None as soon as one isn't offered."""
    indices = []
    for answer in answers:
        index = index_of(game.decision, Answer(*answer))
        if index is None:
            return None
        game.choose(index)
        indices.append(index)
    return indices


def checksum(game: Game) -> int:
    """Tells whether two games stand alike: the question, life, and each card's place and state."""
    decision = game.decision
    facts: list[object] = [game.turn, game.active, game.winner, decision and (decision.seat, decision.kind)]
    facts += [(item.card.name, item.controller, item.x) for item in game.stack]
    for player in game.players:
        hidden_and_past = (player.library, player.hand, player.graveyard, player.exile)
        facts += [player.life, *([obj.card.name for obj in zone] for zone in hidden_and_past)]
        facts += [
            (obj.name, bool(obj.tapped), obj.damage, sorted(obj.counters.items()))
            for obj in player.battlefield
        ]
    return zlib.crc32(repr(facts).encode())
