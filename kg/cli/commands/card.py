"""Show a card's text, and how it was read: its mana, how it enters, its ramp and its tokens."""

import argparse
from typing import Any

from kg.cards.card import Card, Face
from kg.cards.explain import Explanation, explain
from kg.cards.tokens import tokens_made
from kg.cli.deck_input import load_deck
from kg.cli.output import Output, warn
from kg.cli.pool import open_pool
from kg.decks.listing import quoted
from kg.decks.setting import setting_of
from kg.errors import RefusedError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="+", metavar="NAME", help="the name of the card or of any of its faces")
    parser.add_argument("--deck", metavar="DECK", help="read it as part of this deck")
    parser.set_defaults(format=None, commander=[])


def run(args: argparse.Namespace) -> Output:
    typed, pool = " ".join(args.name), open_pool(args.cards)
    card = pool.find(typed)
    if card is None:
        nearest = "; ".join(pool.names.nearest(typed))
        raise RefusedError(f"There is no card called {quoted(typed)}.{nearest and f' Nearest: {nearest}.'}")
    if card.incomplete:
        warn(f"This pool lacks one of the faces of {card.name}.")
    elif card.lacks_text:
        warn(f"This pool lacks the rules text of {card.faces[-1].name}.")
    faces = explain(card, setting_of(load_deck(args.deck, args)) if args.deck else None)
    data = {
        "name": card.name,
        "incomplete": card.incomplete,
        "faces": [_face_data(face) for face in faces],
        "tokens": [_token(token) for token in tokens_made(card)],
    }
    tokens = [f"Makes a token: {_token(token)}" for token in tokens_made(card)]
    return Output(data, "\n\n".join([*map(_face_text, faces), *tokens]))


def _face_data(read: Explanation) -> dict[str, Any]:
    printed = {
        key: getattr(read.face, key) for key in ("name", "mana_cost", "type_line", "text", "text_unknown")
    }
    return printed | {key: getattr(read, key) for key in ("kind", "status", "does", "simulated", "notes")}


def _stats(face: Face) -> str:
    return f"{face.power}/{face.toughness}" if face.power else face.loyalty


def _token(token: Card) -> str:
    face = token.front
    return ", ".join(filter(None, (face.name, _stats(face), face.type_line, face.text.replace("\n", "; "))))


def _face_text(read: Explanation) -> str:
    face = read.face
    printed = (f"{face.name}  {face.mana_cost}".rstrip(), face.type_line, face.text, _stats(face))
    lines = (*read.does, *(f"With ramp on: {line}" for line in read.simulated), *read.notes)
    heading = f"\n{read.label or 'Notes'}" if lines else ""
    return "\n".join(filter(None, (*printed, heading, *(f"  {line}" for line in lines))))
