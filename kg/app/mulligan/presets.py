"""Starting points for the mulligan calculator."""

from kg.odds.mulligan import Question

_ONE_MULLIGAN = Question(mulligans=1, draws=2, targets=4, support=8)

PRESETS = {
    "40 Limited": _ONE_MULLIGAN._replace(deck_size=40, lands=17, max_lands=5, targets=2, support=6),
    "60 aggro": _ONE_MULLIGAN._replace(lands=20, max_lands=3, targets=12, mode="target", draws=1),
    "60 midrange": _ONE_MULLIGAN,
    "60 control": _ONE_MULLIGAN._replace(lands=27, min_lands=3, max_lands=5, draws=3),
    "60 combo": _ONE_MULLIGAN._replace(lands=22, targets=8, mode="both", mulligans=2),
    "80 companion": _ONE_MULLIGAN._replace(deck_size=80, lands=32, max_lands=5),
    "Commander": _ONE_MULLIGAN._replace(
        deck_size=99, lands=37, min_lands=3, max_lands=5, targets=10, support=10, free=True
    ),
}
DEFAULT = PRESETS["60 midrange"]
