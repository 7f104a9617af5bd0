from django.urls import include, path

from turns.seats import late_views, views

app_name = "seats"
_players = [
    path("computer/", views.add_computer, name="add-computer"),
    path("fill/", views.fill, name="fill"),
    path("late/", late_views.late_seat, name="late-seat"),
    path("late/computer/", late_views.late_computer, name="late-computer"),
    path("late/<int:number>/", late_views.admit, name="admit"),
    path("<int:seat>/away/", views.stand_in, name="stand-in"),
    path("<int:seat>/back/", views.take_back, name="take-back"),
    path("<int:seat>/withdraw/", views.withdraw, name="withdraw"),
]
urlpatterns = [
    path("join/<slug:token>/late/", late_views.ask, name="ask"),
    path("c/<slug:slug>/players/", include(_players)),
]
