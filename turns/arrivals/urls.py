from django.urls import URLPattern

app_name = "arrivals"
urlpatterns: list[URLPattern] = []  # STUB
