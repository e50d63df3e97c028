"""A question that the game puts to one seat, and its legal answers."""

from typing import NamedTuple

from kg.duel.abilities import Price
from kg.duel.definition import Definition
from kg.duel.english import capital
from kg.duel.language import Ref, Term
from kg.duel.objects import Item
from kg.duel.places import HIDDEN_ZONES, NOBODY
from kg.duel.targets import Mode
from kg.duel.ways import AS_USUAL, Way
from kg.duel.ways import BY_FLASHBACK as BY_FLASHBACK
from kg.duel.ways import BY_GRANTED_FLASHBACK as BY_GRANTED_FLASHBACK
from kg.duel.ways import BY_PREPARATION as BY_PREPARATION
from kg.duel.ways import FOR_FREE as FOR_FREE
from kg.duel.ways import NORMALLY as NORMALLY
from kg.duel.ways import WITH_ANY_MANA as WITH_ANY_MANA

# Kinds of decision. Those from TARGET on pick objects, one at a time, with DONE once that is allowed.
MULLIGAN = "mulligan"  # KEEP or REDRAW
PRIORITY = "priority"  # PASS first, then PLAY, CAST and ACTIVATE
ATTACK = "attack"  # `source` is the creature: NO first, then a PICK of each player or planeswalker
BLOCK = "block"  # `source` is the creature: NO first where that is legal, then a PICK of each attacker
MODE = "mode"  # a WAY for each `Mode`
CHOOSE_X = "x"  # a WAY for each value, which is its `index`
EXTRA_COST = "cost"  # a WAY for each `Price`
DIVIDE = "divide"  # a WAY for each share, its `index`, that the target which is its `object` could get
CONFIRM = "confirm"  # NO or YES to the effect or price in `about`
CHOICE = "choice"  # a WAY for each named thing: a colour, a creature type, top or bottom
ORDER = "order"  # which triggered ability goes on the stack next, and so resolves last
REPLACE = "replace"  # a WAY for each replacement that could apply first, the best for the player first
DIVIDE_DAMAGE = (
    "divide damage"  # `source` is the attacker: how to divide its damage, then a WAY for each amount
)
MANUAL = "by hand"  # any question of something that a person does by hand: see `by_hand`
TARGET = "target"
ASSIGN_DAMAGE = "damage"  # `source` is the attacker: which blocker is next to be dealt lethal damage
BOTTOM = "bottom"  # after a mulligan
DISCARD = "discard"
SACRIFICE = "sacrifice"
SURVEIL = "surveil"  # which cards go to the graveyard
SCRY = "scry"  # which cards go to the bottom
ON_TOP = "top"  # which of the cards that were kept is next from the top
SEARCH = "search"
KEEP_LEGEND = "legend"
STAY_TAPPED = "stay tapped"  # of the permanents that needn't untap
SELECT = "select"  # any other pick: see `about` and `lean`

# Kinds of option.
PASS, PLAY, CAST, ACTIVATE = "pass", "play", "cast", "activate"
KEEP, REDRAW, YES, NO, PICK, DONE, WAY = "keep", "redraw", "yes", "no", "pick", "done", "way"

_PROMPTS = {
    MULLIGAN: "Keep this hand?",
    PRIORITY: "Play something, or pass.",
    ATTACK: "Attack with ~?",
    BLOCK: "Block with ~?",
    MODE: "Choose what ~ does.",
    CHOOSE_X: "Choose X for ~.",
    EXTRA_COST: "Choose the additional cost of ~.",
    DIVIDE: "Divide what ~ gives among its targets.",
    CONFIRM: "~: {}?",
    ORDER: "Choose the ability to put on the stack next. The last one resolves first.",
    REPLACE: "Choose the effect that applies first.",
    DIVIDE_DAMAGE: "Divide the combat damage of ~.",
    TARGET: "~: choose {}.",
    ASSIGN_DAMAGE: "Choose the blocker that ~ damages next.",
    BOTTOM: "Put a card on the bottom of your library.",
    DISCARD: "Choose a card to discard.",
    SACRIFICE: "Choose what to sacrifice.",
    SURVEIL: "Surveil: choose a card for your graveyard, or keep the rest on top.",
    SCRY: "Scry: choose a card for the bottom, or keep the rest on top.",
    ON_TOP: "Choose the card to leave on top.",
    STAY_TAPPED: "Choose what stays tapped.",
    KEEP_LEGEND: "Choose the legendary permanent to keep.",
}
_LABELS = {PASS: "Pass", KEEP: "Keep", REDRAW: "Mulligan", YES: "Yes", NO: "No", DONE: "Done"}

Key = tuple[str, str, int, int]


class Option(NamedTuple):
    """One legal answer. Equal answers are merged: `twins` are the other objects that it stands for."""

    kind: str
    name: str = ""  # of the card, or of a WAY
    object: int = NOBODY  # the card, permanent, spell or player
    zone: str = ""  # where that object is
    index: int = 0  # type: ignore[assignment]  # which ability, way of casting, mode or number
    term: Definition | Term | Mode | None = None  # what is cast or played, or the ability, mode or price
    twins: tuple[int, ...] = ()
    way: Way = AS_USUAL  # how it is played. For AS_PREPARED, `object` is the permanent

    @property
    def key(self) -> Key:
        """Plain data that tells it from the decision's other options, and is the same in every redeal."""
        return self.kind, self.name, NOBODY if self.zone in HIDDEN_ZONES else self.object, self.index

    def stands_for(self, one: int) -> bool:
        return one == self.object or one in self.twins

    def label(self, seat: int) -> str:
        """Words for a button, as the deciding `seat` reads them."""
        kind, term = self.kind, self.term
        if kind in (PLAY, CAST):
            return f"{capital(kind)} {self.name}{self.way.suffix}"
        if kind == PICK and not self.zone:  # a player, who has a name only among three or more
            return "You" if self.object == seat else self.name or "Opponent"
        if isinstance(term, Term | Mode):
            words = capital(term.demand()) if isinstance(term, Price) else term.words() or "Nothing"
            return words.replace("~", self.name.partition(",")[0])
        return _LABELS.get(kind, self.name)


class Decision(NamedTuple):
    """What the game is waiting for. It has two options or more, unless the game stops ALWAYS."""

    seat: int
    kind: str
    options: tuple[Option, ...]
    source: int = NOBODY  # the object that it is about
    name: str = ""  # that object's name
    item: Item | None = None  # the spell or ability that asks, with the choices made so far
    about: Term | None = None  # the target, effect or payment that asks
    lean: int = 0  # 1 if being picked is good for an object or player, −1 if it is bad, 0 if that depends
    picked: tuple[int, ...] = ()  # so far, in a pick of several
    routine: bool = False  # with the USUAL stops, the game would have taken the first option unasked

    @property
    def prompt(self) -> str:
        about = self.about
        words = about.demand() if isinstance(about, Price) else about.words() if about else ""
        if isinstance(about, Ref) and self.kind not in _PROMPTS:
            words = f"choose {words}"
        elif self.kind == SEARCH and "search" not in words:
            words = f"search for {words}"
        return (
            _PROMPTS.get(self.kind, "~: {}.")
            .format(words.removesuffix("."))
            .replace("~", self.name.partition(",")[0])
        )

    def options_for(self, one: int) -> list[Option]:
        """The options that tapping an object or player could mean."""
        return [option for option in self.options if option.stands_for(one)]


PASSING = Option(PASS)
DECLINING = Option(NO)
AGREEING = Option(YES)
FINISHING = Option(DONE)
