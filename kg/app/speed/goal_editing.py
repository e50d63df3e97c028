"""A sheet in which a goal is built by tapping, or typed."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.decks.deck import Deck
from kg.errors import RefusedError
from kg.goldfish.goals import CARD_TYPES, CAST, COMMANDER, IN_PLAY, Goal, Term, parse_goal

_MOST_SUBTYPES = 12


def suggested_goals(deck: Deck) -> list[str]:
    """A few that most decks care about: the commander or the main spell on time, and land drops."""
    spells = [each for each in deck.main if each[0].spells and not each[0].is_land]
    star = max(spells, key=lambda each: (each[1], each[0].mana_value), default=None)
    goals = [Goal(((Term(4, IN_PLAY, types=("Land",)),),), 4)]
    if deck.commanders:
        turn = min(card.mana_value for card, _ in deck.commanders)
        goals.insert(0, Goal(((Term(1, IN_PLAY),),), min(max(turn, 1), 10)))
    elif star:
        goals.insert(0, Goal(((Term(1, CAST, star[0].front.name),),), min(max(star[0].mana_value, 2), 5)))
    return [goal.text for goal in goals]


def _subjects(deck: Deck) -> dict[str, Term]:
    """What a term can be about, by its label: the commander, the deck's types, and then its cards."""
    lines = [card.front.type_line.partition(" — ") for card in deck.library]
    kinds = [kind for kind in CARD_TYPES if any(kind in line[0] for line in lines)]
    subtypes = Counter(word for line in lines for word in line[2].split())
    shared = sorted(word for word, count in subtypes.most_common(_MOST_SUBTYPES) if count > 1)
    names = sorted({card.front.name for card, _ in deck.main + deck.commanders})
    return (
        ({f"Your {COMMANDER}": Term(1, IN_PLAY)} if deck.commanders else {})
        | {f"Any {word}": Term(1, IN_PLAY, types=(word,)) for word in (*kinds, "Token", *shared)}
        | {name: Term(1, IN_PLAY, name) for name in names}
    )


def label_of(term: Term) -> str:
    return term.name or (f"Any {' '.join(term.types)}" if term.types else f"Your {COMMANDER}")


class GoalEditing(Component):
    """The rows and the text say the same, unless `typed` has an `error`."""

    def __init__(self, app: App, deck: Deck, text: str, on_save: Callable[[str], None]) -> None:
        super().__init__(app)
        self.title = "Edit the goal" if text else "New goal"
        self.deck, self._on_save = deck, on_save
        self.subjects = _subjects(deck)
        self.ways, self.deadline = list[list[Term]](), 0
        self.ways.append([self._fresh()])
        self.typed = self.error = ""
        self.type_in(text or self._goal.text)

    @property
    def _goal(self) -> Goal:
        return Goal(tuple(map(tuple, self.ways)), self.deadline)

    def _fresh(self) -> Term:
        """The commander, or else the most played spell, of those that the goal doesn't have yet."""
        used = {label_of(term) for term in self._goal.terms}
        spells = sorted(self.deck.main, key=lambda each: (each[0].is_land, -each[1]))
        labels = [f"Your {COMMANDER}"] * bool(self.deck.commanders) + [card.front.name for card, _ in spells]
        return self.subjects[next((label for label in labels if label not in used), "Any Token")]

    def _tapped(self) -> None:
        self.typed, self.error = self._goal.text, ""

    def _change(self, way: int, place: int, /, **fields: Any) -> None:
        self.ways[way][place] = self.ways[way][place]._replace(**fields)
        self._tapped()

    @command
    def type_in(self, text: str) -> None:
        self.typed, self.error = text, ""
        try:
            goal = parse_goal(text, self.deck)
        except RefusedError as error:
            self.error = str(error)
        else:
            self.ways, self.deadline = [*map(list, goal.ways)], goal.deadline
            self.subjects |= {label_of(term): term for term in goal.terms}

    @command
    def set_number(self, way: int, place: int, number: str) -> None:
        self._change(way, place, number=int(number))

    @command
    def set_subject(self, way: int, place: int, label: str) -> None:
        self._change(way, place, name=self.subjects[label].name, types=self.subjects[label].types)

    @command
    def set_place(self, way: int, place: int, where: str) -> None:
        self._change(way, place, place=where)

    @command
    def set_deadline(self, turn: str) -> None:
        self.deadline = int(turn)
        self._tapped()

    @command
    def add(self, is_another_way: bool) -> None:
        self.ways += [[]] * is_another_way
        self.ways[-1].append(self._fresh())
        self._tapped()

    @command
    def remove(self, way: int, place: int) -> None:
        del self.ways[way][place]
        self.ways = [terms for terms in self.ways if terms] or [[self._fresh()]]
        self._tapped()

    @command
    def save(self, fields: dict[str, str]) -> None:
        self.type_in(fields["goal"])
        if not self.error:
            self._on_save(self._goal.text)
            self.app.show(None)
