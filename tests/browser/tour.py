"""Every screen and sheet, drawn by the app in CPython and laid out by Chromium with the site's stylesheet.

No Python starts in the page, so a stop takes a few milliseconds. `python -m bench.screenshots` shows them.
"""

import json
import tempfile
from base64 import b64encode
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from kg.app.decks.store import DeckStore
from kg.app.review import chance
from kg.app.table.screen import TableScreen
from kg.bot.positions import opening
from kg.decks.samples.catalogue import SAMPLES
from kg.draft import lands
from kg.duel import control, places
from kg.duel.state import USUAL
from kg.review import judging
from kg.table.game import Game
from kg.table.opening import at_position
from kg.table.pieces import Piece, Seat
from kg.table.proposals.tokens import custom_token
from tests.app.arena import page as arena_page
from tests.app.arena.page import ArenaPlayer
from tests.app.arena.test_screen import NAMES_FILE, played
from tests.app.driver import Document, Player
from tests.app.duel.sparring import DECK, dealt, seated
from tests.app.duel.test_any_deck import begun
from tests.app.shell.test_backups import backup_of, importing
from tests.browser.harness import Host, open_page
from tests.duel.lowering.text_board import text_board
from tests.duel.test_control import say
from tests.serving import running
from tooling.packages import pinned_npm, unpacked
from tooling.site import static_files

