from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.http import HttpRequest
from django.urls import reverse

from accounts.names import name_key


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": "That name and password do not match an account here.",
        "too_many_login_attempts": "There have been too many wrong passwords for this name. Try again in five minutes.",
        "enter_current_password": "That is not your current password.",
    }

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("accounts:profile")

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """One count for an account. allauth keeps one for each spelling of the name and of the Host header."""
        return name_key(credentials.get("username", ""))
