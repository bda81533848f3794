"""`voidsite backup` and `restore`."""

import sqlite3
import stat
from contextlib import closing
from zipfile import ZipFile

import pytest

from tests.support.clients import Visitor, play_out
from tests.support.site import Site


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A backup of a running site, and a check that another site holds the same."""
    folder = tmp_path_factory.mktemp("saved")
    (folder / "site/packs").mkdir(parents=True)
    (folder / "site/packs/notes.txt").write_text("Kept with the packs.")
    with Site.with_toy(folder / "site") as site:
        host, friend, finished = site.game()
        play_out((host, friend), finished)
        attacker, _, live = site.game()
        attacker.pick(live, "hide", "shove")
        with Visitor(site) as guest:
            lobby = guest.submit("/", name="Cy", system="race").url.path
            cookies = dict(guest.cookies)
        export = f"/api/games/{finished}/export/"
        before = host.ok("GET", export), attacker.view(live), attacker.log(live)
        assert site.command("backup", folder / "site.zip").returncode == 0

    def check(other):
        again = other.caller(attacker.token)
        assert (again.ok("GET", export), again.view(live), again.log(live)) == before
        with Visitor(other, cookies=cookies) as guest:
            assert 'id="invite"' in guest.get(lobby).text
        assert (other.data / "packs/notes.txt").read_text() == "Kept with the packs."
        assert other.game()

    return folder / "site.zip", check


def test_a_backup_is_private_and_restores_into_a_new_folder(saved, tmp_path):
    file, check = saved
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    site = Site.with_toy(tmp_path / "new")
    assert site.command("restore", file).returncode == 0
    with site:
        check(site)


def test_a_site_moves_into_postgresql_and_back(saved, postgres, tmp_path):
    file, check = saved
    url = postgres.new_database()
    site = Site.with_toy(tmp_path / "there", DATABASE_URL=url)
    restored = site.command("restore", file)
    assert restored.returncode == 0, restored.stderr
    with site:
        check(site)
        assert site.command("backup", tmp_path / "back.zip").returncode == 0
        assert "is running" in site.command("restore", file, "--replace").stderr
    home = Site.with_toy(tmp_path / "back")
    assert home.command("restore", tmp_path / "back.zip").returncode == 0
    with home:
        check(home)


def test_restoring_overwrites_only_when_asked_and_stopped(saved, own_toy):
    file, check = saved
    host, _, game = own_toy.game()
    refused = own_toy.command("restore", file)
    assert (refused.returncode, "--replace" in refused.stderr) == (1, True)
    assert "is running" in own_toy.command("restore", file, "--replace").stderr
    assert host.pick(game, "walk")["seq"] == 2
    own_toy.kill()
    assert own_toy.command("restore", file, "--replace").returncode == 0
    own_toy.start()
    check(own_toy)
    assert own_toy.caller().call("GET", f"/api/games/{game}/").status_code == 404


def test_a_damaged_database_can_be_replaced(saved, tmp_path):
    (tmp_path / "voidsite.sqlite3").write_bytes(b"Not a database. " * 1000)
    site = Site.with_toy(tmp_path)
    assert "damaged" in site.command("restore", saved[0]).stderr
    assert site.command("restore", saved[0], "--replace").returncode == 0
    assert site.sql("SELECT count(*) FROM matches_game") == [(3,)]


def test_a_cut_off_or_newer_backup_is_refused_with_the_cause(saved, tmp_path):
    whole, site = saved[0].read_bytes(), Site.with_toy(tmp_path / "site")
    (tmp_path / "cut.zip").write_bytes(whole[: len(whole) // 2])
    assert "damaged" in site.command("restore", tmp_path / "cut.zip").stderr

    with ZipFile(saved[0]) as old, ZipFile(tmp_path / "newer.zip", "w") as newer:
        database = old.extract("voidsite.sqlite3", tmp_path)
        with closing(sqlite3.connect(database)) as it, it:
            it.execute(
                "INSERT INTO django_migrations VALUES (999, 'matches', '9999_x', '2099-01-01')"
            )
        newer.write(database, "voidsite.sqlite3")
        newer.writestr("secret-key", old.read("secret-key"))
        newer.comment = old.comment
    assert "newer Voidsite" in site.command("restore", tmp_path / "newer.zip").stderr
    assert site.sql("SELECT * FROM sqlite_master") == []


def test_a_backup_replaces_no_other_file_and_needs_a_site(toy, tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Ada")
    assert toy.command("backup", letter).returncode == 1
    assert letter.read_text() == "Dear Ada"
    empty = Site(tmp_path / "empty").command("backup", tmp_path / "nothing.zip")
    assert (empty.returncode, "no site here" in empty.stderr) == (1, True)
