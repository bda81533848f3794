"""Who is calling, from where, and which address to give their friends."""

from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host

OWN_COMPUTER = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0")


def shared_link(request: HttpRequest, path: str) -> str:
    """A link that works on another device, if this server can be reached from one at all."""
    if settings.PUBLIC_URL or (settings.SHARED_URL and is_local(request)):
        return f"{settings.SHARED_URL}{path}"
    return request.build_absolute_uri(path)


def own_link(request: HttpRequest, path: str) -> str:
    """A link for the caller. Behind a proxy, only the public address has the right scheme."""
    if settings.PUBLIC_URL and (
        "X-Forwarded-For" in request.headers or _is_public_host(request.get_host())
    ):
        return f"{settings.PUBLIC_URL}{path}"
    return f"http://{request.get_host()}{path}"


def is_local(request: HttpRequest) -> bool:
    return split_domain_port(request.get_host())[0] in OWN_COMPUTER


def is_own_origin(origin: str, host: str) -> bool:
    """Scheme, host and port must all match: cookies are shared between a host's ports."""
    if settings.PUBLIC_URL and (origin == settings.PUBLIC_URL or _is_public_host(host)):
        return bool(origin == settings.PUBLIC_URL)
    known = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    return known and origin == f"http://{host}"


def caller(request: HttpRequest) -> str:
    peer = request.META.get("REMOTE_ADDR", "")
    return client_address(peer, request.headers.get("X-Forwarded-For", ""))


def client_address(peer: str, forwarded_for: str) -> str:
    """What rate limits count by. Only the operator's proxy is believed about who it serves."""
    try:
        address = ip_address(peer)
        if settings.PUBLIC_URL and forwarded_for and any(address in it for it in settings.PROXIES):
            address = ip_address(forwarded_for.rpartition(",")[2].strip())
    except ValueError:
        return peer
    # One household has a whole /64 to pick from.
    return str(address if address.version == 4 else ip_network((address, 64), strict=False))


def _is_public_host(host: str) -> bool:
    return bool(host == urlsplit(settings.PUBLIC_URL).netloc)
