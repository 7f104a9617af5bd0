from django.urls import path

from warbands.views import correcting, drafting, errands, lives, reading

app_name = "warbands"
_ROSTER = "c/<slug:slug>/warband/<int:seat>/<int:number>/"
urlpatterns = [
    path("c/<slug:slug>/warband/", reading.mine, name="mine"),
    path("c/<slug:slug>/warbands/", reading.everyone, name="all"),
    path("c/<slug:slug>/warbands/memorial/", lives.memorial, name="memorial"),
    path("c/<slug:slug>/warbands/photograph-<slug:digest>.webp", lives.photograph, name="photograph"),
    path("c/<slug:slug>/warband/<int:seat>/", reading.of_seat, name="seat"),
    path("c/<slug:slug>/warband/<int:seat>/lists/", drafting.choose, name="choose"),
    path(_ROSTER, reading.roster, name="roster"),
    path(f"{_ROSTER}print/", reading.on_paper, name="print"),
    path(f"{_ROSTER}warrior/<int:warrior>/", lives.warrior, name="warrior"),
    path(f"{_ROSTER}draft/", drafting.draft, name="draft"),
    path(f"{_ROSTER}reopen/", drafting.reopen, name="reopen"),
    path(f"{_ROSTER}errand/", errands.errand, name="errand"),
    path(f"{_ROSTER}correct/", correcting.correct, name="correct"),
    path(f"{_ROSTER}correct/<int:warrior>/", correcting.correct, name="correct-warrior"),
]
