import pytest
from django.utils import translation
from hypothesis import HealthCheck, settings

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _english_afterwards():
    """A request in another language leaves that language active in the test's thread."""
    yield
    translation.deactivate()


@pytest.fixture
def guest(db, django_user_model):
    return django_user_model.objects.create_guest()
