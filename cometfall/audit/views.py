from django.http import HttpResponse

from campaign.pages import organiser_view, page
from campaign.visibility import Viewer
from cometfall.audit import CHECKS, Finding, findings

_MOST_SHOWN = 50  # of one check's findings


@organiser_view
def report(viewer: Viewer) -> HttpResponse:
    """It reads the campaign's whole history, so it runs only when asked, and not again at every change."""
    if "run" not in viewer.request.GET:
        return page(viewer, "audit/start.html", {"checks": CHECKS})
    found, results = findings(viewer.campaign), []
    for check in CHECKS:
        own = [finding for finding in found if finding.check == check.name]
        seen = [finding.text for finding in own if _may_read(viewer, finding)]
        # Not even how many are withheld: that could count a rival's orders.
        results.append(
            {
                "check": check,
                "texts": seen[:_MOST_SHOWN],
                "more": len(seen[_MOST_SHOWN:]),
                "withheld": len(own) > len(seen),
            }
        )
    return page(viewer, "audit/report.html", {"results": results, "clean": not found, "holds_still": True})


def _may_read(viewer: Viewer, finding: Finding) -> bool:
    if not finding.secret or viewer.sees_all_secrets:
        return True
    return any(player.seat == finding.seat and viewer.sees_secrets_of(player) for player in viewer.players)
