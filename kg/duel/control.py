"""How much of a game a person takes into their own hands: where it stops, and what it asks.

A seat's control is these bits, with the steps that it stops in above them. Stored games hold the numbers.
"""

from kg.duel.places import ATTACKERS, BEGIN_COMBAT, BLOCKERS, END_STEP, FIRST_MAIN, SECOND_MAIN

UNREAD = 1  # stop in one's main phases, and after one's own unread spell, even with nothing to play
HOLDS = 2  # keep priority over one's own spells and abilities
ORDERS = 4  # be asked the routine questions: the order of triggers, and how to divide damage
CONVOKES = 8  # choose the creatures that convoke a spell
IDLES = 16  # stop even with nothing to play
ONCE = 32  # stop, wherever that is, until one passes. The game sets it
_OWN, _THEIRS = 8, 24  # how far up the steps of one's own turn and of the others' are


def stop_bit(step: int, is_own_turn: bool) -> int:
    return 1 << step + (_OWN if is_own_turn else _THEIRS)


# The steps in which an empty stack is a usual stop: on one's own turn, and on an opponent's.
OWN_STEPS = 1 << FIRST_MAIN | 1 << BLOCKERS | 1 << SECOND_MAIN
THEIR_STEPS = 1 << BEGIN_COMBAT | 1 << ATTACKERS | 1 << BLOCKERS | 1 << END_STEP
USUAL_CONTROL = OWN_STEPS << _OWN | THEIR_STEPS << _THEIRS

# What a history holds in place of an option's index, for what a person does aside from the options.
BY_HAND, FOR_MANA = -1, -2
_CONTROLS = -16


def taking_control(control: int) -> int:
    """The entry of a history by which the deciding seat takes this control."""
    return _CONTROLS - control


def control_taken(index: int) -> int | None:
    return _CONTROLS - index if index <= _CONTROLS else None
