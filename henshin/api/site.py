"""The API as a whole: its routers, how it reads a body, and how it refuses."""

import json
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError
from ninja.openapi.schema import OpenAPISchema
from ninja.parser import Parser
from ninja.security import HttpBearer

from campaign.models import User
from henshin.api import campaigns, characters, encounters, play, rule_sets, tokens
from henshin.api.docs import Reference
from rules.refusal import Refusal

_PROBLEM = {"type": "object", "properties": {"detail": {"type": "string"}}, "required": ["detail"]}


class PersonalToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        return tokens.holder(token)


class _StorableJson(Parser):
    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        """Python reads NaN, infinity and half a surrogate pair, which no database stores and no form can send."""
        body = super().parse_body(request)
        json.dumps(body, allow_nan=False, ensure_ascii=False).encode()
        return body


class _Api(NinjaAPI):
    def get_openapi_operation_id(self, operation: Any) -> str:
        return str(operation.view_func.__name__)

    def get_openapi_schema(self, **options: Any) -> OpenAPISchema:
        document = super().get_openapi_schema(**options)
        refusal = {"description": "Refused, with the reason", "content": {"application/json": {"schema": _PROBLEM}}}
        for operations in document["paths"].values():
            for operation in operations.values():
                operation["responses"]["4XX"] = refusal
        return document


api = _Api(
    title="Henshin", version="1", urls_namespace="api", auth=PersonalToken(), docs=Reference(), parser=_StorableJson()
)
api.add_decorator(never_cache, mode="view")
for _part in (campaigns, play, characters, encounters):
    api.add_router("/campaigns", _part.router)
api.add_router("", rule_sets.router)


@api.exception_handler(AuthenticationError)
def _unknown(request: HttpRequest, error: Exception) -> HttpResponse:
    detail = "Send a token from your account page, as “Authorization: Bearer <token>”. A revoked one does not work."
    return JsonResponse({"detail": detail}, status=401, headers={"WWW-Authenticate": "Bearer"})


@api.exception_handler(PermissionDenied)
def _forbidden(request: HttpRequest, error: Exception) -> HttpResponse:
    return JsonResponse({"detail": str(error)}, status=403)


@api.exception_handler(Http404)
def _not_found(request: HttpRequest, error: Exception) -> HttpResponse:
    return JsonResponse({"detail": "That does not exist, or is in a campaign in which you have no seat."}, status=404)


@api.exception_handler(Refusal)
def _refused(request: HttpRequest, error: Exception) -> HttpResponse:
    return JsonResponse({"detail": str(error)}, status=422)


@api.exception_handler(HttpError)
def _with_its_cause(request: HttpRequest, error: HttpError) -> HttpResponse:
    detail = f"The body is not JSON that can be stored: {error.__cause__}." if error.__cause__ else str(error)
    return JsonResponse({"detail": detail}, status=error.status_code)


@api.exception_handler(ValidationError)
def _malformed(request: HttpRequest, error: ValidationError) -> HttpResponse:
    first = error.errors[0]
    where = ".".join(dict.fromkeys(map(str, first["loc"])))
    return JsonResponse({"detail": f"{where}: {first['msg']}."}, status=422)
