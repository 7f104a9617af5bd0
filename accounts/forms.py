from typing import Any

from allauth.account import forms as allauth
from allauth.account.models import EmailAddress
from django import forms
from django.contrib.auth.forms import SetPasswordForm
from django.db import transaction
from django.http import HttpRequest

from accounts.models import User
from accounts.names import name_key, tidy_name, validate_name
from accounts.ownership import claim_site, is_own_machine, is_owner_code, is_unclaimed
from accounts.zones import ZoneField

_PASSWORD_HELP = "At least 8 characters."
_NAME_HELP = "The other players see this, and you sign in with it."
_EMAIL_HELP = "For reminders and news, if this site sends mail. Only the site's owner sees it."


class NameField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        widget = forms.TextInput({"autocomplete": "username", "autocapitalize": "words", "spellcheck": "false"})
        super().__init__(label="Name", max_length=40, widget=widget, **kwargs)

    def to_python(self, value: Any) -> str:
        return tidy_name(super().to_python(value) or "")


def name_taken(name: str) -> forms.ValidationError:
    return forms.ValidationError(f"Somebody here is already called {name}. Add a surname or a nickname.", code="taken")


def _free_name(name: str, holder: User | None = None) -> str:
    if User.objects.filter(name_key=name_key(name)).exclude(pk=holder.pk if holder else 0).exists():
        raise name_taken(name)
    return name


def _email_field() -> forms.EmailField:
    widget = forms.EmailInput({"autocomplete": "email"})
    return forms.EmailField(
        label="Email (optional)", required=False, max_length=254, help_text=_EMAIL_HELP, widget=widget
    )


def _reword(field: forms.Field, label: str, help_text: str = "") -> None:
    field.label, field.help_text = label, help_text
    field.widget.attrs.pop("placeholder", None)


class SignInForm(allauth.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"] = NameField()
        _reword(self.fields["password"], "Password")


class SignUpForm(allauth.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"] = NameField(validators=[validate_name], help_text=_NAME_HELP)
        self.fields["email"] = _email_field()
        _reword(self.fields["password1"], "Password", _PASSWORD_HELP)
        self.fields["password1"].widget.render_value = True  # A taken name should not cost the password too.
        # Settled here, once: only a form that has checked the right to the site may go on to claim it.
        self.claims_site = is_unclaimed()
        if self.claims_site and not is_own_machine(request):
            self.fields["code"] = forms.CharField(
                label="Owner's code",
                help_text="It is printed in the window where Cometfall was started.",
                initial=request.GET.get("code"),
                widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}),
                error_messages={"required": "The first account needs the code that Cometfall printed when it started."},
            )
        self.order_fields(["username", "password1", "code", "email"])

    def clean_username(self) -> str:
        return _free_name(self.cleaned_data["username"])

    def clean_code(self) -> str:
        code: str = self.cleaned_data["code"]
        if not is_owner_code(code):
            raise forms.ValidationError("That is not the code that Cometfall printed when it started.")
        return code

    def save(self, request: HttpRequest) -> User:
        with transaction.atomic():
            user: User = super().save(request)
            if self.claims_site:
                claim_site(user)
        return user


class ProfileForm(forms.Form):
    username = NameField(validators=[validate_name], help_text=_NAME_HELP)
    email = _email_field()

    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(data, initial={"username": user.username, "email": user.email, "zone": user.zone})
        self.user = user
        self.fields["zone"] = ZoneField(
            label="Time zone",
            empty="Each campaign’s own",
            held=user.zone,
            required=False,
            help_text="Deadlines and games are shown to you in it.",
        )

    def clean_username(self) -> str:
        return _free_name(self.cleaned_data["username"], self.user)

    @transaction.atomic
    def save(self) -> None:
        # A copy, so that a failure leaves the signed-in user as the page should show them.
        user = User.objects.get(pk=self.user.pk)
        user.username, user.email = self.cleaned_data["username"], self.cleaned_data["email"].lower()
        user.zone = self.cleaned_data["zone"]
        user.save(update_fields=["username", "email", "zone"])
        # allauth keeps its own copy of the address, which must not outlive a change.
        EmailAddress.objects.filter(user=user).exclude(email=user.email).delete()
        if user.email:
            EmailAddress.objects.get_or_create(user=user, email=user.email, defaults={"primary": True})


class ChangePasswordForm(allauth.ChangePasswordForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _reword(self.fields["oldpassword"], "Current password")
        _reword(self.fields["password1"], "New password", _PASSWORD_HELP)
        _reword(self.fields["password2"], "New password again")


class ResetPasswordForm(SetPasswordForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _reword(self.fields["new_password1"], "New password", _PASSWORD_HELP)
        _reword(self.fields["new_password2"], "New password again")
