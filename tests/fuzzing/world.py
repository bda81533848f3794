"""Real things for a fuzzer to name: accounts, games, forces, leagues and fixtures."""

import secrets
from datetime import UTC, datetime, timedelta

from tests.support.accounts import PASSWORD


def in_days(days):
    return (datetime.now(UTC) + timedelta(days=days)).isoformat(timespec="seconds")


class World:
    """`holder` has a seat in each game, owns the force, and both runs and plays in each league."""

    def __init__(self, site):
        self.site = site
        self.holder, self.rival, self.third, self.fourth, self.stranger = [
            self.account() for _ in range(5)
        ]
        systems = self.holder.ok("GET", "/api/systems/")["results"]
        self.rosters = {it["id"]: it["starters"][0]["roster"] for it in systems}
        self.renew_games()
        self.renew_leagues()
        self.renew_force()
        self.real = self.game("void")
        self.holder.post(self.real, "resign")
        self.export = self.holder.ok("GET", f"/api/games/{self.real}/export/")

    def account(self):
        name = f"p{secrets.token_hex(5)}"
        admitted = self.site.caller().ok("POST", "/api/accounts/", username=name, password=PASSWORD)
        caller = self.site.caller(admitted["token"])
        caller.username = name
        return caller

    def game(self, system="race", **terms):
        lobby = self.site.lobby(self.holder, system=system, listed=True, **terms)
        assert self.rival.join(lobby).status_code == 200
        return lobby["id"]

    def renew_games(self):
        self.playing = self.game(clock="week")
        self.line = self.rival.post(self.playing, "chat", text="Good luck").json()
        self.lobby = self.site.lobby(self.rival, system="void", seeking=True)

    def renew_force(self):
        self.force = self.holder.ok("POST", "/api/rosters/", **self.rosters["void"])["id"]

    def renew_leagues(self):
        self.unstarted, self.league = self._league("fleet"), self._league("void")
        path = f"/api/leagues/{self.league}/"
        fixtures = self.holder.ok("POST", f"{path}rounds/", number=1)["fixtures"]
        fixtures.sort(key=lambda it: self.holder.username not in it["players"])
        self.fixtures = [it["id"] for it in fixtures]

    def _league(self, system):
        league = self.holder.ok("POST", "/api/leagues/", name="Winter", system=system)["id"]
        for entrant in (self.holder, self.rival, self.third, self.fourth):
            entrant.ok("POST", f"/api/leagues/{league}/entries/", roster="starter")
        return league

    def renew(self, path):
        """Replace what a call to this path may have used up."""
        if "/games/" in path:
            self.renew_games()
        elif "/leagues/" in path or "/fixtures/" in path:
            self.renew_leagues()
        elif "/rosters/" in path or "/forces/" in path:
            self.renew_force()

    def ids(self):
        """Good values for each parameter of a path, the most useful first."""
        return {
            "game_id": [self.playing, self.lobby["id"], self.real],
            "league_id": [self.league, self.unstarted],
            "fixture_id": self.fixtures,
            "force_id": [self.force],
            "list_id": [it["list"] for it in self.rosters.values()],
            "system_id": list(self.rosters),
            "username": [self.rival.username, self.holder.username],
            "one": [self.holder.username],
            "other": [self.rival.username],
            "number": [1, 2],
            "code": [self.lobby["invite"]],
        }

    def fields(self):
        """Good values for the fields of bodies, by name."""
        return {
            "name": "Spring",
            "username": f"n{secrets.token_hex(5)}",
            "password": PASSWORD,
            "system": "void",
            "roster": self.rosters["void"],
            "points": self.rosters["void"]["points"],
            "options": {"lists": "tournament"},
            "clock": {"kind": "live", "bank": 600, "increment": 5, "reaction": 30},
            "scoring": {"win": 3, "draw": 1, "loss": 0},
            "seq": 1,
            "value": ["walk"],
            "start": [100, 100],
            "end": [900, 900],
            "kind": "draw",
            "policy": "above",
            "text": "Hello",
            "reason": "As agreed.",
            "author": self.line["author"],
            "line": self.line["id"],
            "invite": self.lobby["invite"],
            "winner": self.holder.username,
            "score": [3, 1],
            "time": in_days(2),
            "deadline": in_days(20),
            "number": 1,
            "player": self.rival.username,
            "players": [self.holder.username, self.rival.username],
            "organisers": [self.third.username],
            "challenge": self.third.username,
            "scenarios": [""],
            "late_entry": 2,
            "pool": 2000,
            "version": "",
        }
