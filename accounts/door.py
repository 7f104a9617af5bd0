"""The page on which the site's owner opens and closes sign-up."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.models import Door, User


class DoorForm(forms.Form):
    sign_up = forms.ChoiceField(label="Who may create an account", choices=Door.SignUp, widget=forms.RadioSelect)


@login_required
def door(request: HttpRequest) -> HttpResponse:
    if not (isinstance(request.user, User) and request.user.owns_site):
        raise PermissionDenied("Only the site's owner can open or close sign-up.")
    form = DoorForm(request.POST if request.method == "POST" else None, initial={"sign_up": Door.policy()})
    if form.is_valid():
        Door.choose(chosen := form.cleaned_data["sign_up"])
        messages.success(request, f"Saved. Who may sign up: {Door.SignUp(chosen).label.lower()}.")
        return redirect(request.path)
    return render(request, "account/door.html", {"form": form}, status=422 if form.is_bound else 200)
