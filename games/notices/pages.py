from allauth.account.models import EmailAddress
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import csrf_exempt

from games.accounts.authentication import account_required, required_player
from games.accounts.pages import form_page
from games.notices import preferences
from games.notices.models import Kind


@form_page
@account_required
def alerts(request: HttpRequest) -> HttpResponse:
    player = required_player(request)
    if request.method == "POST":
        preferences.choose(player, request.POST.getlist("kind"))
        messages.success(request, "Your choices are saved.")
        return redirect("account")
    address = EmailAddress.objects.get_verified(player)
    context = {"kinds": list(Kind), "wanted": preferences.wanted(player), "address": address}
    return render(request, "notices/alerts.html", context)


@csrf_exempt  # a mail program posts here with no cookie (RFC 8058); the code is the proof
@form_page
def unsubscribe(request: HttpRequest, code: str) -> HttpResponse:
    """Fetching it changes nothing, since mail filters fetch every link."""
    player = preferences.subscriber(code)
    if request.method == "POST":
        preferences.choose(player, [])
    context = {"subscriber": player, "done": not preferences.wanted(player)}
    return render(request, "notices/unsubscribe.html", context)
