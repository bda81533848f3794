from collections.abc import Callable
from http import HTTPStatus

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.web.refusals import Denied, as_denied, reason
from rules.kernel.prompts import Refusal

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


class SiteMiddleware:
    """Sets the content security policy, and shows a view's `Refusal` as a page.

    It is synchronous and listed last on purpose: Django then runs all its own middleware in the
    view's thread, instead of changing thread twice for each.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        # Also keeps the Back button from showing a lobby or a table as it once was.
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, Refusal):
            return refusal_page(request, as_denied(exception))
        return None


def refusal_page(request: HttpRequest, denied: Denied) -> HttpResponse:
    if request.path.startswith("/api/"):
        body = msgspec.json.encode(reason(denied))
        return HttpResponse(body, content_type="application/json", status=denied.status)
    context = {"denied": denied, "title": HTTPStatus(denied.status).phrase.capitalize()}
    return render(request, "refused.html", context, status=denied.status)
