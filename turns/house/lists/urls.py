from django.urls import include, path

from turns.house.lists import form_views, views

app_name = "lists"

_ONE_LIST = [
    path("", views.one_list, name="list"),
    path("change/", views.button, name="change"),
    path("copy/", form_views.copy, name="copy"),
    path("details/", form_views.details, name="details"),
    path("new-warrior/", form_views.unit, name="new-unit"),
    path("warriors/<str:part>/", form_views.unit, name="unit"),
    path("new-equipment/", form_views.equipment, name="new-equipment"),
    path("equipment/<str:part>/", form_views.equipment, name="equipment"),
    path("new-race/", form_views.shared, {"section": "races"}, name="new-race"),
    path("races/<str:part>/", form_views.shared, {"section": "races"}, name="race"),
    path("special-rules/<str:part>/", form_views.shared, {"section": "rules"}, name="rule"),
    path("new-skill-list/", form_views.shared, {"section": "skill_lists"}, name="new-skill-list"),
    path("skill-lists/<str:part>/", form_views.shared, {"section": "skill_lists"}, name="skill-list"),
]
urlpatterns = [
    path("c/<slug:slug>/house-rules/lists/", views.every_list, name="all"),
    path("c/<slug:slug>/house-rules/lists/<str:key>/", include(_ONE_LIST)),
]
