"""Every operation of /api/schema/, as nobody, as a stranger and as the holder of a seat."""

import json
import re
from urllib.parse import quote, urlencode

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings, strategies
from schemathesis import GenerationMode
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.fuzzing.oddities import DEPTH, SEED, garble, odd_text, spoil

CHECKS = [status_code_conformance, content_type_conformance, response_schema_conformance]
SPREADSHEET = "name,username,email\nAda,,ada@example.org\n"


@pytest.fixture(scope="module")
def schema(world):
    return schemathesis.openapi.from_dict(world.holder.ok("GET", "/api/schema/"))


def operations(schema):
    return [result.ok() for result in schema.get_all_operations()]


def callers(world, operation):
    if operation.path.startswith(("/api/me/deletion/", "/api/tokens/")):
        return [world.site.caller(), world.site.guest(), world.account()]  # these can be lost
    return [world.site.caller(), world.stranger, world.holder]


def real_ids(world, operation, chance):
    ids = world.ids()
    return {it: chance.choice(ids.get(it, [1])) for it in re.findall(r"{(\w+)}", operation.path)}


def judge(witness, case, response, *details):
    call = (case.operation.label, response.request.url, *details)
    may_change = case.method.upper() != "GET" and response.status_code < 400
    witness.judge(call, may_change=may_change, status=response.status_code)
    try:
        case.validate_response(response, checks=CHECKS)
    except FailureGroup as failures:
        if response.status_code < 500:
            failure = failures.exceptions[0]
            witness.note(f"{call[0]}: {failure.title}: {failure.message[:150]}", call)
    return may_change


def test_generated_requests(world, witness, chance, schema):
    def try_out(operation):
        modes = [operation.as_strategy(generation_mode=mode) for mode in GenerationMode]
        people, changes = callers(world, operation), []
        witness.accept_changes()

        @seed(SEED)
        @settings(
            max_examples=1 + DEPTH,
            phases=[Phase.generate],
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        )
        @given(strategies.one_of(modes))
        def send(case):
            case.path_parameters = real_ids(world, operation, chance)
            for caller in people:
                case.headers, case.cookies = dict(caller.headers), {}
                response = case.call(base_url=world.site.url, allow_redirects=False)
                changes.append(judge(witness, case, response, case.body))

        send()
        if any(changes):
            world.renew(operation.path)

    with witness:
        for operation in operations(schema):
            try_out(operation)


def good_body(world, schema, operation, chance):
    """Every required field and some of the others, so that most reach the code behind the call."""
    if operation.path == "/api/opened/":
        return world.export
    content = operation.definition.raw["requestBody"]["content"]
    if "text/csv" in content:
        return SPREADSHEET
    name = content["application/json"]["schema"]["$ref"].rpartition("/")[2]
    shape = schema.raw_schema["components"]["schemas"][name]
    if "unit" in shape["properties"]:
        return chance.choice(list(world.rosters.values()))
    known = world.fields()
    return {
        field: known[field] if field in known else part.get("default") or part.get("enum", [""])[0]
        for field, part in shape["properties"].items()
        if field in shape.get("required", ()) or chance.random() < 2 / len(shape["properties"])
    }


def spoilt_request(world, schema, operation, chance):
    ids, query, content = real_ids(world, operation, chance), {}, None
    names = [it.name for it in operation.query]
    parts = ["path"] * len(ids) + ["query"] * 3 * len(names) + ["body"] * 12 * len(operation.body)
    if operation.body:
        body = good_body(world, schema, operation, chance)
        content = body if isinstance(body, str) else json.dumps(body)
    match chance.choice(parts or [""]):
        case "path":
            ids[chance.choice(list(ids))] = odd_text(chance).strip(".")[:300] or "x"
        case "query":
            query[chance.choice(names)] = odd_text(chance)
        case "body" if isinstance(body, str):
            content = body.replace(chance.choice(["Ada", "ada", ",,"]), odd_text(chance))
        case "body" if chance.random() < 0.1:
            content = garble(body, chance)
        case "body":
            content = json.dumps(spoil(body, chance))
    quoted = {name: quote(str(it), safe="", errors="surrogatepass") for name, it in ids.items()}
    path = f"{operation.path.format(**quoted)}?{urlencode(query, errors='surrogatepass')}"
    return path, content and content.encode(errors="surrogatepass")


def test_good_requests_with_one_part_spoilt(world, witness, chance, schema):
    """Generated requests seldom get past the first check of a name or a force. These do."""
    accepted = 0
    with witness:
        for operation in operations(schema):
            people, changes = callers(world, operation), 0
            witness.accept_changes()
            for _ in range(DEPTH * (6 if operation.body else 1)):
                path, content = spoilt_request(world, schema, operation, chance)
                [caller] = chance.choices(people, [1, 3, 12])
                response = caller.call(operation.method.upper(), path, content=content)
                case = operation.Case(path_parameters=real_ids(world, operation, chance))
                changes += judge(witness, case, response, content)
                if changes > 5:
                    world.renew(operation.path)
                    witness.accept_changes()
                    accepted, changes = accepted + changes, 0
            if changes:
                world.renew(operation.path)
            accepted += changes
    assert accepted > 10


def test_the_schema_itself_refuses_in_the_usual_shape(world):
    lost = world.site.caller("lost").call("GET", "/api/schema/")
    posted = world.holder.call("POST", "/api/schema/")
    assert (lost.status_code, posted.status_code) == (401, 405)
    assert "text" in lost.json().keys() & posted.json().keys()
