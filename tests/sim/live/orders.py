"""The plain answer to live odds: try every legal order of land drops, by the reference rules."""

from functools import cache
from itertools import combinations, product

from kg.cards.reading.words import words_of
from kg.mana.board import Board, play
from tests.mana.plain_board import pays


def brute_force(known, spell, turn):
    """A function from the land cards drawn (None for any other card) to whether some order pays on `turn`."""
    position = known.position
    # Cards go by number, since whole cards are slow to compare.
    cards = list(dict.fromkeys([*known.lands.values(), *(land.card for land in known.battlefield)]))

    @cache
    def paid(board):
        return any(pays(board, cost, words_of(face)) for face, cost in spell.costs)

    @cache
    def from_turn(now, board, hand, draws):
        if now > position.turn and position.draws_by(now) > position.draws_by(now - 1) * (
            now - 1 > position.turn
        ):
            hand, draws = (
                tuple(sorted(hand + tuple(card for card in draws[:1] if card is not None))),
                draws[1:],
            )
        lands = Board(tuple(land for _, land in board))
        if paid(lands) if now == turn else from_turn(now + 1, board, hand, draws):
            return True
        for card in set(hand) if now > position.turn or position.has_drop else ():
            rest = list(hand)
            rest.remove(card)
            for land in {option.land for option in cards[card].options}:
                if now == turn:
                    shown = [cards[other].traits for other in rest]
                    if any(paid(after) for after, _ in play(land, lands, shown, now)):
                        return True
                elif any(from_turn(now + 1, *after, draws) for after in played(card, land, board, rest)):
                    return True
        return False

    def answer(draws):
        hand = tuple(sorted(cards.index(card) for card in known.drops(spell)))
        numbers = tuple(None if card is None else cards.index(card) for card in draws)
        choices = [
            [(cards.index(land.card), option.land) for option in land.now.options]
            for land in known.battlefield
        ]
        return any(from_turn(position.turn, board, hand, numbers) for board in product(*choices))

    return answer


def played(card, land, board, hand):
    for gone in combinations(range(len(board)), land.returns + land.sacrifices):
        stay = [entry for index, entry in enumerate(board) if index not in gone]
        back = [board[index][0] for index in gone if land.returns]
        yield tuple(sorted([*stay, (card, land)], key=lambda entry: entry[0])), tuple(sorted(hand + back))
