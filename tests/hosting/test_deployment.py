"""The files in deploy/, as far as they can be run without Docker or systemd."""

import re
import shlex
import ssl
from configparser import ConfigParser
from importlib.metadata import metadata

import httpx
import yaml
from websockets.sync.client import connect

from tests.support.clients import Socket, invite_on
from tests.support.services import Service, free_port, program
from tests.support.site import ROOT, Site

DEPLOY = ROOT / "deploy"


class Caddy(Service):
    """deploy/Caddyfile, with a certificate authority that only this test trusts."""

    def __init__(self):
        super().__init__()
        self.url, self.plain_port = f"https://localhost:{self.port}", free_port()
        self.authority = self.folder / "caddy/pki/authorities/local/root.crt"
        (self.folder / "Caddyfile").write_text(
            f"{{\nadmin off\nskip_install_trust\nlocal_certs\ndefault_bind 127.0.0.1\n"
            f"auto_https disable_redirects\nhttp_port {self.plain_port}\n}}\n"
            f"import {DEPLOY / 'Caddyfile'}\n"
        )

    def before(self, *sites):
        folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        upstreams = " ".join(f"127.0.0.1:{site.port}" for site in sites)
        self.environment = folders | {"SITE_HOST": f"localhost:{self.port}", "UPSTREAMS": upstreams}
        return self

    def command(self):
        return [program("caddy"), "run"]

    def trust(self):
        return ssl.create_default_context(cafile=self.authority)

    def browser(self):
        headers = {"Origin": self.url}
        return httpx.Client(
            base_url=self.url,
            verify=self.trust(),
            trust_env=False,
            follow_redirects=True,
            headers=headers,
            timeout=30,
        )

    def ready(self):
        try:
            with self.browser() as browser:
                return browser.get("/healthz").is_success
        except httpx.TransportError:
            return False


def submit(browser, path, **fields):
    hidden = re.findall(
        r'<input type="hidden" name="(\w+)" value="([^"]*)"', browser.get(path).text
    )
    return browser.post(path, data=dict(hidden) | fields)


def test_two_processes_serve_a_game_through_the_proxy(postgres, redis, tmp_path):
    proxy = Caddy()
    shared = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    with (
        Site.with_toy(tmp_path / "1", "--public-url", proxy.url, **shared) as first,
        Site.with_toy(tmp_path / "2", "--public-url", proxy.url, **shared) as second,
        proxy.before(first, second),
        proxy.browser() as host,
        proxy.browser() as friend,
    ):
        lobby = submit(host, "/", name="Ada", system="race")
        assert "max-age" in lobby.headers["Strict-Transport-Security"]
        assert "unsafe" not in lobby.headers["Content-Security-Policy"]
        assert all(cookie.secure for cookie in host.cookies.jar)
        assert invite_on(lobby).startswith(proxy.url)
        game = submit(friend, invite_on(lobby), name="Bo").url.path.split("/")[2]

        def socket_of(browser):
            return connect(
                f"wss://localhost:{proxy.port}/ws/games/{game}/",
                ssl=proxy.trust(),
                origin=proxy.url,
                additional_headers={"Cookie": f"sessionid={browser.cookies['sessionid']}"},
                proxy=None,
            )

        with socket_of(host) as one, socket_of(friend) as other:
            ada, bo = Socket(one), Socket(other)
            assert [it.next("sync")["seat"] for it in (ada, bo)] == [0, 1]
            ada.send("answer", seq=1, value=["walk"])
            assert bo.next("update")["seq"] == 2
        first.stop()
        assert [host.get(f"/api/games/{game}/").json()["seat"] for _ in range(3)] == [0, 0, 0]


def test_djangos_deployment_check_is_clean_behind_https(tmp_path):
    site = Site(tmp_path, VOIDSITE_PUBLIC_URL="https://games.example.org")
    checked = site.command("manage", "check", "--deploy")
    assert checked.stdout == "System check identified no issues (0 silenced).\n", checked.stderr


def test_the_files_name_only_settings_extras_and_commands_that_exist(tmp_path):
    compose = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]
    unit = ConfigParser()
    unit.read(DEPLOY / "voidsite.service")
    dockerfile = (DEPLOY / "Dockerfile").read_text()

    source = "".join(path.read_text() for path in (ROOT / "voidsite").glob("*.py"))
    variables = [*compose["site-1"]["environment"], unit["Service"]["Environment"].split("=")[0]]
    assert [name for name in variables if f'"{name}"' not in source] == []
    extras = re.search(r"/source\[(.+)\]", dockerfile)[1].split(",")
    assert set(extras) <= set(metadata("voidsite").get_all("Provides-Extra"))
    upstreams = compose["proxy"]["environment"]["UPSTREAMS"].split()
    assert {it.removesuffix(":8000") for it in upstreams} <= compose.keys()
    assert [name for name, service in compose.items() if "ports" in service] == ["proxy"]
    for arguments in (
        yaml.safe_load(re.search(r"^CMD (.+)", dockerfile, re.MULTILINE)[1]),
        shlex.split(unit["Service"]["ExecStart"])[1:],
    ):
        assert Site(tmp_path).command(*arguments, "--help").returncode == 0
