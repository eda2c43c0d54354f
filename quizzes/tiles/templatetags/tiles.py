"""`{% load tiles %}`: the markup functions as tags, and the names as filters."""

from django import template

from quizzes.tiles import markup, names
from quizzes.tiles.board import board
from quizzes.tiles.links import picture_url

register = template.Library()

register.simple_tag(markup.tile)
register.simple_tag(markup.back)
register.simple_tag(markup.tiles)
register.simple_tag(markup.melds)
register.simple_tag(markup.hand)
register.simple_tag(markup.groups)
register.simple_tag(markup.river)
register.simple_tag(markup.indicators)
register.simple_tag(markup.stick)
register.simple_tag(markup.counter)
register.simple_tag(board)
register.simple_tag(picture_url)
register.filter(names.tile_name)
register.filter(names.wind_name)
