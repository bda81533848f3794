"""The `voidsite` command."""

import json
import os
import signal
import stat
import subprocess
import sys

import pytest

from tests.support.site import ROOT

SIMULATE = ("simulate", "--system", "void", "--games", "2")


@pytest.fixture
def voidsite(tmp_path):
    def run(*arguments, python=()):
        command = [sys.executable, *python, "-m", "voidsite", *arguments]
        env = os.environ | {"VOIDSITE_DATA": str(tmp_path / "data")}
        return subprocess.run(
            command, cwd=ROOT, env=env, capture_output=True, text=True, check=False
        )

    return run


def test_simulate_gives_the_same_tally_for_a_seed_without_loading_django(voidsite):
    first = voidsite(*SIMULATE, "--json", "--seed", "3", python=("-X", "importtime"))
    tally = json.loads(first.stdout)
    assert tally.keys() == {"games", "wins", "draws", "answers"}
    assert sum(tally["wins"]) + tally["draws"] == tally["games"] == 2
    assert "2/2" in first.stderr
    assert "django" not in first.stderr
    assert voidsite(*SIMULATE, "--json", "--seed", "3").stdout == first.stdout


def test_simulate_plays_roster_files_and_refuses_an_illegal_one(voidsite, tmp_path):
    path = tmp_path / "force.toml"
    force = (
        'mode = "friendly"\nlist = "koralon"\npoints = 500\n[[unit]]\ntype = "Reapers"\nmodels = {}'
    )
    path.write_text(force.format(6))
    assert "Games: 2." in voidsite(*SIMULATE, "--rosters", f"{path},{path}").stdout
    path.write_text(force.format(60))
    refused = voidsite(*SIMULATE, "--rosters", f"{path},{path}")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "V-LST" in refused.stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--games", "0"), "above 0"),
        (("--bots", "random"), "give two"),
        (("--bots", "random,genius"), "no bot 'genius'"),
        (("--rosters", "absent.toml,absent.toml"), "absent.toml: No such file"),
    ],
)
def test_simulate_names_a_bad_option(voidsite, options, cause):
    refused = voidsite(*SIMULATE, *options)
    assert (refused.returncode, cause in refused.stderr) == (2, True)


def test_the_migrations_match_the_models(voidsite):
    checked = voidsite("manage", "makemigrations", "--check", "--dry-run")
    assert checked.returncode == 0, checked.stdout + checked.stderr


def test_serve_says_so_when_its_port_is_taken(voidsite, site):
    refused = voidsite("serve", "--port", str(site.port))
    assert (refused.returncode, "Cannot listen" in refused.stderr) == (1, True)


def test_serve_keeps_its_secrets_private_and_stops_quietly(own_site):
    key = (own_site.data / "secret-key").read_text()
    own_site.restart()
    assert (own_site.data / "secret-key").read_text() == key
    for name in ("secret-key", "voidsite.sqlite3"):
        assert stat.S_IMODE((own_site.data / name).stat().st_mode) == 0o600

    host, _, game = own_site.game()
    with host.socket(game) as socket:
        socket.next("sync")
        own_site.process.send_signal(signal.SIGTERM)
        assert own_site.process.wait(20) == 0
    assert "Traceback" not in own_site.output
