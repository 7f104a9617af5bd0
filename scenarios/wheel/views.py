from django.http import HttpResponse

from campaign.operations import Operation
from campaign.pages import organiser_view, page
from campaign.submits import attempt
from campaign.visibility import Viewer
from scenarios.wheel.figures import ItemRulesForm, set_item_rules


@organiser_view
def figures(viewer: Viewer) -> HttpResponse:
    form = ItemRulesForm(viewer.posted, viewer.ruleset)

    def change(op: Operation) -> None:
        set_item_rules(op, form.applied_to(op.ruleset))

    then = viewer.url("turns:settings")
    if form.is_valid() and (done := attempt(viewer, "wheel.figures", change, then=then, form=form)):
        return done
    return page(viewer, "wheel/figures.html", {"form": form})
