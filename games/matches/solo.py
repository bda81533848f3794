"""Starting a game against a bot. `games.computer` plays the bot's side."""

from games.accounts.models import Player
from games.matches import forces, lobby
from games.matches.forces import Brought
from games.matches.lobby import Proposal
from games.matches.models import Game
from games.web.limits import Allowance
from games.web.refusals import Denied
from rules.armies.roster import Roster
from rules.registry import players
from rules.system import Terms

STARTS = Allowance("games against the computer from your address", burst=60, rate=0.1)


def create(host: Player, address: str, proposal: Proposal, brought: Brought) -> Game:
    """The bot brings the starter force that a second player would be offered first."""
    if proposal.clock or proposal.delay or proposal.seeking or proposal.challenge:
        raise Denied(
            422, "A game against the computer has no clock, delay, open seat or challenge."
        )
    system, wanted = lobby.system_named(proposal.system), forces.read(brought)
    terms = lobby.settle(proposal, wanted)
    own = forces.field(system, terms, wanted)
    rosters = own, forces.field(system, terms, forces.STARTER, own)
    return start(
        host, address, proposal.opponent, system.id, terms, rosters, listed=proposal.listed
    )


def start(
    player: Player,
    address: str,
    bot: str,
    system: str,
    terms: Terms,
    rosters: tuple[Roster, Roster],
    *,
    kind: Game.Kind = Game.Kind.COMPUTER,
    listed: bool = False,
    secret: str = "",
    nonce: str = "",
) -> Game:
    """The player takes seat 0. The rosters must have passed `forces.admit`."""
    offered = [offer.id for offer in players(system).offers]
    if bot not in offered:
        raise Denied(422, f"The computer plays as: {', '.join(offered)}.")
    STARTS.take(address)
    lobby.NEW_GAMES.take(player.pk)
    return lobby.start_between(
        [player, bot],
        rosters,
        system=system,
        terms=terms,
        kind=kind,
        listed=listed,
        secret=secret,
        nonce=nonce,
    )