SIZES = {
    "small": (375, 667),
    "phone": (390, 844),
    "sideways": (844, 390),
    "tablet": (820, 1180),
    "desktop": (1440, 900),
}
# Android's, and the widest that a system falls back on.
FONTS = {"usual": "Roboto", "wide": "'DejaVu Sans', Verdana, sans-serif"}
ROBOTO = pinned_npm(
    "@fontsource-variable/roboto@5.3.1", "10690e8480dba12f4b8c5380d47388b0e5757937cd1c4aad23c76742c15a08b7"
)
_ROBOTO = "@font-face { font-family: Roboto; font-weight: 100 900; src: url(data:font/woff2;base64,%s) }"
_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Tour</title>
<link rel="icon" href="data:,"><link rel="stylesheet" href="static/app.css"><body><div id="app"></div>"""
_SHOW = """async (html) => {
  document.getElementById("app").innerHTML = html;
  document.getElementById("sheet")?.showModal();
  document.activeElement.blur();
  await Promise.all([...document.fonts].map((font) => font.load()));
}"""
_CHECK = f"""async (stops) => {{
  const found = [];
  for (const [name, html] of Object.entries(stops)) {{
    await ({_SHOW})(html.slice(Math.max(0, html.indexOf("<dialog")))); // a sheet, without its screen
    found.push(...layoutProblems().map((problem) => `${{name}}: ${{problem}}`));
  }}
  return found;
}}"""


@contextmanager
def blank_page(browser):
    """A page ready to `show` stops, with `layoutProblems()` of layout.js in it."""
    roboto = (unpacked(ROBOTO) / "files" / "roboto-latin-wght-normal.woff2").read_bytes()
    with tempfile.TemporaryDirectory() as folder:
        for name, data in (static_files() | {"index.html": _PAGE.encode()}).items():
            Path(folder, name).parent.mkdir(exist_ok=True)
            Path(folder, name).write_bytes(data)
        with running(Host(Path(folder))) as host:
            page = open_page(browser, host)
            page.goto("./")
            page.add_style_tag(content=_ROBOTO % b64encode(roboto).decode())
            page.add_script_tag(path=Path(__file__).with_name("layout.js"))
            use_font(page, "usual")
            with page.context:
                yield page


def use_size(page, name):
    page.set_viewport_size(dict(zip(("width", "height"), SIZES[name], strict=True)))


def use_font(page, name):
    page.evaluate("(family) => (document.documentElement.style.fontFamily = family)", FONTS[name])


def show(page, html):
    page.evaluate(_SHOW, html)


def layout_problems(page, stops, size, font):
    """A line for each fault that layout.js finds."""
    use_size(page, size)
    use_font(page, font)
    return [f"{size}, {font} font, {line}" for line in page.evaluate(_CHECK, stops)]


def run(player, *call, event="do"):
    """Fire the last control whose command and arguments start so. Unlike its label, that seldom changes."""
    for element in reversed(Document(player.html).elements):
        if tuple(json.loads(element.attributes.get(f"data-{event}", "[]"))[1 : len(call) + 1]) == call:
            return player.fire(element, event)
    raise AssertionError(f"No control runs {call}")


def _with_deck(text):
    player = run(Player().open("#decks").fill("Deck list", text), "save_pasted")
    return player, player.app.screen.id


def home(text):
    player = Player().open("#decks")
    yield "first-visit", player
    yield "pasted", player.fill("Deck list", text + "\n1 Lightening Bolt")
    yield "no-deck", player.open("#play")
    player, deck = _with_deck(text)
    player.open("#table?deck=izzet&seed=1").tap("Keep 7").open(f"#table?deck={deck}&seed=1").tap("Keep 7")
    yield "returning", player.open("#decks")
    yield "play", player.open("#play")
    yield "picker", run(player, "choose_deck")
    yield "settings", player.open("#settings")
    yield "backup", importing(Player(), backup_of(player))
    yield "card-data", player.open("#cards")


def deck(text):
    player, _ = _with_deck(text)
    yield "page", player
    yield "cards", run(run(player, "group_by", "role"), "show_as", "cards")
    yield "search", run(player, "search_cards").fill("Name, type or rules text", "flying lifelink")
    for sheet in ("rename", "paste", "export", "versions"):
        yield sheet, run(player, "show", sheet)
    yield "card", run(player, "show_card")
    yield (
        "card-editor",
        player.act(lambda: player.app.screen.explain_card(player.app.screen.deck.cards[0].name)),
    )
    yield "correcting", player.tap("Correct it")
    yield "commander", player.act(player.app.screen.ask_for_commander)


def testing(text):
    player, deck = _with_deck(text)
    yield "mana", player.open("#cast?deck=izzet")
    yield "spell", run(player, "explain")
    yield "hands", player.open(f"#mulligan?deck={deck}")
    yield "groups", run(player, "choose_cards")
    yield "lab", player.open(f"#lab?deck={deck}")
    yield "land-count", player.open("#lab?deck=skies&tab=lands")
    yield "name-a-spell", run(player, "use", -1)
    run(player.tap("Close"), "use", 1)
    yield "compare", player.open("#lab?deck=skies&tab=compare")
    yield "improve", run(player.open("#lab?deck=skies&tab=improve"), "run")


def speed(text):
    player, deck = _with_deck(text)
    yield "commander", player.open(f"#speed?deck={deck}&games=3")
    yield "game", run(run(player, "watch"), "step", 1).press("arrowright").press("arrowright")
    yield "no-goals", player.open("#speed?deck=skies&games=12&tab=goals")
    yield "new-goal", run(run(run(player, "edit_goal"), "add", False), "add", True)
    yield "goals", run(player.open("#speed?deck=skies&games=12&tab=goals"), "put_goal")
    yield "drill", player.open("#speed?deck=skies&games=12&tab=keep")
    yield "verdict", run(player, "say", "keep")
    yield "choosing", run(player, "choose_cards")
    yield "cards", player.open("#speed?deck=skies&games=24&tab=cards")
    yield "card", run(player, "open_card")
    player.open("#deck?deck=abzan")
    yield "compare", player.open("#speed?deck=skies&games=4&tab=compare&against=abzan")
    yield "lands", player.open("#speed?deck=skies&games=4&tab=lands")


def _crowded(deck):
    """Turn 9, with thirty permanents, among them counters, tokens, an attachment and a face-down card."""
    cards, soldier = list(dict.fromkeys(deck.library)), custom_token("Soldier", "1", "1")
    lands = [
        Piece(card, tapped=at % 3 == 0) for at, card in enumerate(card for card in cards if card.is_land)
    ]
    creatures = [Piece(card) for card in cards if card.front.has_type("Creature")]
    others = [
        Piece(card) for card in cards if card.front.is_permanent and not (card.is_land or card.front.power)
    ]
    board = [
        creatures[0]._replace(id=1, counters=(("+1/+1", 2), ("shield", 1))),
        others[0]._replace(host=1),
        creatures[1]._replace(face_down=True, known=1),
        creatures[2]._replace(tapped=True, held=True),
        *creatures[3:9],
        *[Piece(soldier, token=True)] * 4,
        *others[1:6],
        *lands[:9],
    ]
    hand = [Piece(card) for card in cards if not card.front.is_permanent][:5] + creatures[9:11]
    zones = {
        "battlefield": board,
        "hand": hand,
        "graveyard": others[6:9],
        "library": map(Piece, deck.library),
    }
    zones["command"] = [Piece(card, commander=at) for at, (card, _) in enumerate(deck.commanders)]
    me = Seat("You", 34, counters=(("poison", 2), ("energy", 3)), turn=9, casts=(1,) * len(deck.commanders))
    foes = [Seat(f"Opponent {number}", 43 - 7 * number) for number in (1, 2, 3)]
    return Game(
        at_position(deck, [me._replace(**{zone: tuple(own) for zone, own in zones.items()}), *foes], 1)
    )


def table(text):
    player, deck = _with_deck(text)
    yield "opening", player.open(f"#table?deck={deck}&seed=12")
    yield "bottoming", player.tap("Free mulligan").tap("Mulligan")
    screen = player.app.service(TableScreen)
    game = _crowded(player.app.service(DeckStore).get(deck).deck)
    player.act(lambda: screen.begin(game)).open("#decks")
    yield "crowded", player.open("#table")
    me = screen.view.me
    sheets = {
        "piece": ("Piece", me.battlefield[0].id),
        "attach": ("Attach", me.battlefield[1].id),
        "ways": ("Ways", me.hand[2].id),
        "chip": ("Chip", me.hand[4].id),
        "zone": ("Zone", 0, "graveyard"),
        "player": ("Player", 0),
        **{
            name.lower(): (name,)
            for name in ("Menu", "Library", "Mana", "Dice", "Token", "Outside", "Log", "Keys", "Deal")
        },
    }
    for name, sheet in sheets.items():
        yield name, player.act(lambda sheet=sheet: screen.open_sheet(*sheet))
    yield "search", player.act(lambda: screen.act({"do": "look", "how": "search"}))


def friend(text):
    player, deck = _with_deck(text)
    yield "set-up", player.open("#deck?deck=tatyova").open(f"#two?deck={deck}")
    yield "cover", run(player, "start")
    for _ in range(2):
        player.tap("I’m").tap("Keep 7")
    yield "table", player.tap("I’m")
    yield "rematch", player.act(lambda: player.app.screen.open_sheet("Deal"))


_MINE = (
    "Serra Angel, Llanowar Elves[tapped], Vampire Nighthawk[+1/+1=1], Bonesplitter[on=Serra_Angel], Sol Ring"
)
_LANDS = "3 Forest, 2 Plains[tapped], Swamp, Command Tower"
_THEIRS = "Shivan Dragon, Gamekeeper, Colossal Dreadmaw[damage=2], Goblin Guide, 4 Mountain, 2 Forest[tapped]"
_HAND = "Swords to Plowshares, Giant Growth, Cultivate, Wrath of God, Forest"
_BOARD = f"hand: {_HAND}; field: {_MINE}, {_LANDS}; life: 14 | hand: 3 Island; field: {_THEIRS}; life: 11"


def _at(line, *words, **position):
    return dealt(seated(), game=say(text_board(line, stops=USUAL, **position).game, *words))


def bot(text):
    player, deck = _with_deck(text)
    yield "set-up", player.open(f"#duel?deck={deck}")
    yield "opponents", run(player, "choose_deck", 1)
    player.app.set_setting("bot_pace", "instant")
    yield "pod-opening", run(run(player, "set_opponents", 3), "start")
    for _ in range(12):
        cards = [
            each
            for each in Document(player.html).elements
            if "lit" in each.attributes.get("class", "").split()
        ]
        player.fire(cards[0], "do") if cards else player.press(
            "n"
        ) if player.app.screen.view.turn else player.tap("Keep")
        player.act(lambda: player.app.show(None))
    yield "pod", player
    yield "log", run(player, "open_log")
    yield "rewind", run(run(player, "open_menu"), "open_rewind")
    yield "repeat", run(run(player.tap("Close"), "open_menu"), "open_repeat")
    player = _at(_BOARD, turn=9)
    yield "main-phase", player
    yield "card", player.hold("Serra Angel")
    yield "menu", run(player, "open_menu")
    yield "stops", run(player, "open_controls")
    yield "library", run(player, "open_library")
    yield "piles", run(player, "open_piles")
    yield "target", player.tap("Close").tap("Giant Growth", within="hand")
    bolt = _BOARD.replace("3 Island", "Lightning Bolt")
    yield "stack", _at(bolt, "Cast Lightning Bolt", "Serra Angel", turn=10, active=1)
    attackers = _BOARD.replace("Dragon", "Dragon[attacking]").replace("Guide", "Guide[attacking]")
    player = _at(attackers, turn=10, active=1, step=places.ATTACKERS)
    yield "attacked", player
    yield "blocking", run(player, "choose", 0).tap("Serra Angel").tap("Shivan Dragon")
    swarm = _BOARD.replace("Goblin Guide", "6 Goblin Guide[attacking], 5 Grizzly Bears").replace(
        "Sol Ring", "Sol Ring, 7 Savannah Lions, Island, Mountain, Wastes"
    )
    player = _at(swarm, turn=10, active=1, step=places.ATTACKERS)
    yield "crowded-combat", run(player, "choose", 0).tap("Serra Angel").tap("Goblin Guide")
    orders = control.taking_control(control.USUAL_CONTROL | control.ORDERS)
    line = "hand: Unsummon; mana: U; field: Beast | field: 2 Cadet"
    yield "divide-damage", _at(line, orders, "Pass", "Opponent", "Beast", "Beast", "Pass")
    player = begun(
        opening([DECK, DECK], 1, sideboards=[["Rank Rat"], []]), seated(win_chance=True), is_match=True
    )
    player.tap("Keep").tap("Swamp", within="hand")
    yield "win-chance", player.tap("Win chance")
    yield "over", run(run(player, "open_menu"), "concede")
    yield "sideboarding", run(player, "next_game")
    yield "review", player.tap("Close").tap("Review")
    yield "decision", player.tap("Opening hand")
    yield "reviews", player.open("#review")


def draft(_):
    player = Player().open("#draft")
    yield "start", player
    yield "pack", player.open("#draft?draft=5")
    yield "choice", run(player, "tap")
    yield "card", run(player, "peek", event="hold")
    yield "builder", run(player.tap("Close"), "take").tap("Pick the rest for me")
    yield "review", player.open(player.host.fragment + "&tab=review")
    yield "opponents", player.tap("Opponents")


def arena(_):
    player = ArenaPlayer()
    yield "start", player
    yield "games", player.fill("Choose the card database", [NAMES_FILE]).load(played().end(1))
    yield "replay", player.tap("Premier Draft ECL").tap("Next turn")
    yield "win-rates", player.open("#arena?show=rates")
    player = ArenaPlayer().fill("Choose the card database", [NAMES_FILE])
    with patch.object(arena_page, "live_panel", str):  # the whole page, and not the panel's words
        yield "live", SimpleNamespace(html=player.follow(str(played()))[0])


LEGS = (home, deck, testing, speed, table, friend, bot, draft, arena)


def stops(text=SAMPLES["kaalia"].text, legs=LEGS):
    """Each stop's name and HTML, with this Commander deck."""
    with (
        patch.object(chance, "SIMULATIONS", 8),
        patch.object(judging, "AFTERWARDS", 8),
        patch.object(lands, "GAMES", 50),
    ):
        return {f"{leg.__name__}-{name}": player.html for leg in legs for name, player in leg(text)}
