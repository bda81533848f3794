"""The OpenAPI schema describes what the API really takes and sends."""

import json
import re

import pytest
from jsonschema import Draft202012Validator

from tests.games.computer.sparring import my_turn


@pytest.fixture(scope="module")
def schema(site):
    return site.caller().ok("GET", "/api/schema/")


def test_every_reference_resolves_to_one_shape(site, schema):
    assert "Warning" not in site.output
    named = set(re.findall(r'"#/components/schemas/([^"]+)"', json.dumps(schema)))
    assert named <= schema["components"]["schemas"].keys()


def test_every_game_call_matches_its_description(site, schema):
    exercised = set()

    def conform(value, described):
        shape = described["content"]["application/json"]["schema"]
        Draft202012Validator(shape | {"components": schema["components"]}).validate(value)

    def call(caller, method, path, game="", /, **body):
        operation = schema["paths"][path][method]
        exercised.add((path, method))
        response = caller.call(method, path.format(game_id=game), **body)
        if body:
            conform(body, operation["requestBody"])
        if response.status_code == 204:
            return None
        status = str(response.status_code) if response.is_success else "default"
        conform(response.json(), operation["responses"][status])
        return response.json()

    one = "/api/games/{game_id}/"
    system = call(site.caller(), "get", "/api/systems/")["results"][0]
    tokens = [call(site.caller(), "post", "/api/guests/", name=name)["token"] for name in "AB"]
    host, friend = players = [site.caller(token) for token in tokens]
    terms = {"system": system["id"], "roster": system["starters"][0]["roster"]}
    terms["clock"] = {"kind": "live", "bank": 600}
    call(host, "delete", one, call(host, "post", "/api/games/", **terms)["id"])
    lobby = call(host, "post", "/api/games/", **terms)
    game = lobby["id"]
    view = call(friend, "post", f"{one}join/", game, invite=lobby["invite"], roster="starter")
    for _ in range(25):
        player = players[view["waiting"]["seat"]]
        view = call(player, "get", one, game)
        answer = {"seq": view["seq"], "value": view["prompt"]["default"]}
        answer["value"] = call(player, "post", f"{one}preview/", game, **answer)["value"]
        view = call(player, "post", f"{one}answers/", game, **answer)
    assert call(host, "post", f"{one}answers/", game, **answer)["text"]
    call(host, "post", f"{one}measure/", game, start=[0, 0], end=[2540, 0])
    call(player, "post", f"{one}undo/", game, seq=view["seq"])
    call(host, "post", f"{one}orders/", game, policy="above", threshold=1.5)
    call(host, "post", f"{one}offers/", game, kind="draw")
    line = call(host, "post", f"{one}chat/", game, text="Well played")
    call(friend, "post", f"{one}report/", game, line=line["id"], reason="Smug")
    call(friend, "post", f"{one}mute/", game, author=line["author"])
    for refused in ("abort", "claim", "decline"):
        assert call(host, "post", f"{one}{refused}/", game)["text"]
    call(host, "post", f"{one}resign/", game)
    call(host, "post", f"{one}rematch/", game, nonce="n")
    for part in ("", "log/", "export/", "chat/", "luck/", "dice/"):
        call(host, "get", one + part, game)
    solo = call(host, "post", "/api/games/", **terms | {"clock": None, "opponent": "random"})["id"]
    assert call(host, "post", f"{one}suggestion/", solo, seq=my_turn(host, solo)["seq"])["value"]
    call(host, "get", "/api/games/")

    paths = {path: calls for path, calls in schema["paths"].items() if "/games/" in path}
    assert {(path, method) for path, calls in paths.items() for method in calls} <= exercised


def test_the_site_says_when_it_is_ready(site):
    assert site.caller().call("GET", "/healthz").status_code == 200
