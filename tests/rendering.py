"""Templates in tests."""

from functools import cache

from django.template import engines


@cache
def template(source):
    """Template source that may use `quiz`, the question macros."""
    return engines["jinja2"].from_string('{% import "question/parts.html" as quiz %}' + source)


def rendered(source, **context):
    return template(source).render(context)
