import jsonschema
import pytest

from games.rosters import saving

JSON = "application/json"


def test_a_roster_is_checked_without_a_token(client, roster):
    checked = client.post("/api/rosters/check/", roster | {"points": 160}, JSON).json()
    assert (checked["legal"], checked["points"]) == (False, 165)
    assert [problem["rule"] for problem in checked["problems"]] == ["V-LST-1"]
    assert [row["cost"] for row in checked["review"]["rows"]] == [101, 64]


def test_a_roster_file_may_be_the_body(client, example):
    file = example("rosters").replace("\n", "\r\n").encode("utf-8-sig")
    checked = client.post("/api/rosters/check/", file, "application/toml").json()
    assert (checked["legal"], checked["points"]) == (True, 374)
    assert client.post("/api/rosters/check/", checked["file"], "application/toml").json() == checked


@pytest.mark.parametrize(
    ("body", "kind", "status", "said"),
    [
        ({"list": "koralom", "points": 5}, JSON, 422, 'Did you mean "koralon"'),
        ({"list": "koralon", "points": 5001}, JSON, 422, "5,000"),
        ("[]", JSON, 400, "not well formed"),
        ("list = koralon", "application/toml", 422, "Line 1"),
        ("#" * 300_000, "application/toml", 413, "256 KB"),
    ],
    ids=["list", "points", "shape", "toml", "size"],
)
def test_an_unreadable_roster_is_refused_with_the_cause(client, body, kind, status, said):
    response = client.post("/api/rosters/check/", body, kind)
    assert response.status_code == status
    assert said in response.json()["text"]


def test_lists_are_described(client):
    lists = client.get("/api/lists/").json()["results"]
    assert [(each["id"], each["unofficial"]) for each in lists[:2]] == [
        ("koralon", False),
        ("garrison", True),
    ]
    reapers = client.get("/api/lists/koralon/").json()["entries"][0]
    assert (reapers["cost"], reapers["source"]) == (16, "Koralon force book, p. 28")
    assert client.get("/api/lists/orks/").status_code == 404


def test_a_force_is_saved_changed_and_deleted(new_script, roster):
    script = new_script()
    saved = script.post("/api/rosters/", roster, JSON).json()
    assert saved["roster"]["unit"][0] == {"type": "Brood", "models": 6, "options": ["Leader"]}
    path = f"/api/rosters/{saved['id']}/"
    illegal = script.put(path, roster | {"points": 1}, JSON).json()
    assert (illegal["revision"], illegal["roster"]["points"]) == (2, 1)
    assert script.put(path, roster | {"list": "orks"}, JSON).status_code == 422
    assert script.get("/api/rosters/").json()["results"] == [illegal]
    assert script.delete(path).status_code == 204
    assert script.get(path).status_code == 404


def test_a_stale_revision_overwrites_nothing_but_a_repeat_is_harmless(new_script, roster):
    script = new_script()
    path = f"/api/rosters/{script.post('/api/rosters/', roster, JSON).json()['id']}/"
    names = ("First", "First", "Second")
    answers = [script.put(f"{path}?revision=1", roster | {"name": name}, JSON) for name in names]
    assert [answer.status_code for answer in answers] == [200, 200, 409]
    assert script.get(path).json()["roster"]["name"] == "First"


def test_a_force_is_its_owners_alone(new_script, client, roster):
    owner, other = new_script(), new_script()
    path = f"/api/rosters/{owner.post('/api/rosters/', roster, JSON).json()['id']}/"
    for caller, status in ((other, 404), (client, 401)):
        answers = (caller.get(path), caller.put(path, roster, JSON), caller.delete(path))
        assert {answer.status_code for answer in answers} == {status}
    assert other.get("/api/rosters/").json()["results"] == []
    assert owner.get(path).status_code == 200


def test_saved_forces_are_limited(new_script, roster, monkeypatch):
    monkeypatch.setattr(saving, "MOST_FORCES", 2)
    script = new_script()
    answers = [script.post("/api/rosters/", roster, JSON) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [201, 201, 422]


def test_answers_fit_the_schema(new_script, roster):
    script = new_script()
    schema = script.get("/api/schema/").json()
    for path, method, answer in (
        ("/api/rosters/check/", "post", script.post("/api/rosters/check/", roster, JSON)),
        ("/api/rosters/", "post", script.post("/api/rosters/", roster, JSON)),
        ("/api/rosters/", "get", script.get("/api/rosters/")),
        ("/api/lists/{list_id}/", "get", script.get("/api/lists/garrison/")),
    ):
        described = schema["paths"][path][method]["responses"][str(answer.status_code)]
        shape = described["content"][JSON]["schema"]
        jsonschema.validate(answer.json(), shape | {"components": schema["components"]})
