"""Effects that create tokens and emblems."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product

from kg.duel.abilities import Activated, Mana, Price
from kg.duel.decision import SELECT
from kg.duel.definition import Definition
from kg.duel.english import capital, listed, third_person
from kg.duel.language import Ability, Action, Effect, Number, Ref, quantity, value_of
from kg.duel.objects import GameObject, Item
from kg.duel.places import BATTLEFIELD, COMMAND, NOBODY
from kg.duel.rules.choices import pick
from kg.duel.rules.permanents import add_counters, can_hold
from kg.duel.rules.zones import MOST_PERMANENTS, create_tokens, place
from kg.duel.state import State
from kg.duel.traits import (
    CARD_TYPES,
    IS_CREATURE,
    IS_LEGENDARY,
    IS_PLANESWALKER,
    IS_TOKEN,
    KEYWORD_NAMES,
    LOYALTY,
    RULE_PHRASES,
    TYPE_NAMES,
    names_of,
)
from kg.duel.vocabulary.cards import Draw, Surveil
from kg.duel.vocabulary.refs import YOU, orders
from kg.duel.vocabulary.removal import set_result
from kg.mana.colours import NAME, bits, letters


@cache
def plain_token(name: str, line: str, keywords: int, colours: int) -> Definition:
    """A token with no ability but keywords. Whichever cards make it, it is one definition, so that a choice
    among such tokens is one option."""
    return Definition(name, "", line, keywords, colours=letters(colours))


def token_words(token: Definition, amount: Number, *, tapped: bool = False) -> str:
    """`"two 4/4 green Beast creature tokens with trample"`, which the free table can read."""
    state = ["tapped"] * tapped
    if token.line == f"Token Artifact — {token.name}":  # the rules define it (111.10)
        return f"{quantity(amount, ' '.join([*state, token.name, 'token']))} ({token.text.removesuffix('.')})"
    if "Role" in token.subtypes:
        text = " ".join(ability.words() for ability in token.abilities[1:]).removesuffix(".")
        return f"{quantity(amount, f'{token.name} Role token')} ({text.replace('~', 'this token')})"
    state += ["legendary"] * bool(token.types & IS_LEGENDARY)
    size = [f"{token.printed_power}/{token.printed_toughness}"] if token.printed_power else []
    colours = listed(NAME[colour] for colour in bits(token.colours)) if token.colours else "colourless"
    types = [name.lower() for name in names_of(token.types & CARD_TYPES, TYPE_NAMES)]
    words = quantity(amount, " ".join([*state, *size, colours, *token.subtypes, *types, "token"]))
    has = names_of(token.keywords, KEYWORD_NAMES)
    has += [f"“This token {third_person(rule)}.”" for rule in names_of(token.keywords, RULE_PHRASES)]
    has += [_quoted(ability.words().replace("~", "this token")) for ability in token.abilities]
    details = f" named {token.name}" * (token.name != " ".join(token.subtypes))
    details += f" with {listed(has)}" if has else ""
    words = re.sub(r"(.+) equal to that many$", r"that many \1", words)
    return re.sub(r"\btokens?\b", lambda noun: noun[0] + details, words, count=1)


def _quoted(ability: str) -> str:
    """A keyword needs no quotation marks."""
    return f"“{capital(ability)}”" if ability.endswith((".", "”")) else ability[:1].lower() + ability[1:]


class Create(Effect):
    """Players create tokens."""

    token: Definition
    amount: Number = 1
    tapped: bool = False
    who: Ref = YOU
    size: tuple[Number, ...] = ()  # the power and toughness, where they are set as it is created
    host: Ref | None = None  # what an Aura is attached to. With nothing legal there it isn't created (303.4i)

    def resolve(self, game: State, item: Item) -> None:
        token = self.token
        if self.size:
            token = sized(token, *(max(value_of(figure, game, item), 0) for figure in self.size))
        tokens = [token] * min(value_of(self.amount, game, item), MOST_PERMANENTS)
        seats = self.who.ids(game, item)
        hosts = self.host.ids(game, item) if self.host else (NOBODY,)
        created: list[int] = []
        for seat, host in product(seats, hosts):
            if host == NOBODY or can_hold(game, host, GameObject(NOBODY, token, seat, BATTLEFIELD)):
                created += create_tokens(game, seat, tokens, tapped=self.tapped, host=host)
        set_result(game, created)

    def leans(self) -> Iterable[tuple[Ref, int]]:
        hosts = [(self.host, self.token.modes[0].leans[0])] if self.host else []
        return [(self.who, 1), *hosts]

    def gist(self) -> tuple[str, Number]:
        return (
            "drawback" if self.who is not YOU else "token" if self.token.types & IS_CREATURE else "mana",
            self.amount,
        )

    def words(self) -> str:
        text = token_words(self.token, self.amount, tapped=self.tapped)
        if self.size:
            figures = [str(each) if isinstance(each, int) else "X" for each in self.size]
            text = text.replace("a */*", "an */*", figures[0] == "X").replace("*/*", "/".join(figures), 1)
            notes = dict.fromkeys(each.words() for each in self.size if not isinstance(each, int))
            text += "".join(f" (X is {note})" for note in notes if note != "X")
        return orders(self.who, f"create {text}{f' attached to {self.host.words()}' if self.host else ''}")


@lru_cache(maxsize=256)
def sized(token: Definition, power: int, toughness: int) -> Definition:
    line = f"{token.type_line} {power}/{toughness}"
    return Definition(token.name, "", line, token.keywords, *token.abilities, colours=letters(token.colours))


class CreateCopies(Action):
    """Create a token copy of each of these, with any more keywords and abilities (707.9)."""

    extras: tuple[Ability | int, ...] = ()
    role = "token"

    def resolve(self, game: State, item: Item) -> None:
        faces = [
            _except(obj.face, self.extras) if self.extras else obj.face
            for obj in self.what.last_known(game, item)
        ]
        set_result(game, create_tokens(game, item.controller, faces))

    def words(self) -> str:
        extras = [
            listed(names_of(extra, KEYWORD_NAMES))
            if isinstance(extra, int)
            else f"“{extra.words().replace('~', 'this token')}”"
            for extra in self.extras
        ]
        return f"create a token copy of {self.what.words()}{f', with {listed(extras)}' if extras else ''}"


@cache
def _except(face: Definition, extras: tuple[Ability | int, ...]) -> Definition:
    return Definition(
        face.name,
        face.mana_cost,
        face.line,
        face.keywords,
        *face.abilities,
        *extras,
        colours=letters(face.colours),
    )


class GetEmblem(Effect):
    """Players get an emblem."""

    emblem: Definition
    who: Ref = YOU
    choice: Number | None = None  # of a type or colour, which the emblem keeps
    role = "emblem"

    def resolve(self, game: State, item: Item) -> None:
        for seat in self.who.ids(game, item):
            emblem = place(game, self.emblem, seat, COMMAND)
            emblem.chosen = value_of(self.choice or 0, game, item)
            game.note("emblem", seat, "get an emblem", emblem.id)

    def words(self) -> str:
        text = " ".join(ability.words() for ability in self.emblem.abilities)
        return self.who.does(f"get an emblem with “{text.replace('~', 'this emblem')}”")


JACE = Definition(
    "Jace",
    "",
    "Token Planeswalker — Jace 0",
    Activated(Price(loyalty=-1), Surveil(1)),
    Activated(Price(loyalty=-3), Draw(1)),
    colours="U",
)
TREASURE = Definition("Treasure", "", "Token Artifact — Treasure", Mana("WUBRG", sacrifice=True))


class Empower(Effect):
    """Put loyalty on a Jace token of yours, having first created one if you have none (701.71)."""

    amount: Number
    token: Definition = JACE
    role = "empower"

    def resolve(self, game: State, item: Item) -> None:
        seat, amount = item.controller, value_of(self.amount, game, item)
        jaces = [
            obj.id
            for obj in game.players[seat].battlefield
            if obj.types & IS_TOKEN and obj.types & IS_PLANESWALKER and "Jace" in obj.subtypes
        ]
        for one in pick(game, seat, SELECT, jaces, 1, 1, item, self, 1) or create_tokens(
            game, seat, [self.token]
        ):
            add_counters(game, seat, game.live[one], LOYALTY, amount)

    def words(self) -> str:
        amount = self.amount
        return f"empower Jace {amount if isinstance(amount, int) else f'by {amount.words()}'}"
