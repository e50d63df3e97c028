"""`kg` as pip installs it, run outside the checkout and with no Node on the path."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from kg.cli.site import PAGE_ARCHIVE, files_under
from tooling.site import ROOT


def install(folder, **settings):
    pip = "-m pip install --quiet --no-deps --no-index --no-build-isolation --no-compile --target"
    subprocess.run([sys.executable, *pip.split(), folder, ROOT], check=True, env=os.environ | settings)
    return folder


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    return install(tmp_path_factory.mktemp("installed"))


@contextmanager
def started(folder, *words):
    command = [sys.executable, folder / "bin/kg", *words, "--cards", "snapshot", "--json"]
    env = os.environ | {"PYTHONPATH": str(folder), "PATH": "", "TMPDIR": str(folder)}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=folder, env=env, text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def get(url, path, **headers):
    connection = HTTPConnection("127.0.0.1", urlsplit(url).port, timeout=60)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as reply:
        assert reply.status == 200, path
        return reply.read()


def test_the_wheel_has_the_whole_package_and_the_page(installed):
    assert files_under(installed / "kg").keys() == {*files_under(ROOT / "kg"), PAGE_ARCHIVE}


def test_kg_serve_serves_the_page_with_its_cards(installed):
    with started(installed, "serve", "--port", "0", "--no-open") as serving:
        url = json.loads(serving.stdout.readline())["url"]
        assert b"King Goldfish" in get(url, "/")
        assert json.loads(get(url, "/cards/manifest.json"))["cards"] > 30_000
        assert all(name in get(url, "/service-worker.js") for name in (b'"kg.zip"', b'"cards/names.txt"'))


def test_kg_follow_serves_the_page_and_the_log(installed, tmp_path):
    (tmp_path / "Player.log").write_text("so far")
    with started(installed, "follow", tmp_path / "Player.log", "--port", "0") as following:
        url = json.loads(following.stdout.readline())["url"]
        assert get(url, "/kg.zip").startswith(b"PK")
        assert get(url, "/follow/log", Authorization=f"Bearer {url.partition('follow=')[2]}") == b"so far"


def test_without_node_it_still_installs_and_only_serving_is_refused(tmp_path):
    folder = install(tmp_path / "installed", PATH="", KG_CACHE=str(tmp_path / "cache"))
    with started(folder, "deck", "-") as reading:
        assert json.loads(reading.communicate("4 Opt")[0])["main"] == {"Opt": 4}
    with started(folder, "serve", "--port", "0", "--no-open") as serving:
        assert "needs npm" in serving.communicate()[1]
        assert serving.returncode == 2
