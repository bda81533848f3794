"""What a seat can do in play: answer, undo and give standing orders.

Each runs on the event loop, and returns once what it wrote is committed.
"""

from games.matches import changes, clocks, history, standing
from games.matches.changes import Change
from games.matches.hosting import changed, visit
from games.matches.match import Match
from games.matches.messages import OrdersChanged, StandingOrder, Update
from games.matches.models import Row, is_bot
from games.matches.moving import make
from games.matches.recording import record
from games.matches.running import position_of, require_playing, rules_running, seat_held
from games.web.database import read, write
from games.web.limits import Allowance
from games.web.refusals import Denied
from rules.kernel import run
from rules.kernel.save import load
from rules.kernel.scene import Group

# Nothing else bounds how long a log can grow.
UNDOS = Allowance("undos", burst=200, rate=0.2)
ORDERS = Allowance("standing orders", burst=100, rate=1)


async def answer(game_id: str, player: int | None, seq: int, value: object) -> Update:
    async def move(match: Match, seat: int) -> Change:
        position = position_of(match)
        if position.waiting and position.waiting.seat != seat:
            raise Denied(403, "It is your opponent's decision.")
        if clocks.is_paused(match.head):
            raise Denied(422, "The game is paused. It goes on when you both agree.")
        change = changes.answered(match, seat, value)
        if is_bot(player):
            _undo_with_the_last(change.match.head, match.head)
        return change

    return await make(move, game_id, player, seq)


def _undo_with_the_last(row: Row | None, last: Row | None) -> None:
    """A player's undo also takes back a bot's replies, unless one rolled dice or told a secret."""
    assert row
    assert last
    if row.undo_to:
        row.undo_to, row.final = last.undo_to, last.final


async def undo(game_id: str, player: int | None, seq: int) -> Update:
    async def move(match: Match, seat: int) -> Change:
        position, head = position_of(match), match.head
        assert head
        against_person = not is_bot(match.players[1 - seat])
        if against_person and head.seat not in {None, seat}:
            raise Denied(422, "That cannot be undone: your opponent has answered since.")
        if head.undo_to is None:
            raise Denied(422, head.final)
        UNDOS.take(player)
        target, state = await read(history.save_at, game_id, head.undo_to)
        with rules_running(match, player, "undo"):
            save = load(position.ruleset, state.encode(), target.progress.encode())
            step = run.undo(position, seat, save)
            row = record(game_id, match.seq + 1, Row.Kind.UNDO, step, seat)
        # A further undo takes back what led to the restored row, if that was this seat's too.
        row.undo_to, row.final = target.undo_to, target.final
        if against_person and target.seat not in {None, seat}:
            row.undo_to, row.final = None, "The answer before that was your opponent's."
        if match.clock:
            clocks.take_back(head, row, target)
        return changes.stepped(match, row, step)

    return await make(move, game_id, player, seq)


async def give_order(game_id: str, player: int | None, order: StandingOrder) -> OrdersChanged:
    """It applies at once, even to a reaction that is already being asked."""
    _, match = await visit(game_id)
    seat = seat_held(match, player)
    require_playing(match)
    group = match.scene(seat).get(order.group)
    own = isinstance(group, Group) and group.seat == seat
    if order.group and not own and order.policy != "inherit":
        raise Denied(422, "That is not one of your units.")
    ORDERS.take(player)
    await write(standing.store, game_id, seat, order, match.seq)
    await changed(game_id)
    _, match = await visit(game_id)
    return OrdersChanged(match.orders[seat])
