"""Reads mana abilities and land searches. A line is understood whole, or not at all."""

from typing import NamedTuple

from kg.cards.reading.conditions import read_count, read_needs
from kg.cards.reading.text import STAGE, mentions, number, pattern, sentences, whole
from kg.cards.reading.words import CHOSEN_TYPE, read_description
from kg.mana.colours import ANY_COLOUR, ANY_TYPE, mask_of
from kg.mana.cost import Cost, UnknownCostError, parse_cost
from kg.mana.description import Description, described
from kg.mana.reading import Ability, Count, Fetch, Need, Palette

MOST_MANA = 20  # the most that one fixed ability may make
LAND_WORDS = frozenset(
    {"land", "plains", "island", "swamp", "mountain", "forest", "gate", "desert", "town", "cave"}
)
_RUN = r"(?:\{[WUBRGC]\})+"
_NO_SPELL = Description(())
_HARMLESS = (
    r"(?:If|When) (?:that|this) mana is spent|When you (?:spend this mana|next cast)|If you spend this mana"
    r"|You gain \w+ life|Each opponent gains|You get a poison|Draw a card|Scry \d|Activate only as an instant"
    r"|Put an? (?!depletion)\S+ counter on ~|Remove a time counter|Until end of turn, you don't lose"
    r"|Activate only (?:during your turn|as a sorcery)$|You may choose new targets|~ deals \d damage"
    r" to each opp"
)
_DRAWBACK = (
    r"~ doesn't untap during your next|Put a depletion counter on ~"
    r"|An opponent gains control of ~|During your next untap step, as you untap"
)


class Price(NamedTuple):
    """The cost of an activated ability."""

    pay: Cost = Cost()
    taps: bool = False
    life: int = 0
    sacrifices: bool = False
    removes: str = ""
    other: str = ""


def read_price(text: str) -> Price:
    """Read what comes before an ability's colon. A part that the table can't settle is kept in `other`."""
    price = Price()
    for part in text.split(", "):
        if part == "{T}":
            price = price._replace(taps=True)
        elif part in ("Sacrifice ~", "Exile ~"):
            price = price._replace(sacrifices=True)
        elif life := whole(r"Pay (\d\d?) life", part):
            price = price._replace(life=int(life[1]))
        elif counter := whole(r"Remove (?:an?|X|any number of) (\S+) counters? from ~", part):
            price = price._replace(removes=counter[1])
        elif (mana := _mana_cost(part)) is not None:
            price = price._replace(pay=mana)
        else:
            price = price._replace(other=f"{price.other}, {part}" if price.other else part)
    return price


def _mana_cost(text: str) -> Cost | None:
    try:
        cost = parse_cost(text)
    except UnknownCostError:
        return None
    return None if cost.xs or cost.twobrid or cost.phyrexian or cost.mana_value > MOST_MANA else cost


def read_ability(line: str) -> tuple[Ability, ...] | None:
    """Read "{T}: Add …" and its riders. A choice that no mask can hold gives several abilities."""
    if stage := whole(STAGE, line):
        return _staged(stage[4], stage[1], stage[3], int(stage[2] or 0))
    cost, colon, effect = line.partition(": ")
    if not colon or mentions(r'^[+−-]?\d+$|"|\.', cost):
        return None
    if (each := whole(r"(.*Sacrifice) X (\w+)s", cost)) and "Add X mana" in effect:
        return _for_each_sacrificed(each[1], each[2], effect)
    price = read_price(cost)
    effect = pattern(r"^Choose a color of a (.+?)\. Add one mana of that color").sub(
        r"Add one mana of any color among \1", effect
    )
    first, *riders = sentences(effect.removeprefix("Choose a color. ")) or [""]
    if riders and whole(r"Exile target [\w ]+ card from a graveyard", first):
        price, first, riders = price._replace(other=first), riders[0], riders[1:]
    outputs = read_output(first)
    if outputs is None:
        return None
    paid = {"pay": price.pay, "taps": price.taps, "life": price.life, "sacrifices": price.sacrifices}
    abilities: tuple[Ability, ...] | None = tuple(
        output._replace(removes=price.removes, other_cost=price.other, **paid)  # type: ignore[arg-type]
        for output in outputs
    )
    for rider in riders:
        abilities = abilities and _with_rider(abilities, rider)
    if abilities and any(ability.times == Count("counters") for ability in abilities):
        if not price.removes:
            return None
        return tuple(ability._replace(times=Count("counters", name=price.removes)) for ability in abilities)
    return abilities


