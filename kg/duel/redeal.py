"""Dealing afresh all that one seat can't see."""

from collections import Counter
from collections.abc import Iterator, Sequence

from kg.duel.decision import SEARCH, Decision, Option
from kg.duel.definition import Definition
from kg.duel.objects import GameObject, SpellObject
from kg.duel.places import EXILE, HAND, HIDDEN_ZONES, OUTSIDE
from kg.duel.rules.faces import replace_card
from kg.duel.rules.library import look_at
from kg.duel.rules.zones import set_known
from kg.duel.state import State
from kg.errors import RefusedError
from kg.rng import Rng


def count_unseen(game: State, seat: int) -> int:
    return sum(_unseen_of(game, other, seat) for other in game.opponents(seat))


def _unseen_of(game: State, owner: int, seat: int) -> int:
    other = game.players[owner]
    hidden = sum(not card.known >> seat & 1 for card in (*other.hand, *other.library))
    return hidden + len(_face_down(game, owner, seat)) - len(other.out_of_sight)


def unseen_names(game: State, seat: int) -> list[str]:
    """What is left of the opponents' lists without the cards that `seat` has seen. It tells nothing of
    places."""
    names: Counter[str] = Counter()
    for owner in game.opponents(seat):
        other = game.players[owner]
        hidden = (card for card in (*other.hand, *other.library) if not card.known >> seat & 1)
        cards = Counter(obj.card.name for obj in (*hidden, *_face_down(game, owner, seat)))
        names += cards - Counter(card.name for card in other.out_of_sight)
    return sorted(names.elements())


def _face_down(game: State, owner: int, seat: int) -> list[GameObject]:
    """The permanents, spells and exiled cards of `owner` that `seat` may not look at."""
    spells = [game.live[item.id] for item in game.stack if not item.ability]
    objects = (*game.permanents, *game.players[owner].exile, *spells)
    return [obj for obj in objects if not obj.known >> seat & 1 and obj.owner == owner]


def deal_again(game: State, seat: int, seed: int, guess: Sequence[Definition]) -> tuple[Option, ...]:
    """Change `game` so that nothing in it depends on what `seat` can't see. See `Game.redeal`.

    Gives the answers that it withdrew: the first that picked a card which is no more, and all after it.
    """
    unseen = count_unseen(game, seat)
    if len(guess) < unseen:
        raise RefusedError(f"The opponent has {unseen} unseen cards, and the guess has only {len(guess)}.")
    game.rng = rng = Rng(seed)
    game.history, game.calm, game.control = [], 0, {}
    asked = game.decision
    if asked and asked.seat != seat and asked.source in game.live:  # a card being played has been announced
        card = game.live[asked.source]
        if card.zone == HAND:
            set_known(game, card, game.seating.everyone)
    if asked and asked.seat == seat and asked.kind == SEARCH:
        _show_offered(game, asked)
    _shuffle_unknown(game.players[seat].library, seat, rng)
    cards = list(guess)
    rng.shuffle(cards)
    replaced: set[int] = set()
    for owner in game.seating.opponents[seat]:
        other = game.players[owner]
        share = _unseen_of(game, owner, seat)
        theirs, cards = cards[:share], cards[share:]
        if other.out_of_sight:
            theirs += other.out_of_sight
            rng.shuffle(theirs)
        other.sideboard = ()
        replaced |= _replace_unknown(game, owner, seat, iter(theirs))
    stale = (
        place
        for place, answer in enumerate(game.answers)
        if answer.object in replaced or (answer.zone == OUTSIDE and asked and asked.seat != seat)
    )
    kept = next(stale, len(game.answers))
    game.answers, withdrawn = game.answers[:kept], game.answers[kept:]
    if withdrawn or (asked and asked.seat != seat):
        game.decision = None
    return withdrawn


def _show_offered(game: State, search: Decision) -> None:
    """A seat that is searching another player's cards sees those that it may take."""
    offered = [one for option in search.options for one in (option.object, *option.twins)]
    cards = filter(None, map(game.live.get, (*search.picked, *offered)))
    look_at(
        game, search.seat, [card for card in cards if card.owner != search.seat and card.zone in HIDDEN_ZONES]
    )


def _shuffle_unknown(library: list[GameObject], seat: int, rng: Rng) -> None:
    places = [place for place, card in enumerate(library) if not card.known >> seat & 1]
    cards = sorted((library[place] for place in places), key=lambda card: (card.card.name, card.id))
    rng.shuffle(cards)
    for place, card in zip(places, cards, strict=True):
        library[place] = card


def _replace_unknown(game: State, owner: int, seat: int, cards: Iterator[Definition]) -> set[int]:
    """Put new cards where `seat` doesn't know a card of `owner`. Gives the ids that are no more."""
    player, live, replaced = game.players[owner], game.live, set()
    for zone in (player.hand, player.library):
        for place, old in enumerate(zone):
            if not old.known >> seat & 1:
                replaced.add(old.id)
                del live[old.id]
                zone[place] = new = GameObject(game.new_id(), next(cards), owner, old.zone, old.known)
                live[new.id] = new
    for old in _face_down(game, owner, seat):
        if isinstance(old, SpellObject):
            live[old.id] = old = old.with_item(old.item)
        elif old.zone == EXILE:
            old = replace_card(game, old)
        old.card = next(cards)
        if old.zone == EXILE:
            old.show(old.card)
    return replaced
