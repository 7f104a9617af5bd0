"""What all requests and answers share."""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Any

from django.db.models import QuerySet
from django.http import HttpRequest
from ninja.errors import ValidationError
from pydantic import BaseModel, ConfigDict, Field, create_model

from campaign.models import Phase, Status
from rulebook.wording import listed

LARGEST_PAGE = 200
STAGE = f"^([0-9]+-({'|'.join(Phase.values)})|{'|'.join(Status.values)})$"

Number = Annotated[int, Field(ge=0, le=32_767)]  # of a seat, force, side or territory
Key = Annotated[str, Field(max_length=200)]
Reason = Annotated[str, Field(min_length=1, max_length=500, description="For the chronicle.")]


class Sent(BaseModel):
    """Nothing is converted or skipped: a misspelt field would otherwise change what is done without a word."""

    model_config = ConfigDict(frozen=True, strict=True, extra="forbid", use_attribute_docstrings=True, defer_build=True)


class Staged(Sent):
    stage: Annotated[str, Field(max_length=20, pattern=STAGE)] | None = None
    """The turn's `stage` as you last read it, such as `3-movement`. If the campaign has moved on, nothing is done."""


class Shown(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True, defer_build=True)


class Page(Shown):
    count: int
    """On all pages together."""
    next: str | None
    """The path and query of the next page, if there is one."""


def page_of(item: Any) -> type[Page]:
    sourceless = {"use_attribute_docstrings": False}  # or pydantic searches every module for its source, at each start
    return create_model(f"{item.__name__}Page", __base__=Page, __cls_kwargs__=sourceless, items=(list[item], ...))


class Paging(BaseModel):
    limit: int = Field(default=50, ge=1, le=LARGEST_PAGE, description="The most items on the page.")
    offset: int = Field(default=0, ge=0, le=10**9, description="How many items to skip.")

    def of(
        self, request: HttpRequest, rows: QuerySet[Any] | Sequence[Any], show: Callable[[list[Any]], Iterable[Shown]]
    ) -> dict[str, Any]:
        """`show` is given the whole page, so that it can read whatever else it needs at one go."""
        if unknown := [name for name in request.GET if name not in type(self).model_fields]:
            # Or a caller who sent `page=2` would be given the first page for ever.
            cause = f"This list takes only {listed(type(self).model_fields)}"
            raise ValidationError([{"loc": ("query", unknown[0]), "type": "unknown", "msg": cause}])
        count, end = rows.count() if isinstance(rows, QuerySet) else len(rows), self.offset + self.limit
        query = request.GET.copy()
        query["offset"] = str(end)
        following = f"{request.path}?{query.urlencode()}" if end < count else None
        return {"count": count, "next": following, "items": list(show(list(rows[self.offset : end])))}
