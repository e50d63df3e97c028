import json
from pathlib import Path

import pytest

from kg.app.draft.adviser import Adviser
from kg.app.draft.events import Events
from kg.draft import lands
from kg.draft.advice import rank_pack
from kg.draft.guide import guide_for
from kg.draft.pod import Pod, without
from kg.views.draft.advice import advice_panel
from tests.app.driver import Document, File, Player

FIXTURE = Path(__file__).parents[2] / "fixtures" / "draft-1.json"
RATINGS = [File("card-ratings.csv", "Name,GIH WR\nOpt,52%\nShock,58%\nGiant Growth,\n")]


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(lands, "GAMES", 50)


def part(player):
    return player.app.screen.part


def take(player, *names):
    for name in names:
        player.tap(name, within="pack")
    return player.tap("Take ", within="choice")


def test_a_pick_passes_the_pack_and_a_reload_resumes_the_draft():
    player = Player().open("#draft?draft=5")
    assert "wheels ~" in player.text
    assert {"common", "uncommon"} <= {
        one.attributes.get("aria-label") for one in Document(player.html).elements
    }
    assert "Bots are not people" in player.text
    first = part(player).offer.offered[3]
    again = take(player, first).reloaded()
    assert "Pack 1, pick 2" in again.text
    assert part(again).event.pool == (first,)
    second = part(again).offer.offered[0]
    assert part(take(again, second)).pod == part(take(player, second)).pod


def test_a_second_tap_takes_the_card_and_a_stale_third_does_nothing():
    player = Player().open("#draft?draft=5")
    card = player.find(part(player).offer.offered[0], "data-do", within="pack")
    for _ in range(4):
        player.fire(card, "do")
    assert "Pack 1, pick 2" in player.text
    assert part(player.tap("Take back")).pod == Pod.new(5)


def test_without_advice_the_pack_shows_no_figures():
    text = Player().open("#draft").fill("Advice while drafting", False).tap("Draft Three packs").text
    assert "Pack 1, pick 1" in text
    assert not any(word in text for word in ("Clear pick", "Close call", "wheels", "best"))


def test_pick_two_takes_two_cards_at_a_time():
    player = Player().open("#draft?two=5")
    names = part(player).offer.offered[:2]
    assert part(take(player, *names)).event.pool == names
    assert len(part(player).offer.offered) == 12


def test_a_finished_draft_has_a_deck_a_review_and_seven_opponents():
    player = Player().open("#draft?draft=5")
    worst = rank_pack(guide_for("fra"), part(player).offer.offered, []).cards[-1]
    take(player, worst.name).tap("Pick the rest for me")
    assert "40 cards" in player.text
    assert "Split by simulation" in player.text
    assert "We agree with 0 of your 1 pick " in player.open(player.host.fragment + "&tab=review").text
    assert f"Pack 1, pick 1 −{worst.behind * 100:.1f}" in player.text.replace("1−", "1 −")
    assert len(part(player).opponents) == 7
    assert player.tap("Opponents").tap("Play Bot 7").app.route == "duel"


def test_a_sealed_deck_is_edited_kept_exported_and_dealt():
    player = Player().open("#draft?sealed=7")
    cut = next(name for name in part(player).picked if not part(player).guide.facts[name].is_land)
    assert "39 cards" in player.tap(cut, within="deck").reloaded().text
    player.fire(player.find("Play a bot", "data-do"), "do")
    assert "at least 40 cards" in player.text
    assert "Your own split" in player.tap("More: Forest").text
    player.tap("Copy for Arena")
    main, rest = player.host.clipboard.split("Sideboard")
    assert "Forest" in main
    assert cut in rest
    assert player.tap("Goldfish").app.route == "table"
    assert "FRA Sealed" in player.open("#decks").text


def test_an_offer_to_undo_follows_to_another_screen_only_from_the_tap_that_went_there():
    player = Player().open("#draft?draft=5").tap("Pick the rest for me")
    draft = player.host.fragment
    assert "rest of your picks" in player.text
    assert "rest of your picks" not in player.tap("Opponents").tap("Play Bot 7").text
    assert "put away" in player.open(draft).tap("Opponents").tap("Play Bot 7").text
    assert "put away" not in player.open("#decks").text


def test_another_set_is_drafted_to_a_game_and_a_returning_pack_shows_what_went():
    player = Player().open("#draft").fill("Set", "ECL").tap("Pick-Two Four seats")
    first = part(player).offer.offered
    for _ in range(4):
        assert "Taken since" not in player.text
        take(player, *(name.partition(" //")[0] for name in part(player).offer.offered[:2]))
    gone = without(first, [*first[:2], *part(player).offer.offered])
    assert len(gone) == 6
    assert all(name.partition(" //")[0] in player.text.partition("Taken since")[2] for name in gone)
    player = player.reloaded().tap("Pick the rest for me")
    assert all(words in player.text for words in ("ECL Pick-Two", "40 cards", "our bots' ECL games"))
    assert player.tap("Play a bot").app.route == "duel"


def test_a_deleted_pool_comes_back_with_undo():
    player = Player().open("#draft?sealed=7").tap("All drafts").tap("Delete this FRA Sealed")
    assert "None yet" in player.text
    assert "84 cards" in player.tap("Undo").text


@pytest.mark.parametrize(
    ("link", "cause"),
    [("id=gone", "isn't on this device"), ("sealed=-1", "A seed is"), ("draft=1&set=xyz", "no set XYZ")],
)
def test_a_bad_link_says_what_is_wrong(link, cause):
    assert cause in Player().open(f"#draft?{link}").text


def test_a_set_with_only_pick_two_ratings_is_ranked_by_those_and_says_so():
    player = Player().open("#draft").fill("Set code", "om1")
    adviser, pack = player.app.service(Adviser), ["Opt", "Shock", "Giant Growth", "Unknown card 123"]
    player.act(lambda: adviser.learn("OM1", pack))

    def panel():
        return str(advice_panel(player.app, adviser.guide("OM1"), pack, [], []))

    assert "estimated from the cards" in panel()
    player.fire(player.find("Pick-Two", "aria-pressed"), "do").fill("Import a ratings file", RATINGS)
    for words in ("Clear pick", "your 17Lands file (Pick-Two)", "17L 58.0%", ">unknown<"):
        assert words in panel()
    assert "2 cards, 1 with no data" in player.reloaded().text


def test_another_sets_file_is_not_taken_for_fra():
    player = Player().open("#draft").fill("Import a ratings file", RATINGS)
    assert "aren't from FRA" in player.text
    assert player.app.service(Adviser).files == []


def test_any_sets_pool_opens_in_the_builder_with_its_unknown_cards_named():
    player = Player().open("#draft")
    names = ["Opt"] * 12 + ["Shock"] * 12 + ["Unknown card 123"]
    player.act(lambda: player.app.service(Events).open_pool("XYZ Sealed", "xyz", names, "a key"))
    assert part(player).colours == "UR"
    assert "left out of suggestions: Unknown card 123" in player.text
    player.fire(player.find("Play a bot", "data-do"), "do")
    assert "Opening hand" in player.text


def test_drafts_pools_and_ratings_stored_by_the_first_release_still_open():
    player = Player()
    player.host.shelf.update(json.loads(FIXTURE.read_text()))
    text = player.open("#draft").text
    assert all(words in text for words in ("84 cards", "XYZ Premier Draft"))
    player.tap("Resume at pack 1, pick 2")
    assert "Pack 1, pick 3" in take(player, part(player).offer.offered[0]).text
