"""Where and when: the zones, the steps of a turn, and the ids that aren't objects."""

# A seat is also its player's id. Objects count up from the last seat, with a new id in each zone (400.7).
SEATS = (0, 1)  # of a two-player game. Any game's are `State.seats`
MOST_SEATS = 4
NOBODY = -1

LIBRARY = "library"
HAND = "hand"
BATTLEFIELD = "battlefield"
GRAVEYARD = "graveyard"
EXILE = "exile"
STACK = "stack"
COMMAND = "command"
OUTSIDE = "outside the game"
ANYWHERE = "any zone"  # for an ability that works wherever its card is
HIDDEN_ZONES = (LIBRARY, HAND)

(
    UNTAP,
    UPKEEP,
    DRAW,
    FIRST_MAIN,
    BEGIN_COMBAT,
    ATTACKERS,
    BLOCKERS,
    FIRST_STRIKE_DAMAGE,
    COMBAT_DAMAGE,
    END_COMBAT,
    SECOND_MAIN,
    END_STEP,
    CLEANUP,
) = range(13)
STEP_NAMES = (
    "untap step",
    "upkeep",
    "draw step",
    "first main phase",
    "beginning of combat",
    "declare attackers",
    "declare blockers",
    "first-strike damage",
    "combat damage",
    "end of combat",
    "second main phase",
    "end step",
    "cleanup",
)
