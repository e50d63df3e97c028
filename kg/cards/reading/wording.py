"""Puts what was read from a card back into plain sentences. They come from the data, never from the text."""

from kg.cards.reading.words import CHOSEN_TYPE, COLOUR_WORD, COUNTERED
from kg.mana.colours import ANY_COLOUR, ANY_TYPE, BASIC_TYPE, letters
from kg.mana.cost import Cost, cost_text
from kg.mana.description import NOT, Description
from kg.mana.land import NO_LIMIT
from kg.mana.ramp import ONLY_COLOURLESS, SOURCE, Ramp, Yield
from kg.mana.reading import Ability, Boost, Count, Fetch, HowItEnters, Need, Palette, Reading, Toll

_LOWER_CASE = frozenset(
    {
        "land",
        "creature",
        "artifact",
        "enchantment",
        "planeswalker",
        "instant",
        "sorcery",
        "permanent",
        "token",
    }
    | {"basic", "legendary", "snow", "devoid", "freerunning", "defender", "historic", *COLOUR_WORD.values()}
)
_SPELT = {
    "colorless": "colourless",
    "multicolored": "multicoloured",
    "monocolored": "one-colour",
    SOURCE: SOURCE,
    ONLY_COLOURLESS: "source of only {C}",
    COUNTERED: "counter-bearing",
}
_ORDINALS = {1: "first", 2: "second", 3: "third"}
_PLURAL = {
    "source of only {C}": "sources of only {C}",
    "Plains": "Plains",
    "Locus": "Loci",
    "Elf": "Elves",
    "Ally": "Allies",
    "Equipment": "Equipment",
}
_PLACES = {
    "yours": "you control",
    "others": "you control, itself apart",
    "theirs": "your opponents control",
    "everyone's": "on the battlefield",
    "hand": "in your hand",
    "graveyard": "in your graveyard",
}
_NUMBERS = {
    "opponents": "the number of opponents",
    "turn": "your turn's number",
    "life": "your life total",
    "lowest life": "the lowest life total",
    "lands played": "the number of lands that you played this turn",
    "devotion": "your devotion to that colour",
    "power": "its power",
    "greatest power": "the greatest power among your creatures",
}


