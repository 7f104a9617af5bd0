from django.urls import include, path

from turns.deals import views

app_name = "deals"
_in_diplomacy = [
    path("", views.diplomacy, name="all"),
    path("<int:seat>/offer/<int:to>/", views.offer, name="offer"),
    path("deals/<uuid:deal_id>/", views.deal, name="deal"),
    path("deals/<uuid:deal_id>/counter/<int:seat>/", views.counter, name="counter"),
]
urlpatterns = [path("c/<slug:slug>/diplomacy/", include(_in_diplomacy))]
