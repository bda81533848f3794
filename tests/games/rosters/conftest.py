import re
from pathlib import Path

import pytest
from django.test import Client

MANUALS = Path(__file__).parents[3] / "docs"


@pytest.fixture
def example():
    """The first block in a language in one of the manuals."""

    def read(manual, language="toml"):
        text = (MANUALS / f"{manual}.md").read_text("utf-8")
        return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]

    return read


@pytest.fixture
def roster():
    units = [{"type": "brood", "models": 6, "options": ["leader"]}, {"type": "Reaper", "models": 4}]
    return {"name": "Few", "list": "Koralon", "points": 500, "unit": units}


@pytest.fixture
def new_script(db):
    def admit():
        token = Client().post("/api/guests/", {"name": "Ada"}, "application/json").json()["token"]
        return Client(headers={"Authorization": f"Bearer {token}"})

    return admit


@pytest.fixture
def browser(db):
    """A visitor who has just been given somewhere to keep forces."""
    client = Client()
    page = client.get("/forces/")
    assert client.post("/forces/guest/", {"ticket": page.context["ticket"]}).status_code == 204
    return client
