from tests.duel.lowering.text_board import text_board

VAN = (
    "Artifact — Vehicle 4/4: Crew 3 | Whenever ~ attacks, put a +1/+1 counter on each creature that "
    "crewed it this turn."
)


def board_with(text):
    return text_board("field: Van, Pilot, Ox", Van=VAN, Pilot=f"Creature 1/3: {text}", Ox="Creature 0/4")


def test_a_pilot_crews_as_though_it_were_stronger():
    assert not board_with("Haste").can("Van")
    assert board_with("~ saddles Mounts and crews Vehicles as though its power were 2 greater.").can("Van")


def test_a_vehicle_knows_who_crewed_it():
    board = board_with(
        "~ crews Vehicles using its toughness rather than its power. | Whenever ~ crews a Vehicle, you "
        "gain 1 life."
    )
    board.use("Van", "Pilot").attack("Van")
    assert (board.size("Pilot"), board.size("Ox"), board.life[0]) == ((2, 4), (0, 4), 21)