def listed(items: list[str], last: str = "or") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def _some(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def kinds_text(mask: int) -> str:
    """One mana: "{W} or {U}"."""
    mask &= ANY_TYPE
    if mask & ANY_COLOUR == ANY_COLOUR:
        return "one mana of any " + ("type" if mask == ANY_TYPE else "colour")
    return listed([f"{{{letter}}}" for letter in letters(mask)])


def mana_text(units: tuple[int, ...]) -> str:
    """Several mana: "{C}{C}", "2 mana, each {W} or {U}"."""
    if all((unit & ANY_TYPE).bit_count() == 1 for unit in units):
        return "".join(map(kinds_text, units))
    if len(units) == 1 or len(set(units)) > 1:
        return listed([kinds_text(unit) for unit in units], "and")
    return f"{len(units)} mana, each {kinds_text(units[0]).removeprefix('one mana ')}"


def _word(word: str) -> str:
    if word.startswith(NOT):
        return f"non-{_word(word[len(NOT) :])}"
    return _SPELT.get(word) or (
        word if word in _LOWER_CASE else "-".join(map(str.capitalize, word.split("-")))
    )


def description_text(of: Description | None, plural: bool = False) -> str:
    def phrase(words: tuple[str, ...]) -> str:
        ordered = sorted(words, key=lambda word: not word.endswith((SOURCE, COUNTERED, "defender")))
        *first, last = [_word(word) for word in ordered if word != CHOSEN_TYPE] or ["card"]
        plural_last = _PLURAL.get(last) or f"{last}s"
        return " ".join(("chosen-type",) * (CHOSEN_TYPE in words) + (*first, plural_last if plural else last))

    return listed([phrase(words) for words in (of.any_of if of else ((),))])


def _amount(number: int, of: Description | None, before: str = "") -> str:
    """Some cards, as in "an Island" or "2 other lands"."""
    text = before + description_text(of, number != 1)
    return f"{number} {text}" if number != 1 else f"{'an' if text[0] in 'aeiouAEIOU' else 'a'} {text}"


def _count_text(count: Count) -> str:
    if count.what in _PLACES:
        return f"the number of {_cards(count)}"
    if count.what == "counters":
        return f"the number of {count.name} counters on it"
    return _NUMBERS.get(count.what, count.name)


def _cards(count: Count) -> str:
    if count.what not in _PLACES:
        return count.name
    return f"{description_text(count.of, plural=True)} {_PLACES[count.what]}"


def need_text(need: Need) -> str:
    subject = need.subject
    if subject.what in ("unknown", "entered", "went first"):
        return need.words
    if subject.what not in _PLACES:
        bound = f"at least {need.least}" if need.most == NO_LIMIT else f"at most {need.most}"
        return f"{_count_text(subject)} is {bound}"
    other = "other " if subject.what == "others" else ""
    if need.most != NO_LIMIT:
        cards = f"at most {need.most} {other}{description_text(subject.of, need.most != 1)}"
    else:
        cards = ("" if need.least == 1 else "at least ") + _amount(need.least, subject.of, other)
    if subject.what in ("hand", "graveyard"):
        return f"you have {cards} {_PLACES[subject.what]}"
    return f"{'your opponents control' if subject.what == 'theirs' else 'you control'} {cards}"


def _palette_text(palette: Palette) -> str:
    if not palette.among:
        return " in your commander's colour identity"
    if palette.source == "colours":
        return f" among {_cards(palette.among)}"
    return f" that the {_cards(palette.among)} could produce"


def _output_text(ability: Ability) -> str:
    several = len(ability.makes) > 1 and ability.makes[0].bit_count() > 1
    text = mana_text(ability.makes)
    if ability.mix == "each":
        text = "one mana of each colour"
    elif several and ability.mix != "free":
        text = (
            f"{len(ability.makes)} mana of {'one colour' if ability.mix == 'same' else 'different colours'}"
        )
    if ability.palette and ability.palette.source == "chosen":
        text = f"{len(ability.makes) if several else 'one'} mana of the chosen colour"
    elif ability.palette:
        text += _palette_text(ability.palette)
    return text + (f", times {_count_text(ability.times)}" if ability.times else "")


def _price_text(pay: Cost, life: int, sacrifices: bool, *others: str) -> str:
    parts = [cost_text(pay), f"{life} life" if life else "", "sacrificing it" if sacrifices else "", *others]
    return f", for {listed([part for part in parts if part], 'and')}" if any(parts) else ""


def ability_text(ability: Ability) -> str:
    counters = f"{'that many' if ability.times else 'one'} of its {ability.removes} counters"
    other = f"“{ability.other_cost}”" if ability.other_cost else ""
    text = f"{'Taps for' if ability.taps else 'Makes'} {_output_text(ability)}"
    text += _price_text(ability.pay, ability.life, ability.sacrifices, ability.removes and counters, other)
    text += " (it is sacrificed with the last)" if ability.runs_out else ""
    if ability.needs:
        text += f", if {listed([need_text(need) for need in ability.needs], 'and')}"
    if ability.replaced_if:
        text += ", when the next line doesn't apply"
    if ability.only:
        spells = f"{description_text(ability.only)} spells" if ability.only.any_of else "abilities"
        text += f", for {spells} only"
    return f"{text}." + (f" {ability.drawback}." if ability.drawback else "")


def toll_text(toll: Toll) -> str:
    """What a permanent takes as it enters, as an order: "return a land to your hand"."""
    if toll.action == "pay":
        return f"pay {{{toll.number}}}"
    cards = _amount(toll.number, toll.of, "untapped " if toll.untapped else "")
    return f"{toll.action} {cards}{' to your hand' if toll.action == 'return' else ''}"


def _entry_text(entry: HowItEnters, is_land: bool) -> list[str]:
    lines = []
    if entry.life:
        lines.append(f"Enters tapped unless you pay {entry.life} life. The odds take it that you do.")
    elif entry.unless:
        lines.append(f"Enters tapped unless {', or '.join(map(need_text, entry.unless))}.")
    elif entry.tapped or is_land:
        lines.append(f"Enters {'' if entry.tapped else 'un'}tapped.")
    if entry.if_played:
        lines.append("A search that finds it doesn't have it enter tapped.")
    if entry.adds:
        lines.append(f"Adds {kinds_text(entry.adds)} as it enters.")
    if entry.chooses or entry.colours:
        among = "" if entry.colours in (0, ANY_COLOUR) else f": {kinds_text(entry.colours)}"
        lines.append(f"As it enters, you choose a {entry.chooses or 'colour'}{among}.")
    if entry.counters:
        lines.append(f"Enters with {_some(entry.counters, f'{entry.counter} counter')}.")
    if entry.toll:
        lines.append(f"As it enters, you {toll_text(entry.toll)}.")
    return lines


def fetch_text(fetch: Fetch) -> str:
    text = f"Finds {_amount(fetch.number, fetch.of)}"
    text += " that share a land type" if fetch.alike else ""
    text += ", tapped" if fetch.tapped else ""
    text += f" unless {need_text(fetch.untapped_if)}" if fetch.untapped_if else ""
    text += f", and {fetch.to_hand} more for your hand" if fetch.to_hand else ""
    other = f"“{fetch.other_cost}”" if fetch.other_cost else ""
    return f"{text}{_price_text(fetch.pay, fetch.life, fetch.sacrifices, other)}."


def _boost_text(boost: Boost) -> str:
    whose = f"{'The enchanted' if boost.enchanted else 'Each'} {description_text(boost.of)}"
    if boost.factor > 1:
        return f"{whose} gives {boost.factor} times its mana when you tap it."
    more = (
        "one mana of the chosen colour"
        if boost.chosen
        else mana_text(boost.adds) or "one mana of a type it made"
    )
    return f"{whose} also gives {more} when you tap it for {kinds_text(boost.when_making) or 'mana'}."


def reading_text(reading: Reading, is_land: bool) -> list[str]:
    """A sentence for each thing that a permanent does for mana. "~" stands for its name."""
    lines = [ability_text(ability) for ability in reading.abilities]
    lines += [fetch_text(reading.fetch)] if reading.fetch else []
    if reading.grants:
        types = [name for name, bit in BASIC_TYPE.items() if bit & reading.grants]
        lines.append(f"Makes your lands count as {listed(types, 'and')}.")
    lines += [
        f"Each {description_text(gift.to)} of yours: {ability_text(gift.ability)}" for gift in reading.gifts
    ]
    lines += [
        f"While it is in your graveyard, each {description_text(gift.to)}: {ability_text(gift.ability)}"
        for gift in reading.buried_gifts
    ]
    if reading.untapped:
        lines.append(f"Your {description_text(reading.untapped, plural=True)} enter untapped.")
    lines += ["Is sacrificed when you play another land."] if reading.fickle else []
    lines += map(_boost_text, reading.boosts)
    if not lines:
        return [*_entry_text(reading.entry, is_land), "Makes no mana."] if is_land else []
    return _entry_text(reading.entry, is_land) + lines


def _when_text(one: Yield) -> str:
    if one.when == "spare":
        limit = "" if one.last == NO_LIMIT else f", {_some(one.last, 'time')} in all"
        return f"For {{{one.price}}} left over at a turn's end{limit}"
    if one.when != "turn":
        spells = description_text(one.spell).removesuffix("card")
        event = "land that enters" if one.when == "landfall" else f"{spells} spell cast".strip()
        return f"For each {event}" if one.last == NO_LIMIT else f"For a turn's {_ORDINALS[one.first]} {event}"
    if one.last == NO_LIMIT:
        return "Each later turn" if one.first else "Each turn"
    return f"{_some(one.first, 'turn')} later" if one.first else "At once"


def yield_text(one: Yield) -> str:
    mana = "one mana of each colour" if one.each else mana_text(one.mana)
    gives = (
        mana + (_palette_text(one.palette) if one.palette else ""),
        _some(one.treasures, "Treasure") if one.treasures else "",
        _some(one.drops, "more land drop") if one.drops else "",
        fetch_text(one.search).replace("Finds", "finds").rstrip(".") if one.search else "",
        f"each land's mana {_some(one.echoes, 'more time')}" if one.echoes else "",
    )
    text = f"{_when_text(one)}: {listed([part for part in gives if part], 'and')}"
    if one.times:
        text += f", times {_count_text(one.times)}" + f" (at most {one.most})" * (one.most != NO_LIMIT)
        text += f", less {one.price}" if one.price else ""
    text += f", for sacrificing {_amount(1, one.sacrifices)}" if one.sacrifices else ""
    text += f", if {need_text(one.need)}" if one.need else ""
    return text + (f", for {description_text(one.only)} spells only." if one.only else ".")


def ramp_text(ramp: Ramp) -> list[str]:
    """A sentence for each thing that casting a spell does in the simulator."""
    start = "the turn it is cast" if ramp.ready else "the turn after it is cast"
    lines = (
        ramp.from_hand is not None and f"Is used from the hand, for {cost_text(ramp.from_hand) or '{0}'}.",
        ramp.pitch
        and f"Takes a {ramp.pitch} from your hand{', and keeps to its colours' * (ramp.pitch == 'spell')}.",
        ramp.sacrifices and f"Sacrifices {_some(ramp.sacrifices, 'land')}.",
        ramp.mana and f"Gives {mana_text(ramp.mana)} each turn, from {start}.",
        ramp.burst and f"Gives {mana_text(ramp.burst)} at once.",
        ramp.treasures and f"Counts as {_some(ramp.treasures, 'Treasure')}.",
        ramp.search and fetch_text(ramp.search),
        ramp.drops_each_turn and f"Gives {_some(ramp.drops_each_turn, 'more land drop')} each turn.",
        ramp.drops_now and f"Gives {_some(ramp.drops_now, 'more land drop')} that turn.",
        *map(yield_text, ramp.yields),
    )
    return [line for line in lines if line and isinstance(line, str)]
