from django.urls import URLPattern

app_name = "dice"
urlpatterns: list[URLPattern] = []
