"""Opening hands and the London mulligan (103.5)."""

from kg.duel.ability_set import of_kind
from kg.duel.decision import BOTTOM, KEEP, MULLIGAN, REDRAW, Decision, Option
from kg.duel.english import counted
from kg.duel.language import Ability, Effect
from kg.duel.objects import Item
from kg.duel.places import LIBRARY
from kg.duel.rules.choices import pick, put
from kg.duel.rules.library import draw, shuffle
from kg.duel.rules.turn import begin_turn
from kg.duel.rules.zones import send
from kg.duel.state import State
from kg.duel.targets import paragraph

OPENING_HAND = 7
_OPTIONS = (Option(KEEP), Option(REDRAW))


class FromOpeningHand(Ability):
    """What its owner does with the card once all have kept their hands (103.6)."""

    effect: Effect

    def words(self) -> str:
        return f"If ~ is in your opening hand, {paragraph(self.effect, opening=False)}"


def _use_opening_hands(game: State, _: None) -> None:
    for seat in reversed(game.apnap):
        for card in game.players[seat].hand:
            for ability in of_kind(card.face.abilities, FromOpeningHand):
                game.then(_use, (card.id, ability))


def _use(game: State, use: tuple[int, FromOpeningHand]) -> None:
    one, ability = use
    if card := game.live.get(one):
        game.then(ability.effect.resolve, Item(card.owner, one, card.face))


def deal_opening_hands(game: State, first: int) -> None:
    game.active = game.holder = first
    for seat in game.seats:
        shuffle(game, seat)
        draw(game, seat, OPENING_HAND)
    game.then(begin_turn, first)
    game.then(_use_opening_hands)
    game.then(keep_or_redraw, game.apnap)


def keep_or_redraw(game: State, waiting: tuple[int, ...]) -> None:
    """The first of the seats that haven't kept decides. One that mulligans goes to the back."""
    seat, waiting = waiting[0], waiting[1:]
    player = game.players[seat]
    owed = max(player.mulligans - game.free_mulligans, 0)
    options = _OPTIONS if owed < OPENING_HAND else _OPTIONS[:1]
    if (game.answered() or put(game, Decision(seat, MULLIGAN, options))).kind == KEEP:
        hand = [card.id for card in player.hand]
        bottom = pick(game, seat, BOTTOM, hand, owed, owed, lean=-1)
        send(game, [game.live[one] for one in bottom], LIBRARY, bottom=True)
        game.note("keep", seat, f"keep {counted(len(player.hand), 'card')}")
    else:
        player.mulligans += 1
        game.note("mulligan", seat, "take a mulligan")
        send(game, player.hand[:], LIBRARY)
        shuffle(game, seat)
        draw(game, seat, OPENING_HAND)
        waiting += (seat,)
    if waiting:
        game.then(keep_or_redraw, waiting)
