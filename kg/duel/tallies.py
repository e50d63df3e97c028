"""What a player has done, or been allowed, this turn. Each key of `Player.tally` is its own wording."""

LANDS_PLAYED = "played {} land{s}"
LIFE_GAINED = "gained {} life"
CARDS_DRAWN = "drawn {} card{s}"
CARDS_DISCARDED = "discarded {} card{s}"
CARDS_MILLED = "milled or surveilled away {} card{s}"
SPELLS_CAST = "cast {} spell{s}"
NONCREATURE_SPELLS_CAST = "cast {} noncreature spell{s}"
SURVEILS = "scried or surveilled {} time{s}"
ACTIVATIONS = "activated abilities {} time{s}"
LOYALTY_ACTIVATIONS = "activated loyalty abilities {} time{s}"
NONCOMBAT_DAMAGE_TAKEN = "been dealt {} noncombat damage"
CREATURES_DIED = "had {} creature{s} die"
COUNTERS_PUT = "put {} counter{s} on creatures"

EXTRA_LAND = "you may play an additional land this turn"
INSTANT_JACES = (
    "this turn, you may activate loyalty abilities of your Jaces whenever you could cast an instant"
)
NEXT_SPELL_UNCOUNTERABLE = "your next spell this turn can't be countered"
RICH_MOUNTAINS = "this turn, each Mountain that you tap for mana adds an extra {R}"
NO_LEGEND_RULE = "the legend rule doesn't apply to your permanents this turn"
