from kg.duel.decision import ORDER
from kg.duel.places import END_STEP, EXILE, FIRST_MAIN, GRAVEYARD, UPKEEP
from tests.duel.board import Board


def test_the_last_spell_cast_resolves_first():
    board = Board("hand: Last Gasp; mana: BB | field: Cadet; hand: Tethermage's Advantage; mana: G")
    assert board.play("Last Gasp", resolve=False).play("Tethermage's", seat=1).size("Cadet") == (1, 1)


def test_a_spell_whose_only_target_is_gone_does_nothing_at_all():
    board = Board("field: Cadet; hand: Academic Ascent; mana: WW | hand: Unsummon; mana: U")
    board.play("Academic Ascent", resolve=False).play("Unsummon", seat=1)
    assert (board.has("Jace"), board.names(GRAVEYARD)) == (False, ["Academic Ascent"])


def test_a_spell_with_one_legal_target_left_does_what_it_can():
    board = Board("field: Cadet, Beast; hand: Predictive Preparations; mana: WW | hand: Unsummon; mana: U")
    board.play("Predictive", "Cadet", "Beast", resolve=False).play("Unsummon", "Cadet", seat=1)
    assert board.size("Beast") == (5, 5)


def test_hexproof_stops_the_opponents_spells_alone():
    board = Board("hand: Unsummon; mana: U | field: Leviathan; hand: Unsummon; mana: U")
    assert (bool(board.can("Unsummon")), bool(board.can("Unsummon", seat=1))) == (False, True)


def test_ward_counters_unless_it_is_paid():
    line = "hand: Unsummon; mana: {} | field: Unflinching Hortimancer"
    assert Board(line.format("U")).play("Unsummon").has("Unflinching")
    assert Board(line.format("UU")).play("Unsummon", "no").has("Unflinching")
    assert not Board(line.format("UU")).play("Unsummon", "yes").has("Unflinching")


def test_a_countered_flashback_spell_is_exiled():
    board = Board("graveyard: Bestial Incursion; mana: GGGGGG | hand: Countersculpt; mana: UUU")
    board.play("Bestial", resolve=False).play("Countersculpt", seat=1)
    assert (board.names(EXILE), board.has("Beast")) == (["Bestial Incursion"], False)


def test_the_log_says_how_a_spell_was_cast():
    board = Board("graveyard: Bestial Incursion; mana: GGGGGG")
    board.game.log = []
    board.play("Bestial")
    assert "cast Bestial Incursion with flashback" in [entry.text for entry in board.game.log]


def test_sorceries_lands_and_loyalty_wait_for_an_empty_stack_in_your_main_phase():
    line = "hand: Artifist Acumen, Island, Twinned Vision; field: Jace[loyalty=2]; mana: RRR"
    assert len(Board(line).offered) == 5
    assert Board(line, step=UPKEEP).offered == ["Pass", "Cast Twinned Vision"]
    assert Board(line).play("Twinned Vision", resolve=False).offered == ["Pass"]


def test_one_land_and_one_loyalty_ability_a_turn():
    board = Board("hand: 2 Island; field: Jace[loyalty=5]").play("Island").use("Jace", "done")
    assert board.offered == ["Pass"]
    assert board.to(UPKEEP).to(FIRST_MAIN).to(FIRST_MAIN).can("Jace")


def test_the_active_players_trigger_goes_on_the_stack_first():
    board = Board("field: Greenhouse Propagator; hand: Blessed Ghoul; mana: W | field: Gideon the Oathless")
    board.play("Blessed Ghoul", resolve=False).game.replay([0, 0])
    assert [item.controller for item in board.game.stack] == [0, 1]


def test_with_full_control_a_player_orders_their_own_triggers():
    board = Board("field: Koth of the Homestead, Avatar of Burgeoning; hand: Island")
    board.game.apply(board.can("Island")[0])
    assert (board.game.decision.kind, board.game.decision.routine) == (ORDER, True)
    board.game.choose(1)
    assert [item.card.name[:4] for item in board.game.stack] == ["Avat", "Koth"]


def test_an_intervening_if_is_checked_again_on_resolution():
    board = Board("field: Edgar Moonlit; hand: Twinned Vision; mana: UU", step=END_STEP, begin_step=True)
    assert len(board.game.stack) == 1
    assert board.play("Twinned Vision").size("Edgar Moonlit") == (4, 4)


def test_an_ability_outlives_its_source_and_knows_what_it_was():
    board = Board(
        "field: Graft Surgeon[+1/+1=2], Cadet; hand: Extended Absence, Silence the Echo; mana: BBBBB"
    )
    assert board.play("Silence the Echo", 1, "Graft", "Cadet").size("Cadet") == (4, 4)


def test_a_card_that_comes_back_is_a_new_object():
    board = Board("field: Flickering Hound, Yargle Goliath[tapped +1/+1=1]; hand: Blessed Ghoul; mana: W")
    before = board.card("Yargle Goliath").id
    yargle = board.play("Blessed Ghoul", "Yargle").card("Yargle Goliath")
    assert (yargle.id != before, yargle.tapped, yargle.counters, yargle.is_sick) == (True, False, {}, True)


def test_nothing_is_exiled_until_a_permanent_leaves_if_it_has_already_left():
    board = Board("hand: Memory Trap; mana: WWW | field: Rank Rat; hand: Clash of Elements; mana: UUR")
    board.play("Memory Trap", resolve=False).game.replay([0, 0])
    assert board.play("Clash of Elements", "Memory Trap", "Bottom", seat=1).has("Rank Rat")
