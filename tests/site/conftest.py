import pytest

from tests.site.furnished import furnish


@pytest.fixture
def furnished(db):
    return furnish()
