"""An instruction as steps. A sentence that isn't understood is kept in words, for the player to carry out."""

from kg.cards.card import Face
from kg.cards.effects import THIS_TURN, Step
from kg.cards.lowering.abilities import outputs_of
from kg.cards.lowering.counts import described_by, fixed, how_many, noun_of, place_of
from kg.cards.lowering.lines import Line, Part, line_from, parts_of
from kg.cards.lowering.paying import number_of
from kg.cards.lowering.searches import search_of
from kg.cards.lowering.tokens import token_of
from kg.mana.colours import letters
from kg.mana.description import described
from kg.oracle.phrases import cards, damage, numbers, qualifiers, refs, sentences, zones
from kg.oracle.phrases.casting.mana import Add
from kg.oracle.phrases.conditions import Did
from kg.oracle.phrases.definitions import DefinedAction
from kg.oracle.phrases.keywords import PlainKeyword
from kg.oracle.phrases.mechanics import counters
from kg.oracle.phrases.mechanics.actions import Connives, Explores
from kg.oracle.phrases.moving.searching import SearchFor, ShuffleUnder
from kg.oracle.phrases.statics.characteristics import Gains, Gets
from kg.oracle.phrases.statics.continuous import Continuous, ThisTurn
from kg.oracle.phrases.tokens import Create, SoManyTokens
from kg.oracle.tree import Node

_ME = (None, refs.You(), refs.TargetedPlayer())
_MOVES = (zones.Put, cards.Reveal, cards.Shuffle, ShuffleUnder)
_NUMBERED = {cards.Draw: "draw", cards.Mill: "mill", cards.Scry: "scry", cards.Surveil: "surveil"}


def steps_of(line: Line, parts: list[Part], face: Face, it_is_this: bool) -> tuple[list[Step], list[str]]:
    """The steps, and the words left over. `it_is_this` says that "it" can only be the card itself."""
    steps: list[Step] = []
    left: list[str] = []
    at, was_read = 0, False
    while at < len(parts):
        part, used = parts[at], 1
        found = None
        if _just_happens(part, was_read):
            if isinstance(part.does, SearchFor | cards.Reveal) and part.who in _ME:
                run = _run_of_moves(parts[at:])
                found = _search(line, run) if isinstance(part.does, SearchFor) else _look(run)
                used = len(run) if found is not None else 1
            else:
                found = _Reader(line, part, face, it_is_this and not left).steps()
        was_read = found is not None
        steps += found or []
        if found is None:
            own = part.sentence if part.under else part.clause if _is_clause(part) else part.does
            left.append(line.words(own) if line.outline.was_written(own) else line.text.removesuffix("."))
        it_is_this = it_is_this and not any(step.verb == "token" or step.whom == "target" for step in steps)
        at += used
    return steps, list(dict.fromkeys(left))


def _is_clause(part: Part) -> bool:
    return isinstance(part.sentence, sentences.Clauses)


def _just_happens(part: Part, follows_a_step: bool) -> bool:
    if part.clause.proviso or part.clause.when:
        return False
    match part.under:
        case (sentences.Conditional(condition=Did(negated=False), instead=False),):
            return follows_a_step
    return not part.under


def _run_of_moves(parts: list[Part]) -> list[Part]:
    """A look or a search, with the clauses that say where the cards go."""
    end = 1
    while end < len(parts) and isinstance(parts[end].does, _MOVES) and parts[end].is_bare:
        end += 1
    return parts[:end]


def _place(to: Node) -> str:
    match to:
        case zones.Into():
            return to.zone
        case zones.OntoLibrary(depth=1, either=False):
            return "bottom" if to.bottom else "top"
        case zones.OntoBattlefield(manners=() | (zones.EntersTapped(),)):
            return "battlefield"
    return ""


