from allauth.account.adapter import get_adapter
from django import template

from accounts.models import Door

register = template.Library()


@register.simple_tag
def may_sign_up(bound_for: str | None = "") -> bool:
    return bool(get_adapter().lets_in(bound_for or ""))


@register.simple_tag
def sign_up_policy() -> str:
    return Door.policy()
