from django.urls import URLPattern

app_name = "defence"
urlpatterns: list[URLPattern] = []
