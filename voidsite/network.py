"""The addresses by which the site can be reached."""

import socket
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

EVERY_INTERFACE = ("0.0.0.0", "::")
LOOPBACK_NAMES = ("localhost", "127.0.0.1", "[::1]")
VIRTUAL_ADAPTERS = ("br-", "bridge", "docker", "vbox", "veth", "virbr", "vmnet")
USUAL_PORTS = {"http": 80, "https": 443}


def origin(url: str) -> str:
    """A site's address, spelt as browsers spell it in an Origin header."""
    parts = urlsplit(url.strip())
    if parts.scheme not in USUAL_PORTS or not parts.hostname:
        raise ValueError(f"{url!r} should look like https://games.example.org")
    if parts.path.strip("/") or parts.query or parts.fragment or parts.username:
        raise ValueError(f"{url!r} should end after the host and port")
    return _origin(parts.scheme, parts.hostname.encode("idna").decode(), parts.port)


def local_urls(host: str, port: int) -> list[str]:
    """Where a server that listens on `host` is found, the likeliest to suit a friend first."""
    hosts = [*_network_addresses(), "127.0.0.1"] if host in EVERY_INTERFACE else [host]
    if host == "::":
        hosts = [socket.gethostname(), "::1"]
    return [_origin("http", each, port) for each in hosts]


def host_names(host: str, urls: list[str]) -> list[str]:
    """Every Host header that should be answered."""
    names = [*LOOPBACK_NAMES, *[_bracketed(urlsplit(url).hostname or "") for url in urls if url]]
    if host in EVERY_INTERFACE:
        machine = socket.gethostname().lower()
        names += [_bracketed(host), machine, f"{machine}.local"]
    return names


def is_private_to_this_computer(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _network_addresses() -> list[str]:
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS)
        for address in [IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4]:
            if not address.is_loopback and not address.is_link_local:
                at_home = str(address).startswith("192.168.")
                ranked.append((virtual, not at_home, not address.is_private, str(address)))
    return [address for *_, address in sorted(ranked)]


def _origin(scheme: str, host: str, port: int | None) -> str:
    suffix = "" if port in {None, USUAL_PORTS[scheme]} else f":{port}"
    return f"{scheme}://{_bracketed(host)}{suffix}"


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
