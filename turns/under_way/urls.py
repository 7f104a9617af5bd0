from django.urls import URLPattern

app_name = "under-way"
urlpatterns: list[URLPattern] = []  # STUB