def _search(line: Line, run: list[Part]) -> list[Step] | None:
    """No step for a search for lands to put onto the battlefield, which the table offers as a fetch."""
    search = run[0].does
    assert isinstance(search, SearchFor)
    if search_of(line, run):
        return []
    moves = [each for part in run for each in getattr(part.does, "placements", ())]
    places = [_place(each.to) for each in moves]
    places += ["top" for part in run if isinstance(part.does, ShuffleUnder)]
    if search.whose != refs.You() or search.zones != ("library",) or len(search.what) != 1:
        return None
    if len(places) != 1 or not places[0] or not (number := how_many(search.what[0])):
        return None
    tapped = any(getattr(each.to, "manners", None) for each in moves)
    return [Step("search", number, of=described_by(search.what[0]), place=places[0], tapped=tapped)]


def _look(run: list[Part]) -> list[Step] | None:
    match run[0].does:
        case cards.Reveal(what=refs.TopOfLibrary(whose=refs.You(), bottom=False, count=count)) if fixed(
            count
        ):
            step = Step("look", fixed(count) or 0, place="top")
        case _:
            return None
    shown: Node | None = None
    for part in run[1:]:
        step = step._replace(shuffles=step.shuffles or isinstance(part.does, cards.Shuffle))
        shown = part.does.what if isinstance(part.does, cards.Reveal) else shown
        for each in getattr(part.does, "placements", ()):
            what = shown if shown and isinstance(each.what, refs.It | refs.That | refs.Done) else each.what
            if isinstance(what, refs.Rest | refs.It) and _place(each.to):
                step = step._replace(place=_place(each.to))
            elif isinstance(what, refs.Some | refs.SomeOf) and _place(each.to) == "hand" and not step.take:
                of = described_by(what, qualifiers.Among) if isinstance(what, refs.Some) else described("")
                step = step._replace(take=fixed(what.quantity) or 1, of=of)
            else:
                return None
    return [step] if len(run) > 1 else None


