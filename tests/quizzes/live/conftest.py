import pytest

from quizzes.live import pulse


@pytest.fixture(autouse=True)
def _no_stale_pulse(monkeypatch):
    monkeypatch.setattr(pulse, "FRESH_FOR", 1e-9)
