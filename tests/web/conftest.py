import browsing
import pytest
from visitor import Visitor


@pytest.fixture(scope="session")
def server():
    with browsing.serving() as running:
        yield running


@pytest.fixture(scope="session")
def browser(tmp_path_factory):
    with browsing.chromium(tmp_path_factory.mktemp("profile")) as context:
        yield context


@pytest.fixture
def visitor(server, browser):
    """After each test, the page must have asked for nothing but itself, and raised no error."""
    server.requests.clear()
    with browser.new_page() as page:
        requested = []
        page.on("request", lambda request: requested.append(request.url))
        visiting = Visitor(page, server.url)
        yield visiting
        assert visiting.faults == []
        assert {url for url in requested if not url.startswith("blob:")} == {server.url}
        assert set(server.requests) <= {"/"}
