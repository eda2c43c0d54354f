from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from tests.tutor.classroom import Classroom
from tutor.courses import starting

BERLIN = ZoneInfo("Europe/Berlin")


def berlin(month, day, hour=19):
    """Its clocks go forward on 30 March 2031."""
    return datetime(2031, month, day, hour, tzinfo=BERLIN)


@pytest.fixture
def at(monkeypatch, settings):
    """Sets the server's clock."""
    settings.SESSION_COOKIE_AGE = 10**9
    return lambda moment: monkeypatch.setattr(timezone, "now", lambda: moment)


@pytest.fixture
def room(db, at):
    at(berlin(3, 1))
    return Classroom.start(time_zone="Europe/Berlin")


@pytest.fixture
def course(room):
    """Tuesdays at seven, from 11 March."""
    return starting.start(room.club, "beginners", berlin(3, 11))
