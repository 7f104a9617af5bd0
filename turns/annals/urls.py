from django.urls import URLPattern

app_name = "annals"
urlpatterns: list[URLPattern] = []  # STUB
