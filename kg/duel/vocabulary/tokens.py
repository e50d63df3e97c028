"""Effects that create tokens and emblems."""

import re
from functools import cache

from kg.duel.abilities import Activated, Mana, Price
from kg.duel.decision import SELECT
from kg.duel.definition import Definition
from kg.duel.english import listed
from kg.duel.language import Ability, Action, Effect, Number, Ref, quantity, value_of
from kg.duel.objects import Item
from kg.duel.places import COMMAND
from kg.duel.rules.choices import pick
from kg.duel.rules.permanents import add_counters
from kg.duel.rules.zones import create_tokens, place
from kg.duel.state import State
from kg.duel.traits import (
    CARD_TYPES,
    IS_CREATURE,
    IS_LEGENDARY,
    IS_PLANESWALKER,
    IS_TOKEN,
    KEYWORD_NAMES,
    LOYALTY,
    TYPE_NAMES,
    names_of,
)
from kg.duel.vocabulary.cards import Draw, Surveil
from kg.duel.vocabulary.refs import YOU, orders
from kg.duel.vocabulary.removal import set_result
from kg.mana.colours import NAME, bits, letters


def token_words(token: Definition, amount: Number, *, tapped: bool = False) -> str:
    """`"two 4/4 green Beast creature tokens with trample"`, which the free table can read."""
    state = ["tapped"] * tapped
    if token.type_line == f"Token Artifact — {token.name}":  # the rules define it (111.10)
        return f"{quantity(amount, ' '.join([*state, token.name, 'token']))} ({token.text.removesuffix('.')})"
    state += ["legendary"] * bool(token.types & IS_LEGENDARY)
    size = [f"{token.printed_power}/{token.printed_toughness}"] if token.printed_power else []
    colours = listed(NAME[colour] for colour in bits(token.colours)) if token.colours else "colourless"
    types = [name.lower() for name in names_of(token.types & CARD_TYPES, TYPE_NAMES)]
    words = quantity(amount, " ".join([*state, *size, colours, *token.subtypes, *types, "token"]))
    has = names_of(token.keywords, KEYWORD_NAMES)
    has += [f"“{ability.words().replace('~', 'this token')}”" for ability in token.abilities]
    details = f" named {token.name}" * (token.name != " ".join(token.subtypes))
    details += f" with {listed(has)}" if has else ""
    return re.sub(r"\btokens?\b", lambda noun: noun[0] + details, words, count=1)


class Create(Effect):
    """Players create tokens."""

    token: Definition
    amount: Number = 1
    tapped: bool = False
    who: Ref = YOU

    def resolve(self, game: State, item: Item) -> None:
        tokens = [self.token] * value_of(self.amount, game, item)
        seats = self.who.ids(game, item)
        set_result(
            game, [one for seat in seats for one in create_tokens(game, seat, tokens, tapped=self.tapped)]
        )

    def gist(self) -> tuple[str, Number]:
        return (
            "drawback" if self.who is not YOU else "token" if self.token.types & IS_CREATURE else "mana",
            self.amount,
        )

    def words(self) -> str:
        return orders(self.who, f"create {token_words(self.token, self.amount, tapped=self.tapped)}")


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
    """You get an emblem."""

    emblem: Definition
    role = "emblem"

    def resolve(self, game: State, item: Item) -> None:
        game.note(
            "emblem", item.controller, "get an emblem", place(game, self.emblem, item.controller, COMMAND).id
        )

    def words(self) -> str:
        text = " ".join(ability.words() for ability in self.emblem.abilities)
        return f"you get an emblem with “{text.replace('~', 'this emblem')}”"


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
