import pytest

from kg.duel.decision import CAST
from kg.duel.places import EXILE, GRAVEYARD, HAND
from tests.duel.lowering.text_board import text_board

BEAR = "{1}{G} Creature — Bear 2/2"
GAIN = "You gain 1 life."


def board_of(card, zones, **more):
    return text_board(zones, Card=card, Bear=BEAR, Rock="{3} Artifact", **more)


def ways(board, name="Card"):
    return [option.label(0) for option in board.can(name, CAST)]


def cast(board, words, *answers, resolve=True):
    (option,) = [option for option in board.can("Card") if words in option.label(0)]
    return board.play(option.name, *answers, way=option.index, resolve=resolve)


@pytest.mark.parametrize(
    ("cost", "able", "unable", "answers"),
    [
        ("Sacrifice another creature", "field: Card, Bear", "field: Card | field: Bear", ()),
        ("Discard a creature card", "field: Card; hand: Bear", "field: Card; hand: Rock", ()),
        ("Discard two cards at random", "field: Card; hand: 2 Bear", "field: Card; hand: Bear", ()),
        (
            "Exile two cards from your graveyard",
            "field: Card; graveyard: 2 Rock",
            "field: Card; graveyard: Rock",
            (),
        ),
        ("{T}, Tap an untapped creature you control", "field: Card, Bear", "field: Card", ()),
        ("Return a land you control to its owner's hand", "field: Card, Forest", "field: Card", ()),
        ("Pay 3 life", "field: Card; life: 4", "field: Card; life: 2", ()),
        ("Remove a +1/+1 counter from this creature", "field: Card[+1/+1=1]", "field: Card", ()),
        (
            "Remove a +1/+1 counter from a creature you control",
            "field: Card, Bear[+1/+1=1]",
            "field: Card[stun=1]",
            (),
        ),
        ("{Q}", "field: Card[tapped]", "field: Card", ()),
        ("Mill two cards", "field: Card", "field: Card; library: Plains", ()),
        (
            "Collect evidence 4",
            "field: Card; graveyard: Rock, Bear",
            "field: Card; graveyard: Rock",
            ("Rock",),
        ),
        ("Waterbend {2}", "field: Card, Rock", "field: Card", ("Rock",)),
        ("Forage", "field: Card; graveyard: 3 Rock", "field: Card; graveyard: 2 Rock", ()),
        ("Sacrifice an artifact, Sacrifice a permanent", "field: Card, Rock", "field: Card", ()),
        ("Exile this card from your graveyard", "graveyard: Card", "field: Card", ()),
        ("Discard this card", "hand: Card", "field: Card", ()),
    ],
)
def test_a_cost_is_paid_once_and_only_with_what_it_names(cost, able, unable, answers):
    card = f"{{G}} Creature — Elf 1/1: {cost}: {GAIN}"
    assert not board_of(card, unable).can("Card")
    board = board_of(card, able)
    before = board.life[0] - 3 * ("life" in cost)
    assert board.use("Card", *answers).life[0] == before + 1
    assert cost == "Mill two cards" or not board.can("Card")


def test_an_effect_knows_what_its_cost_was_paid_with():
    fling = (
        "{R} Instant: As an additional cost to cast this spell, sacrifice a creature. | "
        "You gain life equal to the sacrificed creature's power."
    )
    assert board_of(fling, "hand: Card; field: Bear[+1/+1=1]; mana: R").play("Card").life[0] == 23


def test_x_can_be_in_any_part_of_a_cost():
    card = "{G} Artifact: Sacrifice X lands: You gain X life."
    assert board_of(card, "field: Card; mana: GG").use("Card", 2).life[0] == 22


def test_x_is_offered_only_where_it_has_a_target():
    card = "{X}{W} Instant: Exile target creature with mana value X or less."
    assert not board_of(card, "hand: Card; mana: WW | field: Bear").can("Card")
    assert not board_of(card, "hand: Card; mana: WWW | field: Bear").play("Card").has("Bear")


def test_energy_pays_costs_and_any_amount_of_it_can_be_paid():
    card = "{R} Artifact: Pay {E}: You may pay any amount of {E}. You gain that much life."
    board = board_of(card, "field: Card")
    assert not board.can("Card")
    board.game.players[0].counters = {"energy": 4}
    board.game.decision = board.game.decision._replace(
        options=(board.game.decision.options[0], *board.can("Card"))
    )
    assert board.use("Card", "yes", 2).life[0] == 22
    assert board.game.players[0].counters == {"energy": 1}


