"""A player's own part in leagues. Erasing it leaves every result, under "Former player"."""

from msgspec import to_builtins

from games.accounts.models import Player
from games.leagues import agenda, entries, showing
from games.leagues.models import Fixture, League, Minute
from games.leagues.season import Season


def collect(player: Player) -> dict[str, object]:
    own = player.entries.select_related("league", "player")
    invited = player.invitations.values("league", "name", "email")
    return {
        "league_entries": [
            {"league": it.league_id, "name": str(it.league)}
            | to_builtins(showing.entry(it.league, it, player))
            for it in own
        ],
        "league_fixtures": [agenda.detail(it, player) for it in Fixture.objects.of(player).whole()],
        "league_record": showing.record(player.minutes.all(), player),
        "league_invitations": list(invited),
        "leagues_organised": [{"id": it.id, "name": str(it)} for it in player.leagues_run.all()],
    }


def erase(player: Player) -> None:
    for entry in player.entries.filter(withdrawn=False).select_related("league"):
        if not Season(entry.league).is_over:
            entries.withdraw(entry.league_id, player)
    player.minutes.filter(kind=Minute.Kind.DISPUTE).update(reason="")
    for league_id in player.leagues_run.values_list("id", flat=True):
        with League.held(league_id) as league:
            league.organisers.remove(player)
            if not league.organisers.exists():
                _orphan(league)


def _orphan(league: League) -> None:
    """With nobody to run it, a season that has begun plays itself out."""
    if not league.locked:
        league.delete()
        return
    league.invitations.all().delete()
    if not league.finished:
        league.settings["automatic"] = True
        league.save(update_fields=["settings"])
        league.rounds.filter(number=league.rounds.count()).update(closed=False)
