from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.http import HttpRequest
from django.urls import reverse

from accounts.clients import client_address
from accounts.models import Door
from accounts.names import name_key
from accounts.ownership import is_unclaimed


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": "That name and password do not match an account here.",
        "too_many_login_attempts": (
            "There have been too many wrong passwords for this name, or from your network. Try again in five minutes."
        ),
        "enter_current_password": "That is not your current password.",
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return self.lets_in(request.POST.get("next") or request.GET.get("next", ""))

    def lets_in(self, bound_for: str) -> bool:
        """Whether somebody on their way to this address may sign up. A site with no owner must be able to get one."""
        policy = Door.policy()
        invited = policy == Door.SignUp.INVITED and self.is_invitation(bound_for)
        return policy == Door.SignUp.OPEN or invited or is_unclaimed()

    def is_invitation(self, address: str) -> bool:
        """Invitations belong to campaigns, whose own adapter answers this."""
        return False

    def get_client_ip(self, request: HttpRequest) -> str:
        return client_address(request)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("accounts:profile")

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """One count for an account. allauth keeps one for each spelling of the name and of the Host header."""
        return name_key(credentials.get("username", ""))