def test_a_price_can_grow_with_the_game():
    card = "{U} Instant: Counter target spell unless its controller pays {1} for each card in your graveyard."
    board = board_of(card, "hand: Bear; mana: GGG | hand: Card; mana: U; graveyard: 2 Rock")
    assert board.play("Bear", resolve=False).play("Card", seat=1).has("Bear", GRAVEYARD)


@pytest.mark.parametrize(
    ("limit", "zones", "uses"),
    [
        ("Activate only once each turn.", "", 1),
        ("Activate only during your upkeep.", "", 0),
        ("Activate only during your turn and only if you control a Bear.", ", Bear", 2),
        ("This ability costs {1} less to activate for each Bear you control.", ", Bear", 3),
    ],
)
def test_limits_on_activating(limit, zones, uses):
    board = board_of(f"{{G}} Artifact: {{1}}: {GAIN} {limit}", f"field: Card{zones}; mana: GG")
    while board.can("Card") and board.life[0] < 23:
        board.use("Card")
    assert board.life[0] == 20 + uses


def test_exhaust_is_once_and_boast_follows_an_attack():
    board = board_of(
        f"{{G}} Creature — Elf 1/1: Exhaust — {{0}}: {GAIN} | Boast — {{0}}: Draw a card.", "field: Card"
    )
    assert not board.use("Card").can("Card")
    assert board.attack("Card").use("Card").names(HAND) == ["Plains"]


@pytest.mark.parametrize(
    ("line", "able", "unable", "answers"),
    [
        ("This spell costs {1} less to cast for each Bear you control.", "field: 2 Bear", "field: Bear", ()),
        ("This spell costs {2} less to cast if you control a Bear.", "field: Bear", "field: Rock", ()),
        (
            "This spell costs {X} less to cast, where X is the greatest power among creatures you control.",
            "field: Bear",
            "field: Rock",
            (),
        ),
        ("Affinity for artifacts", "field: 2 Rock", "field: Rock", ()),
        ("Delve", "graveyard: 2 Rock", "graveyard: Rock", ()),
        ("Improvise", "field: 2 Rock", "field: Rock, Bear", ()),
        ("Convoke", "field: 2 Bear[new]", "field: Bear", ()),
        (
            "As an additional cost to cast this spell, you may exile any number of green cards from your "
            "hand. "
            "This spell costs {2} less to cast for each card exiled this way.",
            "hand: Bear",
            "hand: Rock",
            (),
        ),
        ("You may pay 4 life rather than pay this spell's mana cost.", "life: 5", "life: 3", ()),
        (
            "You may exile a green card from your hand rather than pay this spell's mana cost.",
            "hand: Bear",
            "hand: Rock",
            (),
        ),
        (
            "If you control a Bear, you may cast this spell without paying its mana cost.",
            "field: Bear",
            "life: 9",
            (),
        ),
        ("Emerge {2}{G}", "field: Bear", "field: Rock", ()),
        ("Web-slinging {G}", "field: Bear[tapped]", "field: Bear", ()),
    ],
)
def test_a_spell_can_cost_less_or_something_else(line, able, unable, answers):
    def board_with(zones):
        zones = zones.replace("hand: ", "hand: Card, ") if "hand" in zones else f"hand: Card; {zones}"
        return board_of(f"{{2}}{{G}} Sorcery: {line} | Draw a card.", f"mana: G; {zones}")

    assert not board_with(unable).can("Card")
    assert "Plains" in board_with(able).play("Card", *answers).names(HAND)


def test_a_discount_for_a_target_offers_only_targets_that_can_be_paid_for():
    card = (
        "{3}{W} Instant: This spell costs {3} less to cast if it targets a tapped permanent. | Exile "
        "target creature."
    )
    assert not board_of(card, "hand: Card; mana: W | field: Bear").can("Card")
    assert (
        not board_of(card, "hand: Card; mana: W | field: Bear, Bear[tapped]").play("Card").card("Bear").tapped
    )


