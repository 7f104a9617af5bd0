"""The OpenAPI description as a page, drawn on the server so that it needs no script."""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from campaign.pages import last_campaign
from cometfall.api.errors import ROOT
from cometfall.api.root import api

Json = dict[str, Any]


@dataclass(frozen=True)
class Member:
    """A parameter, or a field of an object."""

    name: str
    kind: SafeString
    remarks: str
    text: SafeString


@dataclass(frozen=True)
class Shape:
    name: str
    text: SafeString
    members: list[Member]
    example: str


@dataclass(frozen=True)
class Call:
    name: str
    method: str
    path: SafeString
    summary: str
    text: SafeString
    parameters: list[Member]
    body: Shape | None
    answer: Shape


def reference(request: HttpRequest) -> HttpResponse:
    context = _contents() | {"root": request.build_absolute_uri(ROOT)}
    return render(request, "api/reference.html", last_campaign(request) | context)


@cache
def _contents() -> Json:
    schema = api.get_openapi_schema()
    shapes = {name: _shape(name, each) for name, each in sorted(schema["components"]["schemas"].items())}
    topics: dict[str, list[Call]] = {}
    failures: dict[int, str] = {}
    for path, methods in schema["paths"].items():
        for method, operation in methods.items():
            topics.setdefault(operation["tags"][0], []).append(_call(method, path, operation, shapes))
            failures |= {status: each["description"] for status, each in operation["responses"].items() if status > 200}
    linked = set(re.findall(r'href="#type-(\w+)"', str([each.members for each in shapes.values()])))
    return {
        "topics": list(topics.items()),
        "failures": sorted(failures.items()),
        "error": shapes["Error"],
        "shapes": [each for name, each in shapes.items() if name in linked],
    }


def _call(method: str, path: str, operation: Json, shapes: dict[str, Shape]) -> Call:
    def shape_of(part: Json) -> Shape:
        schema = part["content"]["application/json"]["schema"]
        return shapes[_name_of(schema.get("allOf", [schema])[0])]

    return Call(
        name=operation["operationId"],
        method=method.upper(),
        path=mark_safe(escape(path.removeprefix(ROOT.rstrip("/"))).replace("/", "<wbr>/")),
        summary=operation["summary"],
        text=_prose(operation),
        parameters=[
            _member(each["name"], each["schema"] | each, f"in the {each['in']}")
            for each in operation["parameters"]
            if each["in"] != "path"
        ],
        body=shape_of(operation["requestBody"]) if "requestBody" in operation else None,
        answer=shape_of(operation["responses"][200]),
    )


def _shape(name: str, schema: Json) -> Shape:
    required, members = schema.get("required", ()), schema.get("properties", {})
    fields = [_member(key, each, "" if key in required else "optional") for key, each in members.items()]
    example = schema.get("examples", [[]])[0]
    return Shape(name, _prose(schema), fields, _one_to_a_line(example) if example else "")


def _one_to_a_line(values: list[Any]) -> str:
    return "[\n" + ",\n".join(f"  {json.dumps(each)}" for each in values) + "\n]"


def _member(name: str, schema: Json, remark: str) -> Member:
    default = schema.get("default")
    usual = f"{str(default).lower()} unless given" if isinstance(default, int | str) and default != "" else ""
    most = schema.get("maximum") if schema.get("maximum", 0) < 10_000 else None
    most = most or schema.get("maxItems")
    remarks = ", ".join(filter(None, [remark, usual, most and f"at most {most:,}"]))
    return Member(name, _kind(schema), remarks, _prose(schema))


def _kind(schema: Json) -> SafeString:
    if "$ref" in schema:
        return format_html('<a href="#type-{0}">{0}</a>', _name_of(schema))
    if "anyOf" in schema:
        return mark_safe(" or ".join(map(_kind, schema["anyOf"])))
    if "enum" in schema:
        return mark_safe(", ".join(format_html("<code>{}</code>", each) for each in schema["enum"]))
    if schema.get("type") == "array":
        return format_html("array of {}", _kind(schema["items"]))
    return escape(schema.get("format") or schema.get("type", "anything"))


def _name_of(reference: Json) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def _prose(described: Json) -> SafeString:
    return mark_safe(re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(described.get("description", ""))))
