from django import template

from cometfall.backups import daily

register = template.Library()


@register.simple_tag
def backup_trouble() -> str:
    return daily.trouble()
