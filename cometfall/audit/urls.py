from django.urls import path

from cometfall.audit import views

app_name = "audit"
urlpatterns = [path("c/<slug:slug>/organise/audit/", views.report, name="report")]
