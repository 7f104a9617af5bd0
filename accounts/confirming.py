"""Asking for the password again, before something that a phone left signed in should not be enough for."""

from allauth.account.adapter import get_adapter
from django import forms
from django.http import HttpRequest


class PasswordForm(forms.Form):
    password = forms.CharField(
        label="Your password",
        strip=False,
        max_length=4096,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        self.request = request

    def clean_password(self) -> None:
        """A miss counts as a failed sign-in, so this is no way round their limit."""
        name, password = self.request.user.get_username(), self.cleaned_data["password"]
        if get_adapter().authenticate(self.request, username=name, password=password) != self.request.user:
            raise forms.ValidationError("That is not your password.")
