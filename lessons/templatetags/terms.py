"""`{% load terms %}`, then `{% filter with_terms %}...{% endfilter %}` or `text|with_terms`."""

from django import template
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString

from lessons import terms

register = template.Library()


@register.filter
def with_terms(html: str) -> SafeString:
    return terms.with_terms(conditional_escape(html))
