from django.urls import path

from turns.deals import views

app_name = "deals"
urlpatterns = [path("c/<slug:slug>/diplomacy/", views.diplomacy, name="all")]
