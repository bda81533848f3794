"""Leagues arranged over the API, in the test's own process."""

from django.test import Client

from games.accounts.models import Player


class Member:
    def __init__(self, name):
        self.name = name
        self.client = Client()
        if name:
            self.player = Player.objects.create(username=name)
            self.client.force_login(self.player)

    def call(self, method, path, /, **body):
        return getattr(self.client, method)(path, body or None, content_type="application/json")

    def ok(self, method, path, /, **body):
        response = self.call(method, path, **body)
        assert response.status_code < 300, response.content
        return response.json() if response.content else None

    def get(self, path):
        response = self.client.get(path)
        assert response.status_code == 200, response.content
        return response.json() if "json" in response["Content-Type"] else response.text

    def do(self, fixture, action, /, **body):
        return self.ok("post", f"/api/fixtures/{fixture['id']}/{action}/", **body)

    def tries(self, fixture, action, /, **body):
        return self.call("post", f"/api/fixtures/{fixture['id']}/{action}/", **body)


class Club:
    def __init__(self, players=4, **settings):
        self.members = {}
        self.organiser, self.public = Member(f"olive{Player.objects.count() or ''}"), Member("")
        basics = {"name": "Winter", "system": "void", "format": "swiss", "rounds": 5, "points": 500}
        self.id = self.organiser.ok("post", "/api/leagues/", **basics | settings)["id"]
        self.api, self.page = f"/api/leagues/{self.id}/", f"/leagues/{self.id}/"
        for _ in range(players):
            self.join()

    def __getitem__(self, name):
        return self.members[name]

    def newcomer(self, name=None):
        member = Member(name or f"p{Player.objects.count()}")
        self.members[member.name] = member
        return member

    def join(self, name=None, roster="starter"):
        member = self.members.get(name) or self.newcomer(name)
        member.ok("post", f"{self.api}entries/", roster=roster)
        return member

    def leave(self, name):
        self[name].ok("delete", f"{self.api}entries/me/")

    def run(self, path, /, **body):
        return self.organiser.ok("post", self.api + path, **body)

    def publish(self, number):
        return self.run("rounds/", number=number)["fixtures"]

    def rule(self, fixture, winner=None, reason="As agreed.", **more):
        return self.organiser.do(fixture, "ruling", winner=winner, reason=reason, **more)

    def play_round(self, number, winner=min):
        fixtures = self.publish(number)
        for fixture in fixtures:
            if len(fixture["players"]) == 2:
                self.rule(fixture, winner(fixture["players"]))
        return fixtures

    def pair(self, fixture):
        return [self[name] for name in fixture["players"]]

    def start(self, fixture):
        return [member.do(fixture, "play") for member in self.pair(fixture)][-1]["game"]

    def read(self, path=""):
        return self.public.get(self.api + path)

    def fixture(self, fixture):
        return self.public.get(f"/api/fixtures/{fixture['id']}/")

    def table(self):
        return self.read("standings/")["results"]

    def points(self):
        return {row["player"]: row["points"] for row in self.table()}

    def ratings(self):
        rated = self.public.get("/api/ratings/void/")["results"]
        return {row["player"]: row["rating"] for row in rated}
