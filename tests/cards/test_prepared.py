import pickle

from kg.cards.card import Face
from kg.cards.reading import prepared
from kg.cards.reading.reader import questions_about, read_face, read_ramp
from kg.mana.colours import G

ELF = Face("Moss Tender", "{G}", "Creature — Elf", "{T}: Add {G}.", "1", "1")


def test_a_prepared_card_is_answered_without_its_trees_and_a_corrected_one_is_not(monkeypatch):
    files = prepared.prepared_files(questions_about(ELF))
    monkeypatch.setattr(prepared, "_shard", lambda name: pickle.loads(files[name]) if name in files else {})
    monkeypatch.setattr(prepared, "_worked_out", lambda question: "from the trees")
    assert read_face.__wrapped__(ELF).abilities[0].makes == (G,)
    assert read_ramp.__wrapped__(ELF, identity=G, opponents=3).mana == (G,)
    assert read_face.__wrapped__(ELF._replace(reads_as="{T}: Add {R}.")) == "from the trees"


def test_an_unread_clause_is_passed_over_only_if_it_cant_cost_mana():
    assert read_face(ELF._replace(text="{T}: Add {G}. Each Elf doffs its hat.")).abilities
    assert read_face(ELF._replace(text="{T}: Add {G}. Sacrifice a creature with a hat.")).unread
    assert read_face(ELF._replace(text="{T}: Add {G} for each creature with a hat.")).unread


def test_mana_that_outlasts_combat_pays_for_any_spell(pool):
    [attack] = read_ramp(pool.find("Savage Ventmaw").front).yields
    assert (len(attack.mana), attack.only) == (6, None)
