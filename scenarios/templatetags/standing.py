"""`{{ engagement|in_words:viewer.seat }}`: where a battle has got to, told to a reader who may be awaited."""

from django import template

from scenarios.engagements.standing import in_words

register = template.Library()
register.filter(in_words)
