from django.urls import include, path
from django.views.generic import RedirectView

own_pages = [path("", RedirectView.as_view(pattern_name="account_change_password"), name="profile")]

urlpatterns = [path("", include((own_pages, "accounts"))), path("", include("allauth.account.urls"))]
