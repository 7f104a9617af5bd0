from django.urls import path

from turns.keeping import views

app_name = "keeping"
urlpatterns = [
    path("c/<slug:slug>/organise/put-away/", views.campaign, name="campaign"),
    path("c/<slug:slug>/organise/delete/", views.delete, name="delete"),
    path("accounts/profile/delete/", views.delete_account, name="delete-account"),
    path("accounts/people/<int:pk>/delete/", views.delete_person, name="delete-person"),
]