def _for_each_sacrificed(cost: str, kind: str, effect: str) -> tuple[Ability, ...] | None:
    """Read "Sacrifice X Goats: Add X mana" as an offer to sacrifice every Goat."""
    abilities = read_ability(f"{cost} each {kind}: {effect.replace('Add X', 'Add one')}")
    times = Count("yours", described(kind.lower()))
    return abilities and tuple(ability._replace(times=times) for ability in abilities)


def _staged(line: str, stage: str, counter: str | None, least: int) -> tuple[Ability, ...] | None:
    """An ability that a leveller, a Class or a station has only from some stage on."""
    need = Need(Count("unknown", name=stage), words=f"it has reached “{stage}”")
    if counter:
        need = Need(
            Count("counters", name=counter), least, words=f"it has {least} or more {counter} counters"
        )
    abilities = None if whole(STAGE, line) else read_ability(line)
    return abilities and tuple(ability._replace(needs=(need, *ability.needs)) for ability in abilities)


def read_output(sentence: str) -> tuple[Ability, ...] | None:
    """Read "Add {G} for each creature you control", as abilities with no cost filled in."""
    if each := whole(r"For each color among (.+), add one mana of that color", sentence):
        among = read_count(each[1])
        return (Ability((ANY_COLOUR,), "each", Palette("colours", among)),) if among else None
    sentence = pattern(r"^Target player adds ").sub("Add ", sentence)
    if not mentions(r"^[Aa]dd ", sentence):
        return None
    phrase, times = sentence[4:], None
    counted = (
        whole(r"(.+) for each (.+)", phrase)
        or whole(r"X (.+), where X is (.+)", phrase)
        or whole(r"an amount of (.+) equal to (.+)", phrase)
    )
    if counted:
        if not (times := read_count(counted[2])):
            return None
        phrase = "one " + counted[1] if counted[1].startswith("mana") else counted[1]
    elif phrase.startswith("X mana"):
        phrase, times = "one" + phrase[1:], Count("counters")
    outputs = _symbols(phrase) or _in_words(phrase)
    if not outputs or any(len(output.makes) > MOST_MANA for output in outputs):
        return None
    return tuple(output._replace(times=times) for output in outputs)


def _symbols(phrase: str) -> tuple[Ability, ...] | None:
    if several := whole(r"(\w+) \{([WUBRGC])\}", phrase):
        amount = number(several[1])
        return (Ability((mask_of(several[2]),) * amount),) if amount else None
    if chosen := whole(r"\{([WUBRGC])\} or one mana of the chosen color", phrase):
        return Ability((mask_of(chosen[1]),)), Ability((ANY_COLOUR,), palette=Palette("chosen"))
    if not whole(rf"{_RUN}(?:(?:,? or |, ){_RUN})*", phrase):
        return None
    runs = [pattern(r"\w").findall(run) for run in pattern(_RUN).findall(phrase)]
    kinds = mask_of("".join(letter for run in runs for letter in run))
    if all(len(run) == 1 for run in runs):
        return (Ability((kinds,)),)
    if (
        len({"".join(sorted(run)) for run in runs if len(run) == 2}) == len(runs) == 3
        and kinds.bit_count() == 2
    ):
        return (Ability((kinds, kinds)),)
    return tuple(Ability(tuple(mask_of(letter) for letter in run)) for run in runs)


