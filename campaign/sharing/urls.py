from django.urls import path

from campaign.sharing import views

app_name = "sharing"
urlpatterns = [path("c/<slug:slug>/organise/share/", views.share, name="share")]
