"""Games arranged over the API, so that a test starts at the moment it is about."""

MOST_GAMES = 12
INCH = 2540


def force(*units, points=500, army="koralon"):
    return {"list": army, "points": points, "mode": "friendly", "unit": list(units)}


def unit(kind, models=1, *options):
    return {"type": kind, "models": models, "options": list(options)}


def usual(prompt):
    return prompt["default"]


def preferring(*option_ids):
    """A policy that takes one of these options whenever it can."""

    def policy(prompt):
        offered = [option["id"] for option in open_options(prompt)]
        return [wanted for wanted in option_ids if wanted in offered][:1] or usual(prompt)

    return policy


def open_options(prompt, prefix=""):
    return [o for o in prompt["options"] if o["id"].startswith(prefix) and not o.get("disabled")]


def offering(prefix):
    return lambda prompt: bool(open_options(prompt, prefix))


def titled(start):
    return lambda prompt: prompt["title"].startswith(start)


def pieces(view, **fields):
    return {
        key: entity
        for key, entity in view["scene"].items()
        if entity["kind"] == "piece" and fields.items() <= entity.items()
    }


class Game:
    def __init__(self, game_id, players):
        self.id = game_id
        self.players = players

    @classmethod
    def between(cls, players, rosters=("starter", "starter"), **terms):
        host, guest = players
        opened = host.post("/api/games/", roster=rosters[0], **{"system": "void"} | terms)
        guest.post(f"/api/games/{opened['id']}/join/", invite=opened["invite"], roster=rosters[1])
        return cls(opened["id"], players)

    def view(self, player=None):
        return (player or self.players[0]).get(f"/api/games/{self.id}/")

    def rows(self):
        return self.players[0].get(f"/api/games/{self.id}/log/?since=0")["results"]

    def log(self):
        return [beat for row in self.rows() for beat in row["beats"]]

    def turn(self):
        """The player who is asked, and their view. There is no such player once it is over."""
        view = self.view()
        if view["result"]:
            return None, view
        player = self.players[view["waiting"]["seat"]]
        return player, view if view["prompt"] else self.view(player)

    def other(self, player):
        return self.players[1 - self.players.index(player)]

    def answer(self, player, view, value):
        player.post(f"/api/games/{self.id}/answers/", seq=view["seq"], value=value)

    def play_until(self, wanted, policies=(usual, usual)):
        while True:
            player, view = self.turn()
            if player is None or wanted(view["prompt"]):
                return player, view
            self.answer(player, view, policies[view["seat"]](view["prompt"]))


def reach(players, wanted, rosters=("starter", "starter"), policies=(usual, usual), **terms):
    """A game at a prompt that is `wanted`. Dice differ each run, so it may take a few games."""
    for _ in range(MOST_GAMES):
        game = Game.between(players, rosters, **terms)
        player, view = game.play_until(wanted, policies)
        if player:
            player.open(game)
            return game, player, view
    raise AssertionError(f"{MOST_GAMES} games never came to that prompt.")