class _Reader:
    """One clause."""

    def __init__(self, line: Line, part: Part, face: Face, it_is_this: bool) -> None:
        self.line, self.part, self.face, self.it_is_this = line, part, face, it_is_this

    def steps(self) -> list[Step] | None:
        does, who = self.part.does, self.part.who
        steps = self._of_an_opponent(does) if getattr(who, "opponents", False) else None
        if who in _ME:
            steps = self._mine(does)
        return steps if steps and all(steps) else None  # type: ignore[return-value]

    def _counted(self, step: Step, amount: Node | None) -> Step | None:
        """The step with its number, and what that is multiplied by."""
        clause, does = self.part.clause, self.part.does
        counted: Node | None = clause.each or getattr(does, "each", None)
        number = 1 if amount is None else fixed(amount)
        if number is None and not counted:
            variables = clause.variables or getattr(does, "variables", None)
            number, counted = 1, variables and variables.x if amount == numbers.Variable() else amount
            if not counted:
                return None
        times = number_of(counted)
        return (
            step._replace(number=step.number * number, times=times)
            if number and (times or not counted)
            else None
        )

    def _of_an_opponent(self, does: Node) -> list[Step | None]:
        match does:
            case damage.ChangeLife(lost=True):
                is_each = isinstance(self.part.who, refs.EveryPlayer)
                return [self._counted(Step("damage", whom="each" if is_each else ""), does.amount)]
        return []

    def _mine(self, does: Node) -> list[Step | None]:
        match does:
            case cards.Draw(up_to=None) | cards.Mill() | cards.Scry() | cards.Surveil():
                return [self._counted(Step(_NUMBERED[type(does)]), does.amount)]  # type: ignore[arg-type]
            case cards.Discard(what=refs.Some() as what, at_random=False) if (
                self.part.who != refs.TargetedPlayer()
            ):
                return [
                    Step("discard", n)
                    if (n := how_many(what)) and described_by(what) == described("")
                    else None
                ]
            case zones.Put(placements=(zones.Placement(what=refs.Some() as what, to=to),)):
                is_back = place_of(what) == "hand" and _place(to) == "top"
                return [Step("put back", n) if is_back and (n := how_many(what)) else None]
            case damage.ChangeLife(lost=True) if self.part.who == refs.TargetedPlayer():
                return [self._counted(Step("damage"), does.amount)]
            case damage.ChangeLife():
                return [self._counted(Step("life", -1 if does.lost else 1), does.amount)]
            case damage.DealsDamage(source=refs.This() | refs.It()):
                return [self._hit(hit) for hit in does.hits]
            case Create(one_of=False):
                return [self._tokens(does, batch) for batch in does.batches]
            case DefinedAction():
                meaning = line_from(does.text, is_spell=True)
                steps, left = steps_of(meaning, parts_of(meaning.tree), self.face, self.it_is_this)
                return [] if left else [self._counted(step, None) for step in steps]
            case Add() if (made := outputs_of(self.part)) and len(made) == 1:
                is_fixed = all(mask.bit_count() == 1 for mask in made[0].makes) and not made[0].palette
                kind = "".join(map(letters, made[0].makes))
                return [Step("mana", times=made[0].times, kind=kind) if is_fixed else None]
            case counters.GetCounters() if self.part.who != refs.TargetedPlayer():
                return [self._counted(Step("player counter", kind=does.kind), does.amount)]
        return self._on_creatures(does)

    def _hit(self, hit: damage.Hit) -> Step | None:
        noun = noun_of(hit.to) if isinstance(hit.to, refs.Targeted) else None
        names_a_player = noun and noun.kinds[0].words[0].value in ("player", "opponent")
        if hit.divided or hit.more:
            return None
        if hit.to == refs.You():
            return self._counted(Step("life", -1), hit.amount)
        if isinstance(hit.to, refs.EveryPlayer) and hit.to.opponents:
            return self._counted(Step("damage", whom="each"), hit.amount)
        is_one = names_a_player or hit.to == refs.AnyTarget() or isinstance(hit.to, refs.TargetedPlayer)
        return self._counted(Step("damage"), hit.amount) if is_one else None

    def _tokens(self, create: Create, batch: SoManyTokens) -> Step | None:
        token = token_of(self.line, self.face, create, batch)
        if not token or batch.host or token.front.power == "X":
            return None
        step = Step("token", token=token, tapped=batch.tapped)
        return self._counted(step, batch.amount)

    def _on_creatures(self, does: Node) -> list[Step | None]:
        match does:
            case Explores(times=None):
                return [self._aimed(Step("explore"), does.what)]
            case Connives(amount=None) if own := self._aimed(Step("discard", kind="+1/+1"), does.what):
                return [Step("draw"), own]
            case counters.PutCounters():
                placed = ((each, part.what) for part in does.parts for each in part.counters)
                return [
                    self._aimed(self._counted(Step("counter", kind=each.kind), each.amount), what)
                    for each, what in placed
                ]
            case Continuous(duration=ThisTurn(), still=None):
                kinds = [kind for predicate in does.predicates for kind in _until_end_of_turn(predicate)]
                each = (self._counted(Step("counter", kind=kind + THIS_TURN), None) for kind in kinds)
                return [self._aimed(step, does.what) for step in each] if all(kinds) else []
        return []

    def _aimed(self, step: Step | None, what: Node) -> Step | None:
        if step and (what == refs.This() or (isinstance(what, refs.It) and self.it_is_this)):
            return step._replace(whom="itself")
        of, place = described_by(what, qualifiers.Controlled), place_of(what)
        if not step or not of:
            return None
        if isinstance(what, refs.Targeted) and how_many(what) == 1 and place in ("", "yours", "others"):
            return step._replace(whom="target", of=of, place="others" * (what.other or place == "others"))
        if isinstance(what, refs.Every) and place in ("yours", "others") and step.verb == "counter":
            return step._replace(whom="each", of=of, place="others" * (place == "others"))
        return None


def _until_end_of_turn(predicate: Node) -> list[str]:
    """The names of the counters that stand for it, with an empty one for what none can."""
    match predicate:
        case Gets(other=None, each=None, size=size):
            power, toughness = fixed(size.power), fixed(size.toughness)
            is_growth = power is not None and toughness is not None and min(power, toughness) >= 0
            return [f"+{power}/+{toughness}" * is_growth]
        case Gains(one_of=False):
            return [each.name if isinstance(each, PlainKeyword) else "" for each in predicate.abilities]
    return [""]