def test_increases_come_before_reductions_and_either_can_be_coloured():
    rules = {
        "Tax": "{W} Enchantment: Noncreature spells cost {1} more to cast.",
        "Aid": "{W} Enchantment: Sorcery spells you cast cost {1}{G} less to cast.",
        "Floor": (
            "{W} Artifact: Each spell that would cost less than three mana to cast costs three mana to cast."
        ),
    }
    card = f"{{G}} Sorcery: {GAIN}"
    assert board_of(card, "hand: Card; field: Tax, Aid", **rules).play("Card").life[0] == 21
    assert not board_of(card, "hand: Card; mana: G | field: Tax, Aid", **rules).can("Card")
    assert not board_of(card, "hand: Card; field: Aid, Floor; mana: GG", **rules).can("Card")


@pytest.mark.parametrize(
    ("line", "condition", "zones"),
    [
        ("Kicker {1}", "this spell was kicked", ""),
        ("Kicker {R} and/or {G}", "this spell was kicked with its {G} kicker", ""),
        ("Bargain", "this spell was bargained", "field: Rock"),
        (
            "As an additional cost to cast this spell, you may collect evidence 3.",
            "evidence was collected",
            "graveyard: Rock",
        ),
        (
            "As an additional cost to cast this spell, you may blight 1.",
            "this spell's additional cost was paid",
            "field: Bear",
        ),
        (
            "As an additional cost to cast this spell, you may behold a Bear.",
            "a Bear was beheld",
            "field: Bear",
        ),
        ("Gift a card", "the gift was promised", ""),
    ],
)
def test_an_optional_cost_is_remembered(line, condition, zones):
    card = f"{{G}} Sorcery: {line} | You gain 1 life. If {condition}, you gain 3 life instead."
    for answer, life in ((0, 21), (1, 23)):
        board = board_of(card, f"hand: Card; mana: GG; {zones}").play("Card", answer)
        assert board.life[0] == life
        assert len(board.names(HAND, 1)) == answer * line.startswith("Gift")


def test_a_target_that_needs_the_kicker_is_chosen_only_if_kicked():
    card = (
        "{G} Instant: Kicker {1} | Exile target artifact. If this spell was kicked, exile target "
        "creature instead."
    )
    assert not board_of(card, "hand: Card; mana: G | field: Bear").can("Card")
    assert board_of(card, "hand: Card; mana: GG | field: Bear, Rock").play("Card", 1).names(seat=1) == [
        "Rock"
    ]


def test_a_permanent_remembers_how_often_it_was_kicked():
    card = (
        "{G} Creature — Elf 1/1: Multikicker {1} | This creature enters with a +1/+1 counter on it "
        "for each time it was kicked."
    )
    assert board_of(card, "hand: Card; mana: GGG").play("Card", 2).size("Card") == (3, 3)


@pytest.mark.parametrize(
    ("keyword", "zones", "answers", "goal"),
    [
        ("Flashback {1}", "", (), EXILE),
        ("Flashback—Sacrifice a creature.", "field: Bear", (), EXILE),
        ("Escape—{G}, Exile two other cards from your graveyard.", "graveyard: 2 Rock", (), GRAVEYARD),
        ("Harmonize {2}{G}", "field: Bear", (), EXILE),
        ("Jump-start", "hand: Rock", (), EXILE),
        ("Retrace", "hand: Forest", (), GRAVEYARD),
        (
            "You may cast this card from your graveyard as long as you control a Bear.",
            "field: Bear",
            (),
            GRAVEYARD,
        ),
    ],
)
def test_a_card_is_cast_from_the_graveyard(keyword, zones, answers, goal):
    zones = (
        zones.replace("graveyard: ", "graveyard: Card, ")
        if "graveyard" in zones
        else f"graveyard: Card; {zones}"
    )
    board = board_of(f"{{G}} Sorcery: {GAIN} | {keyword}", f"mana: G; {zones}").play("Card", *answers)
    assert board.life[0] == 21 and board.has("Card", goal)


def test_a_card_that_escapes_knows_it():
    card = (
        "{G} Creature — Giant 1/1: When this creature enters, sacrifice it unless it escaped. | "
        "Escape—{G}, Pay 1 life. | This creature escapes with a +1/+1 counter on it."
    )
    board = board_of(card, "hand: Card; mana: GG").play("Card")
    assert board.has("Card", GRAVEYARD) and board.play("Card").size("Card") == (2, 2)
