import pytest
from interpreters import Unavailable, python_for


@pytest.fixture(scope="session")
def python_of():
    """Gives the interpreter of a Paddle release or of a runtime, and skips the test if it cannot be installed."""

    def find(name):
        try:
            return python_for(name)
        except Unavailable as reason:
            pytest.skip(str(reason))

    return find
