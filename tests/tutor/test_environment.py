import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured

import tutor.settings


def settings_with(monkeypatch, **variables):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    return runpy.run_path(tutor.settings.__file__)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://me:hunter2@localhost/riichi"),
        ("DATABASE_URL", "postgres://me:hunter2@localhost"),
        ("DATABASE_URL", "postgres://me:hunter2@localhost:port/riichi"),
        ("RIICHI_TUTOR_DEBUG", "maybe"),
        ("RIICHI_TUTOR_HOSTS", "https://riichi.example.org"),
        ("RIICHI_TUTOR_HOSTS", "riichi.example.org:8000"),
        ("RIICHI_TUTOR_NEW_CLASSES", "never"),
        ("RIICHI_TUTOR_PROXIES", "-1"),
        ("RIICHI_TUTOR_PUBLIC_URL", "riichi.example.org"),
        ("RIICHI_TUTOR_PUBLIC_URL", "https://example.org/riichi"),
        ("RIICHI_TUTOR_PUBLIC_URL", "https://example.org:port"),
        ("RIICHI_TUTOR_PUBLIC_URL", "https://my club.example.org"),
        ("RIICHI_TUTOR_SECRET_KEY", "hunter2"),
        ("RIICHI_TUTOR_WORKERS", "0"),
    ],
)
def test_a_bad_setting_is_named_and_no_secret_is_echoed(monkeypatch, name, value):
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        settings_with(monkeypatch, **{name: value})
    assert "hunter2" not in str(refusal.value)


def test_the_defaults_are_safe(monkeypatch):
    settings = settings_with(monkeypatch)
    assert not settings["DEBUG"]
    assert settings["ALLOWED_HOSTS"] == ["localhost", "127.0.0.1", "[::1]"]
    assert settings["TRUSTED_PROXIES"] == 0
    assert "SECURE_PROXY_SSL_HEADER" not in settings


def test_an_operator_may_turn_off_new_classes(monkeypatch):
    assert not settings_with(monkeypatch, RIICHI_TUTOR_NEW_CLASSES="Off")["ALLOW_NEW_CLASSES"]