def _in_words(phrase: str) -> tuple[Ability, ...] | None:
    found = whole(r"(\w+) mana (.+)", phrase)
    if not found or not (amount := number(found[1])):
        return None
    ability = _of_kinds(found[2])
    return (ability._replace(makes=ability.makes * amount),) if ability else None


def _of_kinds(phrase: str) -> Ability | None:
    """One mana "of any color …", with how several of them may be mixed."""
    any_colour = Ability((ANY_COLOUR,), "same")
    if phrase in ("of any color", "of any one color", "of that color"):
        return any_colour
    if phrase == "of different colors":
        return Ability((ANY_COLOUR,), "different")
    if mixed := whole(r"in any combination of (colors|(?:\{[WUBRG]\},? ?(?:and/or )?)+)", phrase):
        return Ability((mask_of("".join(pattern(r"[WUBRG]").findall(mixed[1]))) or ANY_COLOUR,))
    if phrase == "of any color in your commander's color identity":
        return any_colour._replace(palette=Palette("identity"))
    if phrase == "of any color that shares a color with a permanent a player controls":
        return any_colour._replace(palette=Palette("colours", Count("everyone's", described("permanent"))))
    if phrase == "of the chosen color":
        return any_colour._replace(palette=Palette("chosen"))
    if phrase == "of either of the circled colors":
        return any_colour._replace(
            palette=Palette("colours", Count("unknown", name="the two that were circled"))
        )
    if whole(r"of any of the exiled card(?:'s|s') colors", phrase):
        return any_colour._replace(
            palette=Palette("colours", Count("unknown", name="the cards that it exiled"))
        )
    if could := whole(r"of any (color|type) that an? (.+) could produce", phrase):
        among = read_count(could[2])
        kinds = ANY_TYPE if could[1] == "type" else ANY_COLOUR
        return Ability((kinds,), "same", Palette("could produce", among)) if among else None
    if (colours := whole(r"of any color among (.+)", phrase)) and (among := read_count(colours[1])):
        return any_colour._replace(palette=Palette("colours", among))
    return None


def _with_rider(abilities: tuple[Ability, ...], rider: str) -> tuple[Ability, ...] | None:
    """Apply one sentence that follows "Add …"."""
    if pattern(_HARMLESS).match(rider):
        return abilities
    if whole(r"If there are no \w+ counters on ~, sacrifice it", rider):
        return tuple(ability._replace(runs_out=True) for ability in abilities)
    if pattern(_DRAWBACK).match(rider):
        return tuple(ability._replace(drawback=rider) for ability in abilities)
    if pain := whole(
        r"(?:~ deals (\d) damage to you(?: if you don't control an? \w+)?|You lose (\d) life)",
        rider,
    ):
        return tuple(ability._replace(life=ability.life + int(pain[1] or pain[2])) for ability in abilities)
    if rider == "Spend this mana only to cast kicked spells":
        kicked = Need(Count("unknown", name="kicking"), words="the spell is kicked")
        return tuple(ability._replace(needs=(kicked,)) for ability in abilities)
    if rider == "If you don't have the city's blessing, you lose 1 life":  # 702.131b
        blessed = (Need(Count("yours", described("permanent")), 10, words="you control ten permanents"),)
        return abilities[0]._replace(life=1, replaced_if=blessed), abilities[0]._replace(needs=blessed)
    if only := _restriction(rider):
        return tuple(ability._replace(only=only) for ability in abilities)
    if gate := whole(r"Activate only if (.+)", rider):
        ways = [read_needs(way) for way in gate[1].split(" or if ")]
        if None in ways:
            return None
        return tuple(ability._replace(needs=needs) for needs in ways if needs for ability in abilities)
    if instead := whole(r"If (.+), (?:instead (add .+)|(add .+) instead)", rider):
        return _replaced(abilities[0], read_needs(instead[1]), instead[2] or instead[3])
    return None


