"""Standing orders, which answer reactions for a seat. They are private, and take no row."""

from collections.abc import Sequence
from typing import cast

from games.matches.messages import Policy, StandingOrder
from games.matches.models import Order, Seat
from rules.kernel.prompts import Prompt, Reaction

_ASK = StandingOrder("ask")


def decide(prompt: Prompt, orders: Sequence[StandingOrder]) -> str | None:
    """The option that the orders pick, or None if the player must be asked."""
    if not orders or not prompt.reactions:
        return None
    by_group = {order.group: order for order in orders}
    ruled = [(it, by_group.get(it.group) or by_group.get("", _ASK)) for it in prompt.reactions]
    if taken := [reaction for reaction, order in ruled if _takes(order, reaction)]:
        return max(taken, key=lambda reaction: reaction.stake).option
    return None if any(order.policy == "ask" for _, order in ruled) else prompt.decline


def in_force(seat: Seat, turn_began: int) -> tuple[StandingOrder, ...]:
    """`turn_began` is the row that opened the present turn."""
    return tuple(
        StandingOrder(
            cast(Policy, it.policy), it.group, it.threshold, this_turn=it.given_at is not None
        )
        for it in seat.orders.order_by("group")
        if it.given_at is None or it.given_at >= turn_began
    )


def next_turn(orders: Sequence[StandingOrder]) -> tuple[StandingOrder, ...]:
    return tuple(order for order in orders if not order.this_turn)


def store(game_id: str, number: int, order: StandingOrder, seq: int) -> None:
    seat = Seat.objects.get(game_id=game_id, number=number)
    if order.policy == "inherit" or (order.policy == "ask" and not order.group):
        seat.orders.filter(group=order.group).delete()
        return
    given_at = seq if order.this_turn else None
    fields = {"policy": order.policy, "threshold": order.threshold, "given_at": given_at}
    Order.objects.update_or_create(seat=seat, group=order.group, defaults=fields)


def _takes(order: StandingOrder, reaction: Reaction) -> bool:
    return order.policy == "always" or (
        order.policy == "above" and reaction.stake > order.threshold
    )
