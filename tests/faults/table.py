"""One game under load: its players, its spectators, and the audit of what they were told."""

import asyncio
import json
from collections import Counter

from rules.kernel.scene import fold
from tests.faults.tab import Tab, until
from tests.support.services import eventually

SPECTATORS = 3
TICK = 0.01
TOY_MOVES = {"dash", "walk", "rest", "hide", "shove", "brace", "duck"}


class Table:
    def __init__(self, cluster, system, chance, host, friend, game):
        self.cluster, self.system, self.chance, self.game = cluster, system, chance, game
        self.callers = [host, friend, cluster.sites[0].caller()]
        self.players = [self.tab(host), self.tab(friend)]
        self.spectators = [self.tab(self.callers[2]) for _ in range(SPECTATORS)]
        self.pace = None  # a player's mean time to think, in seconds, or None while they rest
        self._playing = asyncio.create_task(self._play())

    @classmethod
    async def opened(cls, cluster, system, chance):
        terms = {"points": 100_000} if system in {"race", "march"} else {}
        game = await asyncio.to_thread(chance.choice(cluster.sites).game, system=system, **terms)
        return cls(cluster, system, chance, *game)

    def tab(self, caller):
        return Tab(caller, self.game, [site.port for site in self.cluster.sites], self.chance)

    @property
    def tabs(self):
        return [*self.players, *self.spectators]

    @property
    def seq(self):
        return max(tab.view["seq"] for tab in self.players)

    @property
    def is_over(self):
        return self.players[0].view["status"] == "finished"

    def pick(self, prompt):
        if self.system != "race":
            return prompt["default"]
        return [self.chance.choice([it["id"] for it in prompt["options"] if it["id"] in TOY_MOVES])]

    async def _play(self):
        while True:
            await asyncio.sleep(TICK)
            for tab in self.players:
                ready = self.pace and tab.view["prompt"] and not tab.pending
                if ready and self.chance.random() < TICK / self.pace:
                    await tab.answer(self.pick(tab.view["prompt"]))

    async def settle(self):
        """Stop playing. With no further move to prompt it, every tab must reach the true state."""
        self.pace = None
        await until(lambda: not any(tab.pending for tab in self.players), "answers to be settled")
        views = await asyncio.to_thread(eventually, self._views, passing=AssertionError)

        def all_show_it():
            for tab in self.tabs:
                tab.check()
            seated = zip(self.players, views, strict=False)
            return all(tab.shows(view) for tab, view in seated) and all(
                tab.shows(views[2]) for tab in self.spectators
            )

        try:
            await until(all_show_it, f"every tab to show row {views[0]['seq']}", 30)
        except AssertionError as error:
            error.add_note(str(Counter((tab.view["seq"], tab.live) for tab in self.tabs)))
            raise

    def _views(self):
        """Each seat's and the public's, at one row. A view first checks the database for rows."""
        views = [
            self.chance.choice(self.cluster.everywhere(it)).view(self.game) for it in self.callers
        ]
        assert len({view["seq"] for view in views}) == 1
        return views

    async def close(self):
        self._playing.cancel()
        await asyncio.gather(*[tab.close() for tab in self.tabs])

    def audit(self):
        """Compare what each tab sent and heard with the stored log. Call it once settled."""
        logs = [{it["seq"]: it["beats"] for it in caller.log(self.game)} for caller in self.callers]
        for number, tab in enumerate(self.tabs):
            log, scene = logs[min(number, 2)], {}
            assert list(log) == list(range(1, tab.view["seq"] + 1))
            assert tab.heard.items() <= log.items(), "An update differs from the stored row."
            for beats in log.values():
                for beat in beats:
                    fold(scene, beat.get("patch", {}))
            assert scene == tab.view["scene"]

        query = "SELECT seq - 1, seat, value FROM matches_row WHERE game_id = ? AND seq > 1"
        rows = self.cluster.sql(query, self.game)
        for seat, tab in enumerate(self.players):
            stored = {seq: json.loads(value) for seq, sender, value in rows if sender == seat}
            assert tab.acknowledged <= stored.keys(), "An acknowledged answer was lost."
            kept = {(seq, json.dumps(value)) for seq, value in stored.items()}
            assert kept <= tab.decided, "A row holds an answer that was not given at that moment."
        return Counter(
            {
                f"{self.system} games": 1,
                "answers stored": len(rows),
                "answers acknowledged": sum(len(tab.acknowledged) for tab in self.players),
                "updates checked": sum(len(tab.heard) for tab in self.tabs),
                "reconnections": sum(len(tab.close_codes) for tab in self.tabs),
            }
        )
