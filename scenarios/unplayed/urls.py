from django.urls import URLPattern

app_name = "unplayed"
urlpatterns: list[URLPattern] = []
