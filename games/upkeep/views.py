from typing import Any

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from rest_framework.request import Request
from rest_framework.views import APIView

from games.accounts.authentication import required_player
from games.web.refusals import Denied


def health(request: HttpRequest) -> HttpResponse:
    """Redis is left out: without it play goes on, only slower between processes."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return HttpResponse("no database\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")


class Metrics(APIView):
    schema = None

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)  # scrapers accept no JSON

    def get(self, request: Request) -> HttpResponse:
        if not required_player(request).is_superuser:
            raise Denied(403, "Only the site's operator can read its metrics.")
        return HttpResponse(generate_latest(), content_type=CONTENT_TYPE_LATEST)
