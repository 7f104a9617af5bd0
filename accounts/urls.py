"""Only those of allauth's pages that work without sending mail, under allauth's own names."""

from allauth.account import views as allauth
from django.urls import include, path

from accounts import views
from accounts.door import door
from accounts.forms import ChangePasswordForm

_PASSWORD_PAGE = "account/password_change.html"

_own_pages = [
    path("profile/", views.profile, name="profile"),
    path("profile/zone/", views.take_zone, name="zone"),
    path("profile/tokens/", views.make_token, name="make-token"),
    path("profile/tokens/<int:pk>/revoke/", views.revoke_token, name="revoke-token"),
    path("sign-up-policy/", door, name="sign-up-policy"),
    path("people/", views.people, name="people"),
    path("people/<int:pk>/reset-link/", views.make_reset_link, name="make-reset-link"),
    path("people/<int:pk>/hand-over/", views.hand_over, name="hand-over"),
    path("password/reset/<uidb64>/<token>/", views.ResetPassword.as_view(), name="reset"),
]

urlpatterns = [
    path("login/", views.SignIn.as_view(), name="account_login"),
    path("signup/", views.SignUp.as_view(), name="account_signup"),
    path("logout/", allauth.LogoutView.as_view(), name="account_logout"),
    path(
        "password/change/",
        allauth.PasswordChangeView.as_view(form_class=ChangePasswordForm),
        name="account_change_password",
    ),
    path("password/set/", allauth.PasswordSetView.as_view(template_name=_PASSWORD_PAGE), name="account_set_password"),
    path("password/reset/", views.forgotten_password, name="account_reset_password"),
    path("", include((_own_pages, "accounts"))),
]
