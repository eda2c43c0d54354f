import pytest

from tests.tutor.classroom import Classroom


@pytest.fixture
def room(db):
    return Classroom.start()
