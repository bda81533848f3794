import logging
from collections.abc import Callable
from http import HTTPStatus
from time import perf_counter

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.web import metrics
from games.web.database import OUTAGES
from games.web.refusals import Denied, as_denied, reason, unavailable
from rules.kernel.prompts import Refusal

logger = logging.getLogger(__name__)

SLOW_SECONDS = 2
POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


class SiteMiddleware:
    """Times requests, sets the content security policy, and shows a view's `Refusal` as a page.

    It is synchronous and listed last on purpose: Django then runs all its own middleware in the
    view's thread, instead of changing thread twice for each.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        began = perf_counter()
        response = self.get_response(request)
        seconds = perf_counter() - began
        metrics.REQUESTS.labels(response.status_code).observe(seconds)
        if seconds > SLOW_SECONDS and request.resolver_match:
            # The route and not the path, which may hold an invite or a reset key.
            logger.warning(
                "%s /%s took %.1f s.", request.method, request.resolver_match.route, seconds
            )
        response.headers.setdefault("Content-Security-Policy", POLICY)
        # Also keeps the Back button from showing a lobby or a table as it once was.
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, Refusal):
            return refusal_page(request, as_denied(exception))
        if isinstance(exception, OUTAGES):
            return refusal_page(request, unavailable(exception))
        return None


def refusal_page(request: HttpRequest, denied: Denied) -> HttpResponse:
    if request.path.startswith("/api/"):
        body = msgspec.json.encode(reason(denied))
        return HttpResponse(body, content_type="application/json", status=denied.status)
    context = {"denied": denied, "title": HTTPStatus(denied.status).phrase.capitalize()}
    return render(request, "refused.html", context, status=denied.status)
