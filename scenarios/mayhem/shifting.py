"""Forms whose fields come and go with the data."""

from typing import Any

from campaign.forms import MergingForm


class ShiftingForm(MergingForm):
    def altered(self, now: dict[str, Any]) -> dict[str, Any]:
        """As `laid_over`, but what an old tab never showed stays as it is."""
        shown = self.cleaned_data["shown"]
        known = shown if isinstance(shown, dict) else self.data
        return now | self.laid_over({name: now[name] for name in now if name in self.fields and name in known})
