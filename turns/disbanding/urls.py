from django.urls import path

from turns.disbanding import views

app_name = "disbanding"
urlpatterns = [path("c/<slug:slug>/warband/<int:seat>/<int:number>/disband/", views.disband, name="disband")]
