"""Pages on the built site. A console error, or a request that leaves the origin, fails the test."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import Host, launch, open_page
from tests.serving import running
from tooling.site import build_site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the site, built with the snapshot."""
    folder = tmp_path_factory.mktemp("site")
    build_site(folder, "snapshot")
    return folder


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    with launch(playwright) as launched:
        yield launched


@pytest.fixture
def host(site):
    with running(Host(site)) as server:
        yield server


@pytest.fixture
def new_page(browser, host):
    """`harness.open_page` for this test. A test that expects a problem removes it from `page.problems`."""
    pages = []

    def opened(device="desktop", **options):
        pages.append(open_page(browser, host, device, **options))
        return pages[-1]

    yield opened
    for page in pages:
        page.context.close()
    assert [problem for page in pages for problem in page.problems] == []


@pytest.fixture
def phone(new_page):
    return new_page("phone")


@pytest.fixture
def desktop(new_page):
    return new_page("desktop")
