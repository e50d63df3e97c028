"""The creatures that crew Vehicles and saddle Mounts."""

from kg.oracle.grammar import reads
from kg.oracle.phrases.statics.continuous import StaticSentence
from kg.oracle.phrases.triggers import Deed
from kg.oracle.tree import Objects, Qualifier


@reads(
    "~ [saddles mounts and <saddles>] crews vehicles "
    "(as though its power were {more} greater|using its toughness rather than its power <by_toughness>)."
)
class CrewsHarder(StaticSentence):
    saddles: bool = False
    more: int = 0
    by_toughness: bool = False


@reads("that (crewed <keyword=crew>|saddled <keyword=saddle>) {what:Pronoun} this turn")
class ThatCrewed(Qualifier):
    keyword: str
    what: Objects


reads("(crews <kind=crew>|saddles <kind=saddle>) {to:Some} <event=crew>")(Deed)
