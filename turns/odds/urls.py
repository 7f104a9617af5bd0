from django.urls import path

from turns.odds import views

app_name = "odds"
urlpatterns = [path("c/<slug:slug>/territories/<int:number>/odds/", views.odds, name="territory")]
