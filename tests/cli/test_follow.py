import json
import threading
from http.client import HTTPConnection

import pytest

from kg.cli.follow_server import FollowServer


@pytest.fixture
def server(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("the page")
    (tmp_path / "Player.log").write_text("first")
    (tmp_path / "names.json").write_text('{"cards": {"7": "Opt"}}')
    with FollowServer(tmp_path / "site", 0, tmp_path / "Player.log", tmp_path / "names.json") as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.shutdown()


def get(server, path, **headers):
    connection = HTTPConnection("127.0.0.1", server.server_port, timeout=30)
    connection.request("GET", path, headers={"Authorization": f"Bearer {server.secret}"} | headers)
    with connection.getresponse() as response:
        answer = response.status, response.read()
    connection.close()
    return answer


def test_it_serves_the_page_the_log_and_the_names_on_loopback(server):
    assert server.server_address[0] == "127.0.0.1"
    assert get(server, "/", Authorization="") == (200, b"the page")
    assert get(server, "/follow/log?from=2") == (200, b"rst")
    assert json.loads(get(server, "/follow/names")[1])["cards"] == {"7": "Opt"}


def test_a_request_waits_for_the_log_to_grow(server):
    threading.Timer(
        0.05,
        lambda: (
            server.log.with_name("new").write_text("first and more"),
            server.log.with_name("new").replace(server.log),
        ),
    ).start()
    assert get(server, "/follow/log?from=5&known=5") == (200, b" and more")


def test_a_log_that_is_away_while_arena_restarts_is_empty(server):
    server.log.unlink()
    assert get(server, "/follow/log?from=5") == (200, b"")


@pytest.mark.parametrize("path", ["/follow/log", "/follow/names"])
@pytest.mark.parametrize(
    "headers",
    [
        {"Authorization": ""},
        {"Authorization": "Bearer old"},
        {"Host": "other.test"},
        {"Origin": "http://other.test"},
    ],
)
def test_only_its_own_page_with_the_secret_gets_arenas_files(server, path, headers):
    status, body = get(server, path, **headers)
    assert (status, b"first" in body or b"Opt" in body) == (403, False)


def test_nothing_outside_the_site_is_served(server):
    assert [get(server, path)[0] for path in ("/../Player.log", "/follow/log?from=-1")] == [404, 409]


def test_a_folder_that_is_no_built_site_is_refused(kg, tmp_path):
    ran = kg("follow", "--site", tmp_path)
    assert ran.status == 2
    assert "Leave out --site" in ran.err


def test_without_a_log_it_says_so(kg, tmp_path, monkeypatch):
    (tmp_path / "pyodide").mkdir()
    (tmp_path / "index.html").touch()
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    assert "Player.log isn't in any of its usual places" in kg("follow", "--site", tmp_path).err
