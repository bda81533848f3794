"""Starting a guided game, coming back to it, and who may read its notes."""

import pytest

from tests.support.clients import Visitor, boot_of


def learn(visitor, system):
    return visitor.post(f"/learn/{system}/", data=visitor.form("/"))


def resign(visitor, page):
    boot = boot_of(page)
    path = f"/api/games/{boot['sync']['id']}/resign/"
    assert visitor.post(path, headers={"X-CSRFToken": boot["csrf"]}).is_success


def test_a_nameless_visitor_returns_to_each_lesson_until_it_ends(site):
    with Visitor(site) as visitor:
        first, other = learn(visitor, "void"), learn(visitor, "fleet")
        syncs = [boot_of(page)["sync"] for page in (first, other)]
        assert [(it["kind"], it["system"], it["seat"]) for it in syncs] == [
            ("lesson", "void", 0),
            ("lesson", "fleet", 0),
        ]
        assert learn(visitor, "void").url == first.url
        resign(visitor, first)
        assert learn(visitor, "void").url not in (first.url, other.url)


@pytest.mark.parametrize("system", ["void", "fleet"])
def test_an_ended_lesson_keeps_its_notes_and_its_record(site, system):
    with Visitor(site) as visitor:
        page = learn(visitor, system)
        game = boot_of(page)["sync"]["id"]
        resign(visitor, page)
        coaching = visitor.get(f"/api/lessons/{game}/").json()
        assert (coaching["cues"], coaching["notes"][0]["id"]) == ([], "welcome")
        assert {other["id"] for other in coaching["others"]} == {"void", "fleet"} - {system}
        for path in (f"/api/games/{game}/export/", f"/games/{game}/report/", "/games/"):
            assert visitor.get(path).status_code == 200


def test_only_the_learner_has_the_notes(site):
    with Visitor(site) as learner, Visitor(site) as other:
        path = f"/api/lessons/{boot_of(learn(learner, 'void'))['sync']['id']}/"
        assert other.get(path).status_code == 401
        learn(other, "void")
        assert other.get(path).status_code == 403
        assert other.get("/api/lessons/nothing/").status_code == 404


def test_a_link_starts_nothing_and_an_unknown_system_is_refused(site):
    with Visitor(site) as visitor:
        assert visitor.get("/learn/fleet/").url == f"{site.url}/?system=fleet"
        assert learn(visitor, "chess").status_code == 404
        assert not any("session" in name for name in visitor.cookies)
