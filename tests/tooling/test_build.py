import gzip
import json
import re
import socket
import subprocess
import sys
import zipfile

import pytest

from kg.cli.site import files_under
from tests.mock_scryfall import card, json_lines
from tooling.command import main
from tooling.site import ROOT, build_site


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("dist")
    build_site(out, "snapshot")
    return out


def test_the_site_is_at_most_20_mb_gzipped(built):
    assert sum(len(gzip.compress(data, 6)) for data in files_under(built).values()) <= 20_000_000


def test_the_page_gets_bytecode_without_the_command_line(built):
    first, more = (zipfile.ZipFile(built / name).namelist() for name in ("kg.zip", "kg-more.zip"))
    names = first + more
    assert "kg/app/duel/screen.pyc" in more
    assert {"kg/browser/page.pyc", "htpy/__init__.pyc", "markupsafe/_native.pyc"} <= set(names)
    assert [name for name in names if name.endswith(".py") or name.startswith("kg/cli/")] == []


def test_the_stylesheet_has_no_colour_function_that_safari_16_lacks(built):
    assert b"light-dark(" not in (built / "static/app.css").read_bytes()


def test_the_service_worker_lists_every_file_and_the_lock_only_wheels_that_are_there(built):
    files = files_under(built)
    listed = json.loads(re.search(r"const FILES = (.*);", files.pop("service-worker.js").decode())[1])
    assert {name: size for name, (_, size) in listed.items()} == {
        name: len(data) for name, data in files.items()
    }
    lock = json.loads(files["pyodide/pyodide-lock.json"])["packages"]
    assert {name for name, wheel in lock.items() if f"pyodide/{wheel['file_name']}" in files} == set(lock)
    assert set(lock) == {"numpy", "charset-normalizer"}


def test_a_rebuild_gives_the_same_bytes_and_another_pool_another_version(built, tmp_path, capsys):
    out, cards = tmp_path / "dist", tmp_path / "mine.jsonl"
    cards.write_bytes(json_lines([card("Opt")]))
    assert main(["--cards", str(cards), "--out", str(out)]) == 0
    assert "mine.jsonl" in capsys.readouterr().out
    first = json.loads((out / "build.json").read_bytes())
    (out / "left-over.js").touch()
    (out / ".nojekyll").touch()
    assert build_site(out, "snapshot")["version"] != first["version"]
    assert files_under(out) == files_under(built)
    assert (out / ".nojekyll").exists()


def test_a_folder_of_other_files_is_never_built_over(tmp_path, capsys):
    (tmp_path / "thesis.txt").write_text("years of work")
    assert main(["--cards", "snapshot", "--out", str(tmp_path)]) == 2
    assert "aren't a built site" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]


def test_a_port_in_use_is_refused_in_a_line(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert main(["serve", "--cards", "snapshot", "--out", str(tmp_path), "--port", port]) == 2
    assert "Try --port" in capsys.readouterr().err


def test_the_build_needs_nothing_but_the_standard_library():
    done = subprocess.run([sys.executable, "-S", ROOT / "build.py", "--help"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
