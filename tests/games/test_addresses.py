"""Invite links, hosts, origins and cookies follow from the options of `serve`."""

from types import SimpleNamespace

import ifaddr
import pytest
from websockets.exceptions import InvalidStatus

from games.web.addresses import client_address, is_own_origin, shared_link
from tests.support.clients import Visitor, invite_on, open_socket
from tests.support.site import Site
from voidsite import network

PUBLIC = "https://games.example"


@pytest.fixture(scope="module")
def tunnelled(tmp_path_factory):
    options = ("--public-url", "HTTPS://Games.Example:443/")
    with Site.with_toy(tmp_path_factory.mktemp("tunnelled"), *options) as site:
        yield site


@pytest.mark.parametrize("host", ["games.example", "localhost"])  # tunnels differ in this
def test_behind_a_tunnel_forms_links_and_sockets_use_the_public_address(tunnelled, host):
    with Visitor(tunnelled, headers={"Host": host, "Origin": PUBLIC}) as visitor:
        form = visitor.form("/?system=race") | {"name": "Ada"}
        csrf = {"Cookie": f"csrftoken={visitor.cookies['csrftoken']}"}
        created = visitor.post("/", data=form, headers=csrf, follow_redirects=False)
        assert created.status_code == 302
        assert all("Secure" in cookie for cookie in created.headers.get_list("Set-Cookie"))
        session = {"Cookie": f"sessionid={visitor.cookies['sessionid']}"}
        invite = invite_on(visitor.get(created.headers["Location"], headers=session))
    assert invite.startswith(f"{PUBLIC}/games/")
    assert f"Voidsite is at {PUBLIC}/" in tunnelled.output

    game = invite.split("/")[-4]
    with open_socket(tunnelled, game, session, origin=PUBLIC) as socket:
        assert socket.next("sync")["seat"] == 0
    for origin in ("http://games.example", f"{PUBLIC}:8443"):
        with pytest.raises(InvalidStatus), open_socket(tunnelled, game, session, origin=origin):
            pass


def test_an_unknown_host_is_told_what_the_operator_should_do(site):
    with Visitor(site, headers={"Host": "games.example"}) as visitor:
        page = visitor.get("/")
    assert (page.status_code, "--public-url" in page.text) == (400, True)


def test_a_name_rebound_to_this_server_is_no_origin_of_its():
    assert is_own_origin("http://localhost:8000", "localhost:8000")
    assert not is_own_origin("http://rebound.example:8000", "rebound.example:8000")


def test_on_every_interface_the_home_networks_address_comes_first(monkeypatch):
    addresses = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "tun0": "10.8.0.2",
        "en0": "192.168.1.9",
    }
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address, is_IPv4=True)])
        for name, address in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    urls = network.local_urls("0.0.0.0", 8000)
    assert urls == [f"http://{addresses[name]}:8000" for name in ("en0", "tun0", "docker0", "lo")]
    assert {*addresses.values(), "localhost"} <= set(network.host_names("0.0.0.0", urls))


@pytest.mark.parametrize(
    ("host", "base"),
    [("localhost:8000", "http://192.168.1.9:8000"), ("10.8.0.2:8000", "http://10.8.0.2:8000")],
)
def test_a_host_on_localhost_gets_a_link_that_a_friend_can_use(settings, rf, host, base):
    settings.SHARED_URL = "http://192.168.1.9:8000"
    settings.ALLOWED_HOSTS = ["localhost", "10.8.0.2"]
    assert shared_link(rf.get("/", headers={"Host": host}), "/x/") == f"{base}/x/"


@pytest.mark.parametrize(
    ("public", "peer", "counted"),
    [
        (PUBLIC, "127.0.0.1", "203.0.113.7"),
        (PUBLIC, "192.168.1.9", "192.168.1.9"),
        ("", "127.0.0.1", "127.0.0.1"),
        ("", "2001:db8::1234", "2001:db8::/64"),
    ],
)
def test_only_a_local_proxy_may_say_whom_limits_count(settings, public, peer, counted):
    settings.PUBLIC_URL = public
    assert client_address(peer, "198.51.100.1, 203.0.113.7") == counted


@pytest.mark.parametrize("url", ["games.example", "ftp://games.example", f"{PUBLIC}/void/"])
def test_a_public_url_must_be_a_whole_site(url):
    with pytest.raises(ValueError, match="should"):
        network.origin(url)
