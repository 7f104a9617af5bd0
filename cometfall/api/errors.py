"""Whatever goes wrong, the answer has one shape."""

from typing import Any, Literal

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.utils.cache import patch_cache_control
from ninja.errors import AuthenticationError, HttpError, ValidationError

from cometfall.api.shapes import Shown
from cometfall.middleware import Handler
from cometfall.screening import LONGEST_ADDRESS
from rulebook.refusal import Refusal

ROOT = "/api/v1/"
Code = Literal[
    "unreadable",
    "unauthorised",
    "forbidden",
    "not-found",
    "wrong-method",
    "refused",
    "too-large",
    "invalid",
    "key-reused",
    "server-error",
]
_CODES: dict[int, Code] = {400: "unreadable", 401: "unauthorised", 403: "forbidden", 404: "not-found"}
_CODES |= {405: "wrong-method", 409: "refused", 413: "too-large", 414: "too-large", 415: "unreadable", 422: "invalid"}
_NOTHING_THERE = f"There is nothing at that address. {ROOT}docs lists what there is."
_WORDING = {
    "missing": "is missing",
    "extra_forbidden": "is not a field that this request has",
    "list_type": "must be a JSON array",
    "string_pattern_mismatch": "must be the turn's stage as it was given, such as “3-movement”",  # no other has one
    "model_type": "must be a JSON object",
    "model_attributes_type": "must be a JSON object",
}


class Error(Shown):
    code: Code
    message: str
    """A sentence for a person to read. Its wording may change."""
    rule: str | None
    """The id of the rule behind a refusal, explained at `/rules/<id>/`."""
    field: str | None
    """The part of the request at fault, such as `orders[0].to`."""


class Failure(Exception):
    def __init__(
        self, status: int, message: str, *, code: Code | None = None, rule: str = "", field: str | None = None
    ) -> None:
        super().__init__(message)
        self.status, self.message, self.rule, self.field = status, message, rule, field
        self.code = code or _CODES.get(status, "server-error")

    def response(self) -> HttpResponse:
        error = Error(code=self.code, message=self.message, rule=self.rule or None, field=self.field)
        headers = {"WWW-Authenticate": "Bearer"} if self.status == 401 else {}
        return JsonResponse(error.model_dump(), status=self.status, headers=headers)


EXPECTED = (Failure, Refusal, PermissionDenied, Http404, ValidationError, HttpError)


def explain(request: HttpRequest, error: Any) -> HttpResponse:
    """For any of `EXPECTED`."""
    return _failure(error).response()


def invalid(field: str, problem: str) -> Failure:
    return Failure(422, f"{field} {problem}.", field=field)


def _failure(error: Exception) -> Failure:
    match error:
        case Failure():
            return error
        case Refusal():
            return Failure(409, error.message, rule=error.rule, field=error.field)
        case PermissionDenied():
            return Failure(403, str(error))
        case ValidationError():
            return _first_fault(error.errors[0])
        case AuthenticationError():
            return Failure(401, "Send the header “Authorization: Bearer <token>”. Make a token on your account page.")
        case HttpError():  # ninja wraps whatever the parser raises
            return error.__cause__ if isinstance(error.__cause__, Failure) else Failure(error.status_code, str(error))
    return Failure(404, _NOTHING_THERE)


def _first_fault(fault: dict[str, Any]) -> Failure:
    source, *steps = fault["loc"]
    if source == "body" or len(steps) > 1:
        steps = steps[1:]  # the name of the view's own argument
    field = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps).removeprefix(".")[:200]
    subject = field or f"The {source}"
    if problem := _WORDING.get(fault["type"]):
        return Failure(422, f"{subject} {problem}.", field=field or None)
    return Failure(422, f"{subject}: {fault['msg']}.", field=field or None)


def answer_in_json(get_response: Handler) -> Handler:
    """Middleware, for what is turned away before any operation is reached, and for a crash."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if not request.path_info.startswith(ROOT):
            return response
        if response.status_code >= 400 and not response.get("Content-Type", "").startswith("application/json"):
            allowed = response.get("Allow", "")
            response = Failure(response.status_code, _in_words(response.status_code, allowed)).response()
            if allowed:
                response["Allow"] = allowed
        patch_cache_control(response, private=True, no_store=True)
        return response

    return middleware


def _in_words(status: int, allowed: str) -> str:
    return {
        400: "That request cannot be read, or is addressed to a host name that this site does not answer to.",
        403: "That is not allowed.",
        404: _NOTHING_THERE,
        405: f"That address takes only {allowed}.",
        413: f"A request can send {settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**20} MB of JSON at most.",
        414: f"An address can have {LONGEST_ADDRESS:,} characters at most.",
    }.get(status, "Something went wrong in Cometfall. The site's log has the details.")
