"""What the pages show of a battle's table."""

from typing import Any

from scenarios.engagements import Engagement


def table_context(engagement: Engagement) -> dict[str, Any]:
    """For `generator/_table.html`."""
    return {"laid_table": None}
