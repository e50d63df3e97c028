"""How many planted blunders the review marks, and how many decisions of the bot at full strength."""

import argparse
from collections.abc import Callable, Iterator
from itertools import count, islice

from kg.bot.appraisal import script_of, target_gain
from kg.bot.heuristic import choose
from kg.bot.jobs import evaluator
from kg.bot.match import play
from kg.bot.moves import indices_of, move_of, pending, starts_move, steps
from kg.bot.players import SearchPlayer, heuristic_player
from kg.bot.positions import Position, game_at, moves_made, opening
from kg.bot.priority import choose_play
from kg.bot.search import FULL_STRENGTH
from kg.bot.worth import worth
from kg.cli.output import finish, table
from kg.draft.sealed import sealed_deck
from kg.duel.decision import ATTACK, CAST, PLAY, TARGET
from kg.duel.game import Game
from kg.duel.places import FIRST_MAIN, SECOND_MAIN
from kg.duel.traits import IS_CREATURE, IS_LAND
from kg.review.jobs import judge
from kg.review.record import Verdict, grade_of
from kg.stats import proportion

FIRST_SEED = 8_000_000  # training uses none of these games
SHORT_OF_LAND = 3

Planted = tuple[list[int], list[int]]  # a history, and the options of the blunder that follows it


def missed_lethal(game: Game) -> Planted | None:
    """No attack, where the heuristic's attack wins the game this turn."""
    if pending(game).kind != ATTACK:
        return None
    attacking, resting = game.copy(), game.copy()
    while attacking.decision and attacking.turn == game.turn:
        attacking.choose(choose(attacking))
    while resting.decision and resting.decision.kind == ATTACK and resting.turn == game.turn:
        resting.choose(0)
    taken = resting.history[len(game.history) :]
    is_lethal = attacking.winner == game.active and taken != indices_of(game, move_of(game))
    return (game.history[:], taken) if is_lethal else None


def skipped_land(game: Game) -> Planted | None:
    """A turn ended with a land in hand, with three or fewer in play and a spell in hand that needs more."""
    decision, player = pending(game), game.players[game.active]
    lands = sum(1 for obj in player.battlefield if obj.types & IS_LAND)
    is_short = 1 <= lands <= SHORT_OF_LAND and any(card.mana_value > lands for card in player.hand)
    if game.step != FIRST_MAIN or not is_short or not any(option.kind == PLAY for option in decision.options):
        return None
    twin = game.copy()
    while twin.decision and twin.turn == game.turn:
        options = twin.decision.options
        others = tuple(option for option in options if option.kind != PLAY)
        if len(others) == len(options):
            twin.choose(choose(twin))
            continue
        index = choose_play(twin, twin.decision._replace(options=others))
        if twin.step == SECOND_MAIN and not index:
            return twin.history, [0]
        twin.apply(others[index])
    return None


def own_removal(game: Game) -> Planted | None:
    """The heuristic's removal spell, aimed at a creature of its own that it kills."""
    if pending(game).options[choose(game)].kind != CAST:
        return None
    twin = game.copy()
    for decision, option in steps(twin, ()):
        item = decision.item
        if decision.kind != TARGET or not item or item.targets or not script_of(item.mode).removes:
            continue
        aimed = twin.live.get(option.object)
        for index, other in enumerate(decision.options):
            own = twin.live.get(other.object)
            if not (
                aimed
                and own
                and own.types & IS_CREATURE
                and own.controller == decision.seat != aimed.controller
            ):
                continue
            if not own.face.is_token and target_gain(twin, item, item.mode, 0, own.id) <= -0.9 * worth(own):
                return game.history[:], [*twin.history[len(game.history) :], index]
    return None


def _new(seed: int) -> Position:
    return opening([sealed_deck(2 * seed), sealed_deck(2 * seed + 1)], seed, first=seed % 2)


def _verdict(position: Position, history: list[int], taken: list[int]) -> Verdict:
    return Verdict.from_json(finish(judge({"position": {**position, "history": history}, "taken": taken})))


def blunders(plant: Callable[[Game], Planted | None]) -> Iterator[Verdict]:
    """One from each game between two heuristics that has the chance of one, wherever the game stands."""
    for seed in count(FIRST_SEED):
        position, found = _new(seed), []
        game = game_at(position)
        while game.decision:
            if starts_move(game) and (planted := plant(game)):
                found.append(planted)
            game.choose(choose(game))
        if found:
            yield _verdict(position, *found[seed % len(found)])


def bot_decisions() -> Iterator[Verdict]:
    """Every decision of the full search in games against the heuristic. The review has other deals."""
    for seed in count(FIRST_SEED):
        position = _new(seed)
        game = game_at(position)
        play(game, (SearchPlayer(FULL_STRENGTH, evaluator(), seed), heuristic_player))
        for at, taken in moves_made({**position, "history": game.history}):
            yield _verdict(position, game.history[:at], taken)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--blunders", type=int, default=100, help="of each kind")
    parser.add_argument("--decisions", type=int, default=400, help="of the bot's")
    args = parser.parse_args()
    samples = {
        plant.__name__.replace("_", " "): list(islice(blunders(plant), args.blunders))
        for plant in (missed_lethal, skipped_land, own_removal)
    }
    samples["all blunders"] = [verdict for sample in samples.values() for verdict in sample]
    samples["blunders at 10% to 90%"] = [one for one in samples["all blunders"] if 0.1 <= one.chance <= 0.9]
    samples["the bot's decisions"] = list(islice(bot_decisions(), args.decisions))
    header = ("Decisions", "Judged", "Same", "Marked by loss alone", "Marked", "Share", "95% range")
    print(table(header, [(name, *_figures(sample)) for name, sample in samples.items() if sample]))


def _figures(sample: list[Verdict]) -> tuple[object, ...]:
    marked = [verdict for verdict in sample if verdict.grade]
    share, same = proportion(len(marked), len(sample)), sum(verdict.same for verdict in sample)
    by_loss = sum(grade_of(verdict.loss, verdict.chance) > 0 for verdict in marked)
    return (
        len(sample),
        same,
        by_loss,
        len(marked),
        f"{share.mean:.1%}",
        f"{share.low:.1%} to {share.high:.1%}",
    )


if __name__ == "__main__":
    main()
