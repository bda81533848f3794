"""Installed outside the checkout, with no Node on the PATH, it serves a game."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.clients import Visitor, play_out
from tests.support.site import ROOT, Site

PROGRAMS = ("sh", "env", "git", "uname")  # all that a build may find


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def repository(tmp_path):
    """A git repository of the files that the checkout has or is about to commit."""
    if not shutil.which("git") or not (ROOT / ".git").exists():
        pytest.skip("It needs git, and a clone rather than an archive.")
    folder = tmp_path / "repository"
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    run("git", *identity, "commit", "--no-gpg-sign", "--no-verify", "-m", "Snapshot", cwd=folder)
    return folder


@pytest.fixture
def without_node(tmp_path):
    folder = tmp_path / "bin"
    folder.mkdir()
    for program in PROGRAMS:
        (folder / program).symlink_to(shutil.which(program))
    return {"PATH": str(folder), "PYTHONPATH": ""}


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_serves_a_game(tmp_path, repository, without_node, source):
    env = os.environ | without_node
    package = f"git+{repository.as_uri()}"
    if source == "wheel":
        # By way of the source distribution, so that is checked too.
        run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", repository, env=env)
        [package] = (tmp_path / "dist").glob("*.whl")
    scripts = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", "--without-pip", scripts.parent)
    pip = (sys.executable, "-m", "pip", "--python", scripts / "python")
    run(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", package, env=env)
    shutil.rmtree(repository)

    installed = Site(
        tmp_path / "data", command=[scripts / "voidsite"], cwd=tmp_path, **without_node
    )
    with installed as site, Visitor(site) as visitor:
        host, friend, game = site.game()
        assert play_out((host, friend), game)["result"]
        assets = ("site.css", "app/site.js", "app/table.js", "app/table.css", "app/inter.woff2")
        for path in ["/", f"/games/{game}/", "/rules/void/", *[f"/static/{it}" for it in assets]]:
            assert visitor.get(path).status_code == 200, path
