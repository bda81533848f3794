"""Inviting people. An account is told on the site; anyone else gets a link from the organiser."""

from collections.abc import Sequence

from django.db.models.functions import Lower
from msgspec.structs import replace

from games.accounts.models import Player
from games.leagues import alerts
from games.leagues.models import Invitation, League
from games.leagues.reckoning.spreadsheets import MOST_ENTRANTS, Invitee
from games.web.refusals import Denied


def invite(league_id: str, organiser: Player, invitees: Sequence[Invitee]) -> int:
    """All or none. Returns how many had not been invited before."""
    with League.run_by(league_id, organiser) as league:
        accounts = _accounts([it.username.lower() for it in invitees if it.username])
        existing = list(league.invitations.select_related("player"))
        known = {_invitee(invitation).key for invitation in existing}
        known |= {Invitee(it.name, it.username, it.email).key for it in existing}
        new = []
        for it in {it.key: it for it in invitees if it.key not in known}.values():
            player = accounts.get(it.username.lower())
            fields = {"name": it.name, "username": "" if player else it.username, "email": it.email}
            new.append(Invitation(league=league, player=player, **fields))
        if len(existing) + len(new) > MOST_ENTRANTS:
            raise Denied(422, f"That would invite more than {MOST_ENTRANTS:,}, the limit.")
        Invitation.objects.bulk_create(new)
        text, path = f"{organiser} invites you to enter.", league.get_absolute_url()
        alerts.tell(league, [it.player_id for it in new], f"{league.id}:invited", text, path)
        return len(new)


def revoke(league_id: str, organiser: Player, code: str) -> None:
    with League.run_by(league_id, organiser) as league:
        league.invitations.filter(code=code).delete()


def held(league: League, player: Player | None, code: str) -> Invitation | None:
    """The player's own, or the unused one that a link gave."""
    own = league.invitations.filter(player=player).first() if player else None
    if own or not code.isalnum():
        return own
    return league.invitations.filter(code=code, player=None).first()


def _accounts(usernames: list[str]) -> dict[str, Player]:
    accounts = Player.objects.filter(is_guest=False, is_active=True).alias(lower=Lower("username"))
    return {player.username.lower(): player for player in accounts.filter(lower__in=usernames)}


def _invitee(invitation: Invitation) -> Invitee:
    typed = Invitee(invitation.name, invitation.username, invitation.email)
    return replace(typed, username=invitation.player.username) if invitation.player else typed
