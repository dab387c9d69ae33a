import pytest
from interpreters import Unavailable, paddle_python


@pytest.fixture(scope="session")
def python_of():
    """Gives the interpreter of a Paddle release, and skips the test if it cannot be installed."""

    def find(release):
        try:
            return paddle_python(release)
        except Unavailable as reason:
            pytest.skip(str(reason))

    return find
