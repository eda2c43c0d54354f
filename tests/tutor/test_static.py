import re

from django.contrib.staticfiles import finders


def test_every_static_file_that_a_template_names_exists(settings):
    """Other tests would not notice, but the real server's hashed names make it a 500."""
    named = {
        name
        for template in (settings.ASSETS_DIR / "templates").rglob("*.html")
        for name in re.findall(r"""static\(["']([^"']+)["']\)""", template.read_text("utf-8"))
    }
    assert "css/site.css" in named
    assert [name for name in sorted(named) if not finders.find(name)] == []
