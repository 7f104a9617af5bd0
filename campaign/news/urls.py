from django.urls import path

from campaign.news import views

app_name = "news"
urlpatterns = [
    path("c/<slug:slug>/news/", views.news, name="inbox"),
    path("c/<slug:slug>/organise/news/", views.delivery, name="delivery"),
    path("c/<slug:slug>/organise/news/test/", views.send_a_test, name="test"),
    path("c/<slug:slug>/organise/news/disconnect/", views.disconnect, name="disconnect"),
    path("c/<slug:slug>/organise/news/retry/", views.try_again, name="retry"),
    path("stop-email/<str:token>/", views.stop_email, name="stop-email"),
]
