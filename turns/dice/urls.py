from django.urls import path

from turns.dice import views

app_name = "dice"
urlpatterns = [
    path("c/<slug:slug>/dice/", views.secrets, name="all"),
    path("c/<slug:slug>/dice/hidden/", views.hidden, name="hidden"),
    path("c/<slug:slug>/dice/<int:turn>/<int:edition>/", views.secret, name="secret"),
]
