"""Which plays to try first, by the forecast of what each would do."""

from collections.abc import Sequence

from kg.duel import decision as kinds
from kg.duel.abilities import Activated
from kg.duel.decision import Option
from kg.duel.events import CASTING, ENTERING
from kg.duel.traits import IS_LAND, IS_PERMANENT
from kg.duel.vocabulary.refs import SELF
from kg.goldfish.pilot.gains import NOTHING, Play, play_of
from kg.goldfish.pilot.holdings import Holdings
from kg.goldfish.pilot.judge import Judge
from kg.goldfish.pilot.race import turns_to_win

_SOONER = 0.012  # turns, for each place in the usual order of plays
_FIRST = 100.0


def ranked_plays(
    judge: Judge, held: Holdings, playable: Sequence[tuple[int, Option]]
) -> list[tuple[float, tuple[int, ...]]]:
    """The turns that each play should gain, with its option, the best first. The lands come as one."""
    lands = tuple([index for index, option in playable if option.kind == kinds.PLAY])
    plays = [
        (index, option, play)
        for index, option in playable
        if option.kind != kinds.PLAY and (play := _play_of(held, option))
    ]
    if not plays or (len(plays) == 1 and not lands):
        return [(0.0, indexes) for indexes in (lands, tuple([each[0] for each in plays])) if indexes]
    idle, hope = judge.race(held, False), judge.race(held, True)
    ranked = [(idle - hope + 3.5 * _SOONER, idle - hope, lands)] if lands else []
    for index, option, play in plays:
        gain = idle - turns_to_win(
            held, judge.spread, judge.ahead, True, play, held.by_card.get(option.object)
        )
        place = _place(held, option, play)
        ranked.append((_FIRST if place is None else gain + _SOONER * place, gain, (index,)))
    ranked.sort(reverse=True)
    return [(gain, indexes) for _, gain, indexes in ranked]


def _play_of(held: Holdings, option: Option) -> Play | None:
    """None for a spell that can do nothing against a goldfish."""
    knowledge, game, term = held.knowledge, held.game, option.term
    if option.kind == kinds.PASS:
        return play_of(0, NOTHING)
    obj = game.live[option.object]
    if isinstance(term, Activated):
        gain = knowledge.of_ability(obj.face, term).gain if term in obj.face.abilities else NOTHING
        return play_of(term.price.cost.mana_value, gain)
    known = knowledge.of(obj.card)
    if known.is_idle and not (CASTING in game.listeners or knowledge.eased):
        return None
    play = held.by_card.get(obj.id)
    if play is None or play is known.other:
        return known.play or play_of(obj.mana_value, NOTHING)
    return play._replace(cost=option.way.price.cost.mana_value) if option.way.price else play


def is_fetching(held: Holdings, option: Option) -> bool:
    """Whether it is the free use of a land that is good for nothing else."""
    if not isinstance(option.term, Activated) or option.term.price.mana:
        return False
    obj = held.game.live[option.object]
    return bool(obj.types & IS_LAND and not obj.ability_set.mana and held.knowledge.lasting(obj.face).fetches)


def _place(held: Holdings, option: Option, play: Play) -> int | None:
    """How early a play usually comes in a turn. None is at once, as for a fetch land."""
    if option.kind == kinds.PASS:
        return 0
    obj, gain = held.game.live[option.object], play.gain
    if option.kind == kinds.ACTIVATE:
        if is_fetching(held, option):
            return None
        return 4 * (gain.cards > 0 or gain.lands > 0) * (not held.lands)
    listens = {trigger.event for trigger, _ in obj.ability_set.triggers if trigger.what is not SELF}
    if obj.types & IS_PERMANENT and listens & {CASTING, ENTERING}:
        return 6
    if gain.ritual > play.cost or gain.mana > 0:
        return 3
    if gain.cards > 0 and not play.needs_creature:
        return 4
    return 2 if obj.types & IS_PERMANENT and not play.needs_creature else 1