def _replaced(base: Ability, needs: tuple[Need, ...] | None, output: str) -> tuple[Ability, ...] | None:
    if (more := whole(r"add (\w+) mana of that (?:type|color)", output)) and (amount := number(more[1])):
        others: tuple[Ability, ...] | None = (base._replace(makes=base.makes * min(amount, MOST_MANA)),)
    else:
        others = read_output(output)
    if not needs or not others:
        return None
    better = (base._replace(makes=new.makes, mix=new.mix, palette=new.palette, needs=needs) for new in others)
    return (base._replace(replaced_if=needs), *better)


def _restriction(rider: str) -> Description | None:
    if whole(r"This mana can't be spent to cast (?:a )?nonartifact spells?", rider):
        return described("artifact")
    if rider == "Spend this mana only to cast your commander":
        return described("commander")
    if whole(r"Spend this mana only to activate (?:an )?abilit[^,]*", rider):
        return _NO_SPELL
    found = whole(
        r"Spend this mana only to cast (.+?)"
        r"(?:,? (?:or|and) (?:to )?activate .*|, and that spell can't be countered)?",
        rider,
    )
    if not found:
        return None
    phrase = pattern(r"spells? (?:with|that has) (devoid|freerunning)").sub(r"\1", found[1])
    return read_description(pattern(r"spells? of the chosen type").sub(CHOSEN_TYPE, phrase))


def read_search(effect: str) -> Fetch | None:
    """Read "search your library for a basic land card, put it onto the battlefield tapped, then shuffle"."""
    effect = pattern(r"^Target player searches their (.+), puts (.+), then shuffles").sub(
        r"Search your \1, put \2, then shuffle", effect
    )
    found = whole(
        r"(?:[Yy]ou may )?[Ss]earch your library for (?:up to )?(?P<n>\w+) (?P<what>.+?)"
        r"(?P<alike> that share a land type)?"
        r"(?:, reveal (?:those cards|them))?(?:,| and|, and) put "
        r"(?:it|them|that card|those cards|(?P<one>one)) onto"
        r" the battlefield(?P<tapped> tapped)?(?: and the other into your hand)?, then shuffle"
        r"(?: and you gain \d life)?\.?(?P<rest>.*)",
        effect,
    )
    if not found or not (of := read_description(found["what"])) or not (amount := number(found["n"])):
        return None
    if not all(LAND_WORDS.intersection(words) for words in of.any_of):
        return None
    amount += mentions(r" card and an? ", found["what"])
    fetch = Fetch(of, bool(found["tapped"]), *((1, amount - 1) if found["one"] else (amount, 0)))
    fetch = fetch._replace(alike=bool(found["alike"]))
    if untap := whole(r" (?:Then if|If) (.+), untap that land\.", found["rest"]):
        needs = read_needs(untap[1])
        return fetch._replace(untapped_if=needs[0]) if needs else None
    if behold := whole(r" You may behold (an? \w+)\. If you do, untap that land\.", found["rest"]):
        held = Count("unknown", name=f"beholding {behold[1]}")
        return fetch._replace(untapped_if=Need(held, words=f"you behold {behold[1]}"))
    return None if mentions(r"[Uu]ntap|instead|[Aa]dd ", found["rest"]) else fetch


def read_fetch(line: str) -> Fetch | None:
    """Read an activated land search, or that of a land that sacrifices itself as it enters."""
    if at_once := whole(r"When ~ enters, sacrifice it\. When you do, (.+)", line):
        fetch = read_search(at_once[1])
        return fetch and fetch._replace(sacrifices=True)
    cost, _, effect = line.partition(": ")
    if mentions(r'["—]', cost) or not (fetch := read_search(effect)):
        return None
    price = read_price(cost)
    other = price.other or (f"Remove a {price.removes} counter" if price.removes else "")
    return fetch._replace(pay=price.pay, life=price.life, sacrifices=price.sacrifices, other_cost=other)
