import json

from kg.bot.positions import game_at
from kg.bot.recording import Recording, reopen
from tests.duel.released.transcript import recorded_games


def test_any_decision_opens_by_its_answers_and_also_from_its_state():
    for record in recorded_games()[2::60]:
        position = record["position"]
        recording = Recording.of(position | {"history": []})
        for at, index in enumerate(position["history"]):
            recording.choose(index)
            game = recording.game
            if game.turn > 1 and (at % 9 == 0 or game.over):
                stored, mark = json.loads(json.dumps([recording.stored(position), recording.bookmark()]))
                assert reopen(stored, mark) == (position | {"history": game.history}, True, True)
                resumed, from_start, at_bookmark = reopen(stored | {"answers": []}, mark)
                assert (from_start, at_bookmark) == (False, True)
                again = game_at(resumed, log=True)
                assert (again.view(0), again.lines(0)) == (game.view(0), game.lines(0))
