from kg.app.shell.jobs import Job
from kg.jobs import Work, sliced_job
from kg.stats import Estimate
from tests.app.driver import Player


@sliced_job
def widened(chance: Estimate, by: float = 0.25) -> Work[Estimate]:
    yield 0.5
    return Estimate(chance.mean, chance.low - by, chance.high + by)


def chance_of_one(request):
    return {"chance": 1 / request["sides"]}


def answer(*question):
    player = Player().open("#settings")
    job = Job(player.app)
    player.act(lambda: job.ask(*question))
    return job.result


def test_a_job_takes_and_gives_typed_values():
    assert answer(widened.given(Estimate(0.5, 0.5, 0.5))).margin == 0.25


def test_a_function_named_by_a_string_takes_and_gives_json():
    assert answer(f"{__name__}:chance_of_one", {"sides": 4}) == {"chance": 0.25}
