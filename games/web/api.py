"""Django REST framework, with msgspec structs in place of serializers."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar

import msgspec
from django.core.exceptions import RequestDataTooBig
from django.http.request import RawPostDataException
from drf_spectacular.extensions import OpenApiSerializerExtension
from drf_spectacular.plumbing import ComponentIdentity, ResolvedComponent
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.exceptions import APIException
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from games.web.decoding import decode
from games.web.refusals import Denied, Reason, as_denied, reason, too_large
from rules.kernel.prompts import Refusal

T = TypeVar("T")
View = TypeVar("View", bound=Callable[..., Any])

SCHEMA_REF = "#/components/schemas/{name}"

_decoder: Callable[[type], msgspec.json.Decoder[Any]] = cache(msgspec.json.Decoder)


def read_body(request: Request, shape: type[T]) -> T:
    """The body as JSON, whatever its stated type: a bare `curl -d` calls it a form."""
    try:
        body: T = decode(_decoder(shape), request._request.body or b"{}")
    except RawPostDataException:
        raise Denied(400, "Send the body as JSON.") from None
    return body


def operation(
    name: str,
    answers: Mapping[int, type | None],
    body: type | None = None,
    query: tuple[OpenApiParameter, ...] = (),
) -> Callable[[View], View]:
    """Describe a call in the schema. Its docstring is the description."""
    refused = OpenApiResponse(Reason, "Refused; nothing changed.")
    responses: dict[Any, Any] = {**answers, "default": refused}
    return extend_schema(operation_id=name, request=body, responses=responses, parameters=[*query])


def explain(error: Exception, context: object) -> Response | None:
    match error:
        case Refusal():
            denied = as_denied(error)
        case RequestDataTooBig():
            denied = too_large()
        case APIException():
            denied = Denied(error.status_code, str(error.detail))
        case _:
            return None
    headers = {"WWW-Authenticate": "Bearer"} if denied.status == 401 else None
    return Response(msgspec.to_builtins(reason(denied)), denied.status, headers=headers)


class StructRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(self, data: Any, *args: Any, **kwargs: Any) -> bytes:
        return b"" if data is None else msgspec.json.encode(data)


class StructSchema(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    """Lets the schema name a struct wherever it could name a serializer."""

    target_class = msgspec.Struct
    match_subclasses = True

    def get_name(self, auto_schema: Any, direction: str) -> str:
        return str(self.target.__name__)

    def get_identity(self, auto_schema: Any, direction: str) -> Any:
        return _identity(self.map_serializer(auto_schema, direction))

    def map_serializer(self, auto_schema: Any, direction: str) -> dict[str, Any]:
        _, parts = msgspec.json.schema_components([self.target], ref_template=SCHEMA_REF)
        whole: dict[str, Any] = parts.pop(self.target.__name__)
        for name, schema in parts.items():
            part = ResolvedComponent(name, ResolvedComponent.SCHEMA, schema, _identity(schema))  # type: ignore[no-untyped-call]
            auto_schema.registry.register_on_missing(part)
        return whole


def _identity(schema: dict[str, Any]) -> Any:
    """By shape, so that two different structs of one name cause a warning."""
    return ComponentIdentity(schema)  # type: ignore[no-untyped-call]
