from django.urls import include, path

from turns.history import views
from turns.history.corrections import views as corrections

app_name = "history"
_in_campaign = [
    path("chronicle/mine/", views.mine, name="mine"),
    path("chronicle/mine/<int:number>/take-back/", views.take_back, name="take-back"),
    path("organise/actions/", views.everything, name="actions"),
    path("organise/actions/<int:number>/undo/", views.undo, name="undo"),
    path("organise/rewind/", views.points, name="points"),
    path("organise/rewind/<slug:stage>/", views.rewind, name="rewind"),
    path("organise/put-right/", corrections.put_right, name="put-right"),
    path("organise/put-right/fund/<int:seat>/", corrections.fund, name="fund"),
    path("organise/put-right/initiative/", corrections.initiative, name="initiative"),
    path("organise/put-right/territory/<int:number>/", corrections.territory, name="territory"),
    path("organise/put-right/battle/<int:number>/", corrections.battle, name="battle"),
    path("organise/put-right/captives/", corrections.captives, name="captives"),
    path("organise/put-right/warband/<int:seat>/<int:number>/", corrections.warband, name="warband"),
]
urlpatterns = [path("c/<slug:slug>/", include(_in_campaign))]
