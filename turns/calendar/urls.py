from django.urls import path

from turns.calendar import views

app_name = "calendar"
urlpatterns = [path("calendar/<slug:token>.ics", views.feed, name="feed")]
