"""How the device was recorded. Run it with the first release, its tests included, on PYTHONPATH."""

import json
import lzma
from base64 import b64encode
from pathlib import Path
from random import Random

from boards import seen_by_the_player
from kg.app.card.sheet import CardSheet
from tests.arena.page import ArenaPlayer

from kg.app.decks.store import DeckStore
from kg.app.duel.starting import play_bot
from kg.app.review.store import Reviews
from kg.app.table.screen import TableScreen
from kg.bot.heuristic import choose
from kg.bot.positions import game_at
from kg.cli.pool import open_pool
from kg.draft.sealed import sealed_deck
from kg.review import judging
from tests.app.draft.test_draft_screen import RATINGS, part, take
from tests.arena import script
from tests.arena.engine_log import EngineLog
from tests.decklists import deck_of
from tests.duel.random_games import random_deck

judging.AFTERWARDS = 16
pool, player, rng = open_pool("snapshot"), ArenaPlayer(), Random(1)
app = player.app
for setting, value in {"bot_pace": "instant", "win_chance": False, "theme": "dark"}.items():
    app.set_setting(setting, value)

decks = app.service(DeckStore)
bolts = decks.add(deck_of(pool, "20 Mountain; 20 Lightning Bolt", name="Bolts"))
decks.save(bolts, deck_of(pool, "18 Mountain; 2 Rivendell; 20 Lightning Bolt", name="Bolts"))
bears = decks.add(deck_of(pool, "17 Forest; 23 Grizzly Bears", name="Bears"))
player.act(lambda: app.show(CardSheet(app, pool.find("Rivendell"), None)))
player.tap("Correct it").tap("Untapped").tap("red").tap("Save").act(lambda: app.show(None))
player.open("#two").fill("Player 1", "Ann").fill("Player 2", "Bo").tap("Ann").tap("Start")
player.tap("I’m Ann").tap("Keep").tap("I’m Bo").tap("Keep").tap("I’m Ann").tap("End turn")
player.open(f"#table?deck={bears}").tap("Keep").tap("Forest", within="hand").tap("Next turn")
table = app.service(TableScreen).view.me

player.open("#draft").fill("Set code", "om1")
player.fire(player.find("Pick-Two", "aria-pressed"), "do").fill("Import a ratings file", RATINGS)
player.open("#draft?draft=5")
for _ in range(3):
    take(player, part(player).offer.offered[1])
pages = {player.host.fragment: [*part(player).event.pool, *part(player).offer.offered]}
player.open("#draft?sealed=7")
pages[player.host.fragment] = sorted(part(player).picked)
pages["#decks"] = ["Bolts", "Bears"]
pages["#table"] = [piece.card.name for piece in (*table.hand, *table.battlefield)]
pages["#two"] = ["Bo"]

player.open("#arena").load(script.pack("d1", 1, 1, [106225, 106226]), script.pick("d1", 1, 1, 106225))
for number, code in enumerate(["fra", "fra", "ecl", "ecl"]):
    dealt = [random_deck(rng, code) for _ in range(2)]
    log = str(EngineLog(dealt, number, f"PremierDraft_{code.upper()}_20260929"))
    player.open("#arena").load(log.replace('"m1"', f'"match{number}"'))


def play(until):
    screen = app.screen
    while not screen.duel.game.over and not until(screen.duel.game):
        player.act(lambda: screen._move([choose(screen.duel.game)]))


player.act(lambda: play_bot(app, sealed_deck(1), sealed_deck(2)))
play(lambda game: False)
player.open(f"#review?game={app.screen.duel.terms.id}&at=12").tap("Play on from here")
play(lambda game: False)
player.act(lambda: play_bot(app, sealed_deck(3), sealed_deck(4)))
play(lambda game: game.turn > 6 and game.decision.kind == "target")

reviews = app.service(Reviews)
device = {
    "shelf": player.host.shelf,
    "bulk": {key: b64encode(data).decode() for key, data in player.host.bulk.items()},
    "pages": pages,
    "duel": seen_by_the_player(app.screen.duel.game),
    "reviews": {
        kept.review.id: [
            [seen_by_the_player(game_at(one.position)), one.taken]
            for one in reviews.decisions(kept.review.id)
        ]
        for kept in reviews.all()
    },
}
path = Path(__file__).parents[2] / "fixtures" / "device-1.json.xz"
path.write_bytes(lzma.compress(json.dumps(device).encode()))
print({key: len(text) for key, text in player.host.shelf.items()}, list(player.host.bulk), reviews.failures)
print([(kept.review.source, kept.decisions, kept.is_judged) for kept in reviews.all()], device["duel"])
