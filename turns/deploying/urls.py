from django.urls import URLPattern

app_name = "deploying"
urlpatterns: list[URLPattern] = []
