"""Keywords and keyword actions that stand for other text, and words that stand for nothing."""

import re

from kg.oracle.grammar import reads
from kg.oracle.tokens import Tokens, has_reminder
from kg.oracle.tree import Action, Keyword, Statement

# Labels before a dash that have rules of their own. Any other is an ability word or a flavour word (207.2).
_RULED = frozenset(
    {
        "boast",
        "companion",
        "exhaust",
        "forecast",
        "max speed",
        "power-up",
        "prize",
        "solved",
        "to solve",
        "visit",
    }
    | {
        "i",
        "ii",
        "iii",
        "iv",
        "v",
        "vi",
        "tiered",
        "khans",
        "dragons",
        "abzan",
        "jeskai",
        "mardu",
        "sultai",
        "temur",
    }
)
_ABILITY_WORDS = """adamant, addendum, alliance, battalion, bloodrush, celebration, channel, chroma, cohort,
    constellation, converge, corrupted, council's dilemma, coven, delirium, descend 4, descend 8, disappear,
    domain, eerie, eminence, enrage, fateful hour, fathomless descent, ferocious, flurry, formidable,
    grandeur, hellbent, heroic, imprint, infusion, inspired, join forces, kinship, landfall, lieutenant,
    magecraft, metalcraft, morbid, opus, pack tactics, paradox, parley, radiance, raid, rally, renew,
    repartee, revolt, secret council, spell mastery, strive, survival, sweep, tempting offer, threshold,
    undergrowth, valiant, vivid, void, will of the council"""
_KNOWN_LABELS = frozenset(word.strip() for word in _ABILITY_WORDS.split(","))
_SMALL_WORDS = frozenset(
    {"of", "the", "a", "an", "to", "in", "and", "for", "on", "from", "with", "'s", "!", "?", ",", "."}
)


def unlabelled(tokens: Tokens, line: str = "") -> Tokens:
    """A line without its ability word or flavour word.

    A flavour word is known by its capitals. One word with a reminder may be a keyword that is new to us, so
    it stays.
    """
    if "—" not in tokens.words[1:9]:
        return tokens
    dash = tokens.words.index("—")
    label = tokens.text(0, dash)
    if label.lower() not in _KNOWN_LABELS:
        titled = all(word[0].isupper() or word in _SMALL_WORDS for word in tokens.written[:dash])
        ruled = (
            label.lower() in _RULED
            or tokens.words[0] in _RULED
            or f"{label} — " not in line.replace("’", "'")
        )
        if ruled or not titled or (dash == 1 and has_reminder(line)):
            return tokens
    return Tokens(tokens.words[dash + 1 :], tokens.written[dash + 1 :])


class DefinedKeyword(Keyword):
    """A keyword, and the lines of text that it stands for."""

    name: str
    text: str
    for_grammar = ("name",)


class DefinedAction(Action):
    """A keyword action, and the sentences that it stands for."""

    name: str
    text: str
    for_grammar = ("name",)


class DefinedStatement(Statement):
    """A clause, and the sentences that it stands for."""

    name: str
    text: str
    for_grammar = ("name",)


def define(kind: type[DefinedKeyword | DefinedAction | DefinedStatement], phrase: str, text: str) -> None:
    """Say what a keyword stands for. Each slot, such as `{n@:Count}`, puts what it matched at `{n}` in
    `text`."""

    def build(matched: str, **slots: str) -> DefinedKeyword | DefinedAction | DefinedStatement:
        return kind(name=matched, text=re.sub(r"\{([a-z]+)\}", lambda slot: slots[slot[1]], text))

    reads(phrase, rule=kind)(build)
