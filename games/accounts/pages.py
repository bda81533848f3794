"""The account page, which guests have too, and what it leads to."""

import msgspec
import segno
from allauth.account.models import EmailAddress
from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.accounts import handovers, own_data, tokens
from games.accounts.authentication import account_of, guest_of, required_player
from games.web.addresses import shared_link
from games.web.refusals import Denied

form_page = require_http_methods(["GET", "HEAD", "POST"])


@require_safe
@login_required
def account(request: HttpRequest) -> HttpResponse:
    address = EmailAddress.objects.get_verified(request.user)
    return render(request, "accounts/account.html", {"address": address})


@form_page
@login_required
def token_list(request: HttpRequest) -> HttpResponse:
    player, issued, denied = required_player(request), None, None
    if request.method == "POST":
        try:
            issued = tokens.issue(player, request.POST.get("name", ""))
        except Denied as refusal:
            denied = refusal
    context = {"tokens": player.tokens.all(), "issued": issued, "denied": denied}
    return render(request, "accounts/tokens.html", context, status=denied.status if denied else 200)


@require_POST
@login_required
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    tokens.revoke(required_player(request), token_id)
    messages.success(request, "The token is revoked.")
    return redirect("tokens")


@require_safe
@login_required
def download(request: HttpRequest) -> HttpResponse:
    body = msgspec.json.format(msgspec.json.encode(own_data.collect(required_player(request))))
    headers = {"Content-Disposition": content_disposition_header(True, "voidsite-data.json")}
    return HttpResponse(body, content_type="application/json", headers=headers)


@form_page
@login_required
def deletion(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "accounts/delete.html")
    try:
        own_data.delete(required_player(request), request.POST.get("password", ""))
    except Denied as denied:
        return render(request, "accounts/delete.html", {"denied": denied}, status=denied.status)
    logout(request)
    messages.success(request, "Your data has been deleted.")
    return redirect("front")


@form_page
def offer_handover(request: HttpRequest) -> HttpResponse:
    guest, context = guest_of(request), {"minutes": str(handovers.MINUTES)}
    if not guest:
        return redirect("account")
    if request.method == "POST":
        link = shared_link(request, reverse("handover", args=[handovers.offer(guest)]))
        code = segno.make_qr(link, error="m")
        context |= {"link": link, "qr": code.svg_data_uri(border=3, light="#fff", omitsize=True)}
    return render(request, "accounts/offer.html", context)


@form_page
def handover(request: HttpRequest, code: str) -> HttpResponse:
    """Fetching it changes nothing, since chat apps fetch links to preview them."""
    if request.method != "POST":
        return render(request, "accounts/handover.html", {"arriving": handovers.offered(code)})
    arriving = handovers.accept(code)
    if signed_in := account_of(request):
        own_data.absorb(arriving, signed_in)
    else:
        if (here := guest_of(request)) and here != arriving and "leave_guest" not in request.POST:
            own_data.absorb(here, arriving)
        login(request, arriving)
    return redirect("my-games")
