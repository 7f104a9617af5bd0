from datetime import timedelta
from typing import Any

from allauth.account import views as allauth
from allauth.account.adapter import get_adapter
from allauth.account.utils import perform_login
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import PasswordResetConfirmView
from django.contrib.messages.views import SuccessMessageMixin
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import tokens
from accounts.addresses import qr_svg, reach
from accounts.confirming import PasswordForm
from accounts.forms import ProfileForm, ResetPasswordForm, SignInForm, SignUpForm, name_taken
from accounts.models import User
from accounts.recovery import reset_path
from accounts.zones import known_zones, zone_in_words


class SignIn(allauth.LoginView):  # type: ignore[misc]
    form_class = SignInForm

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not User.objects.filter(is_active=True).exists():
            return redirect(self.passthrough_next_url(reverse("account_signup")))
        return super().get(request, *args, **kwargs)


class SignUp(allauth.SignupView):  # type: ignore[misc]
    form_class = SignUpForm

    def get_form_kwargs(self) -> Any:
        return super().get_form_kwargs() | {"request": self.request}

    def form_valid(self, form: SignUpForm) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:  # The name went between the check and the save.
            form.add_error("username", name_taken(form.cleaned_data["username"]))
            return self.form_invalid(form)

    def form_invalid(self, form: SignUpForm) -> Any:
        # After a double tap the browser hears only the second answer, which must not be "your own name is taken".
        if form.has_error("username", "taken") and (user := self._holder(form)):
            return perform_login(self.request, user, redirect_url=self.get_success_url())
        return super().form_invalid(form)

    def _holder(self, form: SignUpForm) -> Any:
        """The account that this name and password open, if any. A miss counts as a failed sign-in."""
        if not (password := form.data.get("password1")):
            return None
        try:
            return get_adapter().authenticate(self.request, username=form.data["username"], password=password)
        except ValidationError:
            return None


class ResetPassword(SuccessMessageMixin, PasswordResetConfirmView):  # type: ignore[type-arg]
    form_class = ResetPasswordForm
    template_name = "accounts/reset.html"
    post_reset_login = True
    success_url = settings.LOGIN_REDIRECT_URL
    success_message = "Your new password is saved, and you are signed in."


def forgotten_password(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/forgotten.html")


@login_required
def profile(request: HttpRequest) -> HttpResponse:
    form = ProfileForm(signed_in(request), request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            form.save()
        except IntegrityError:
            form.add_error("username", name_taken(form.cleaned_data["username"]))
        else:
            messages.success(request, "Your details are saved.")
            return redirect("accounts:profile")
    return _account_page(request, form=form)


@login_required
@never_cache
def make_token(request: HttpRequest) -> HttpResponse:
    """Answers with the page itself, since a redirect would have to keep the token somewhere."""
    if request.method != "POST":
        return redirect("accounts:profile")
    user = signed_in(request)
    form = tokens.TokenForm(user, request.POST)
    if form.is_valid():
        name, read_only = form.cleaned_data["name"], form.cleaned_data["read_only"]
        try:
            with transaction.atomic():
                secret = tokens.issue(user, name, read_only=read_only)
        except IntegrityError:
            form.add_error("name", tokens.name_in_use(name))
        else:
            return _account_page(request, new_token=secret, new_name=name)
    return _account_page(request, token_form=form)


@login_required
@require_POST
def revoke_token(request: HttpRequest, pk: int) -> HttpResponse:
    if token := signed_in(request).tokens.filter(pk=pk).first():
        token.delete()
        messages.success(request, f"The token “{token.name}” is revoked.")
    else:
        messages.info(request, "You no longer have that token.")
    return redirect("accounts:profile")


def _account_page(request: HttpRequest, **context: Any) -> HttpResponse:
    user = signed_in(request)
    blank = {"form": ProfileForm(user), "token_form": tokens.TokenForm(user), "tokens": user.tokens.all()}
    return render(request, "accounts/profile.html", blank | context)


@login_required
@require_POST
def take_zone(request: HttpRequest) -> HttpResponse:
    """The zone that the reader's browser offered."""
    zone, back = request.POST.get("zone", ""), request.POST.get("next", "")
    if zone not in known_zones():
        messages.error(request, "Cometfall does not know your device's time zone. Choose one here.")
        return redirect("accounts:profile")
    User.objects.filter(pk=signed_in(request).pk).update(zone=zone)
    messages.success(request, f"Times are now shown for {zone_in_words(zone)}. You can change that in your account.")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
    return redirect(back if is_ours else "accounts:profile")


@login_required
def people(request: HttpRequest) -> HttpResponse:
    require_owner(request)
    everybody = User.objects.filter(is_active=True).order_by("-owns_site", "name_key")
    return render(request, "accounts/people.html", {"people": everybody})


@login_required
def hand_over(request: HttpRequest, pk: int) -> HttpResponse:
    owner, heir = require_owner(request), somebody_else(pk)
    form = PasswordForm(request)
    if form.is_valid():
        with transaction.atomic():
            if not User.objects.filter(pk=owner.pk, owns_site=True).update(owns_site=False):
                raise PermissionDenied("You no longer own this site.")
            if not User.objects.filter(pk=heir.pk, is_active=True).update(owns_site=True):
                raise Http404
        messages.success(request, f"{heir} now owns this site.")
        return redirect("accounts:profile")
    return render(request, "accounts/hand_over.html", {"form": form, "heir": heir})


@login_required
@require_POST
@never_cache
def make_reset_link(request: HttpRequest, pk: int) -> HttpResponse:
    require_owner(request)
    # Not for the owner's own account, or a phone left signed in would be enough to take the site.
    person = somebody_else(pk)
    site = reach(request)
    link = site.base_url + reset_path(person)
    days = timedelta(seconds=settings.PASSWORD_RESET_TIMEOUT).days
    context = {"person": person, "link": link, "qr": qr_svg(link), "reach": site, "days": days}
    return render(request, "accounts/reset_link.html", context)


def signed_in(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise PermissionDenied
    return request.user


def require_owner(request: HttpRequest) -> User:
    if not (user := signed_in(request)).owns_site:
        raise PermissionDenied("Only the site's owner can see its accounts and backups.")
    return user


def somebody_else(pk: int) -> User:
    """Than the site's owner."""
    return get_object_or_404(User, pk=pk, owns_site=False, is_active=True)
