"""A moment of the pilot's game as a position on the table."""

from collections.abc import Iterable, Mapping

from kg.cards.card import Card
from kg.cards.effects import THIS_TURN
from kg.decks.deck import Deck, copies
from kg.goldfish.records import Moment, Opponent, Placed
from kg.table.opening import at_position
from kg.table.pieces import POOL_ORDER, Piece, Seat, add_counters
from kg.table.setup import Setup


def own_side(deck: Deck, moment: Moment) -> Seat:
    cards = {card.front.name: card for card in deck.cards}

    def pieces(names: Iterable[str]) -> tuple[Piece, ...]:
        return tuple(Piece(cards.get(name) or Card.unknown(name)) for name in names)

    return Seat(
        "You",
        moment.life,
        library=pieces(moment.library),
        hand=pieces(moment.hand),
        battlefield=tuple(_piece(each, cards) for each in moment.battlefield),
        graveyard=pieces(moment.graveyard),
        exile=pieces(moment.exile),
        command=pieces(moment.command),
        pool="".join(sorted(moment.pool, key=POOL_ORDER.index)),
        casts=tuple(moment.commander_casts.get(card.front.name, 0) for card in copies(deck.commanders)),
        turn=moment.turn,
        lands_played=moment.lands_played,
        kept=True,
    )


def table_setup(deck: Deck, moment: Moment, seed: int) -> Setup:
    """The player draws what the pilot would have drawn, until they shuffle."""
    count = len(moment.opponents)
    others = [
        _other_side("Opponent" if count == 1 else f"Opponent {seat}", each)
        for seat, each in enumerate(moment.opponents, 1)
    ]
    return at_position(deck, [own_side(deck, moment), *others], seed)._replace(keeps_order=True)


def _other_side(name: str, opponent: Opponent) -> Seat:
    damage = tuple((0, commander, amount) for commander, amount in opponent.commander_damage)
    return Seat(name, opponent.life, counters=add_counters((), "poison", opponent.poison), damage=damage)


def _piece(placed: Placed, cards: Mapping[str, Card]) -> Piece:
    card, face = cards.get(placed.card), placed.face
    if card is None:
        card = Card(face.name, (face,), "token") if face else Card.unknown(placed.card)
    names = [each.name for each in card.faces]
    piece = Piece(
        card,
        placed.id,
        face=names.index(face.name) if face and face.name in names else 0,
        tapped=placed.tapped,
        token=not placed.card,
        counters=placed.counters,
        host=placed.host,
        new=placed.is_new,
    )
    if placed.size and piece.size and all(part.lstrip("-").isdecimal() for part in piece.size):
        # The table adds up no Auras or lords, so what they give stands as a change for the turn.
        power, toughness = (now - int(shown) for now, shown in zip(placed.size, piece.size, strict=True))
        if power or toughness:
            change = f"{power:+}/{toughness:+}{THIS_TURN}"
            return piece._replace(counters=add_counters(piece.counters, change, 1))
    return piece
