import pytest

from kg.duel.english import bare, third_person


@pytest.mark.parametrize(
    ("own", "other"),
    [
        ("copy it", "copies it"),
        ("scry 2", "scries 2"),
        ("pay 1", "pays 1"),
        ("pass", "passes"),
        ("have", "has"),
    ],
)
def test_a_verb_agrees_with_another_player_and_back(own, other):
    assert (third_person(own), bare(other)) == (other, own)
