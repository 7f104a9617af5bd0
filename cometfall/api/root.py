"""Version 1, put together."""

from functools import cached_property
from typing import Any

from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI
from ninja.openapi.schema import OpenAPISchema
from ninja.operation import Operation

from cometfall.api import (
    battles,
    campaigns,
    errors,
    log,
    maps,
    orders,
    prompts,
    referee,
    rosters,
    sheets,
    treasuries,
    turn,
)
from cometfall.api.access import PersonalToken
from cometfall.api.parsing import StrictParser
from cometfall.api.writing import KEY, KEY_PATTERN, AlreadyDone

_FAILURES = {
    400: "The body is not JSON.",
    401: "No token, or one that is unknown or revoked.",
    403: "You may not see or do that.",
    404: "There is no such thing, or you are not in that campaign.",
    409: "The rules refuse it, as things stand. Nothing has changed.",
    413: "The request is too large.",
    414: "The address is too long.",
    415: "The body is a form.",
    422: "A field is missing, unknown or out of bounds, or the idempotency key was used for another request.",
}
_OF_A_BODY = (400, 409, 413, 415)
_KEY_HEADER = {
    "in": "header",
    "name": KEY,
    "required": False,
    "description": "New for each change. The same request with the same key gives the first receipt, and does nothing.",
    "schema": {"type": "string", "pattern": KEY_PATTERN},
}


class _Api(NinjaAPI):
    def get_openapi_operation_id(self, operation: Operation) -> str:
        return operation.view_func.__name__

    def get_openapi_schema(self, **options: Any) -> OpenAPISchema:
        return self._description

    @cached_property
    def _description(self) -> OpenAPISchema:
        """With what the operations have in common, which none of them declares."""
        schema = super().get_openapi_schema(path_prefix=errors.ROOT)
        schema["components"]["schemas"]["Error"] = errors.Error.model_json_schema()
        error = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
        for methods in schema["paths"].values():
            for method, operation in methods.items():
                if operation["responses"][200]["content"]["application/json"]["schema"]["$ref"].endswith("/Receipt"):
                    operation["parameters"].append(_KEY_HEADER)
                for status, meaning in _FAILURES.items():
                    if method == "post" or status not in _OF_A_BODY:
                        operation["responses"][status] = {"description": meaning, "content": error}
        return schema


api = _Api(
    title="Cometfall",
    version="1",
    description="Read a campaign and play its turns, seeing what you would see on its pages.",
    urls_namespace="api",
    auth=PersonalToken(),
    parser=StrictParser(),
    docs_url=None,  # its viewers weigh a megabyte or more, and need inline styles
)
for _part in (campaigns, turn, maps, orders, battles, sheets, prompts, rosters, treasuries, log, referee):
    api.add_router("", _part.router)
for _kind in errors.EXPECTED:
    api.add_exception_handler(_kind, errors.explain)


def _replay(request: HttpRequest, done: Any) -> HttpResponse:
    response = api.create_response(request, done.receipt.model_dump(), status=200)
    response["Idempotent-Replayed"] = "true"
    return response


api.add_exception_handler(AlreadyDone, _replay)
