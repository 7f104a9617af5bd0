from django.urls import path

from scenarios.postbattle import urls as post_battle
from scenarios.views import battles, friendlies, sheets, turn_sheets

app_name = "scenarios"
urlpatterns = [
    path("c/<slug:slug>/battles/", battles.battles, name="battles"),
    path("c/<slug:slug>/battles/friendly/", friendlies.friendly, name="friendly"),
    path("c/<slug:slug>/battles/friendly/<int:number>/<int:seat>/", friendlies.answer, name="friendly-answer"),
    path("c/<slug:slug>/battles/<int:number>/call-off/<int:seat>/", friendlies.call_off, name="call-off"),
    path("c/<slug:slug>/battles/sheets/", turn_sheets.sheets, name="sheets"),
    path("c/<slug:slug>/battles/sheets/<int:turn_number>/", turn_sheets.sheets, name="turn-sheets"),
    path("c/<slug:slug>/battles/<int:number>/", battles.battle, name="battle"),
    path("c/<slug:slug>/battles/<int:number>/sheet/<int:seat>/", sheets.sheet, name="sheet"),
    path("c/<slug:slug>/battles/<int:number>/concede/<int:seat>/", battles.concede, name="concede"),
    path("c/<slug:slug>/battles/<int:number>/ruling/", sheets.ruling, name="ruling"),
    *post_battle.urlpatterns,
]
