import io

import pytest

from kg.cli.main import main


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "ascii"])
def test_a_planeswalkers_minus_sign_prints_in_any_encoding(monkeypatch, encoding):
    out = io.TextIOWrapper(io.BytesIO(), encoding=encoding)
    monkeypatch.setattr("sys.stdout", out)
    assert main(["card", "Chandra, Torch of Defiance", "--cards", "snapshot"]) == 0
    assert b"-3: Chandra deals 4 damage" in out.buffer.getvalue()
