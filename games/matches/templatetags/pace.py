from django import template

from games.matches import pace

register = template.Library()
register.filter("clock_in_words", pace.describe)
register.filter("roughly", pace.roughly)
register.filter("span", pace.span)
