"""The OpenAPI document as a page. Swagger UI would be 1.7 MB of script and styles, and this needs none."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from ninja import NinjaAPI
from ninja.openapi.docs import DocsBase

from henshin.api import rule_sets
from rules.registry import RULE_SETS


def in_words(schema: dict[str, Any]) -> str:
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2])
    if choices := schema.get("anyOf") or schema.get("allOf"):
        return " or ".join(map(in_words, choices))
    if "enum" in schema:
        return " or ".join(f'"{value}"' if isinstance(value, str) else str(value) for value in schema["enum"])
    if "items" in schema:
        return f"list of {in_words(schema['items'])}"
    if isinstance(values := schema.get("additionalProperties"), dict):
        return f"map of {in_words(values)}"
    return str(schema.get("type", "anything"))


class Reference(DocsBase):
    def render_page(self, request: HttpRequest, api: NinjaAPI, **kwargs: Any) -> HttpResponse:
        document = api.get_openapi_schema()
        sections: dict[str, list[tuple[str, str, Any]]] = {}
        for path, operations in document["paths"].items():
            for method, operation in operations.items():
                sections.setdefault(operation["tags"][0], []).append((method.upper(), path, operation))
        context = {
            "sections": sections,
            "shapes": document["components"]["schemas"],
            "moves": rule_sets.list_moves(request),
            "games": [rule_sets.read_rule_set(request, key) for key in RULE_SETS],
            "in_words": in_words,
        }
        return render(request, "henshin/api_docs.html", context)
