import re

import pytest

from kg.views.parts.charts import Series, line_chart, plain
from kg.views.parts.figures import percent
from tests.app.driver import Player

WHOLE = "{:.0f}".format


@pytest.mark.parametrize(
    ("highest", "show", "labels"),
    [
        (0, WHOLE, "0 1"),
        (1.7, WHOLE, "0 1 2"),
        (9, WHOLE, "0 5 10"),
        (90, WHOLE, "0 25 50 75 100"),
        (9, plain, "0 2.5 5 7.5 10"),
        (1, lambda share: percent(share, 0), "0% 25% 50% 75% 100%"),
        (0.09, lambda share: percent(share, 0), "0% 5% 10%"),
        (0.001, lambda share: percent(share, 0), "0% 1%"),
    ],
)
def test_an_axis_has_only_labels_that_need_no_rounding(highest, show, labels):
    chart = line_chart(Player().app, "Title", "Game", ["1"], [Series("Each game", [highest])], show)
    assert re.findall(r'class="tick"[^>]*>([^<]*)', str(chart)) == labels.split()
