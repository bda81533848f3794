"""The odds page: a form drawn from the game's calculator, and a chart of the answer."""

from itertools import accumulate
from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rules.kernel.prompts import Odds, Refusal
from rules.registry import SYSTEMS

_WIDTH, _HEIGHT, _TOP = 440, 150, 24
_LABEL_WIDTH = 54
_WORTH_DRAWING = 0.0005


class Bar(NamedTuple):
    wounds: int
    chance: str
    at_least: str
    x: int
    y: int
    width: int
    height: int
    middle: int
    labelled: bool
    crowded: bool  # its chance, written over it, would run into a taller neighbour


@require_safe
def page(request: HttpRequest, system_id: str) -> HttpResponse:
    system = SYSTEMS.get(system_id)
    if system is None or system.calculator is None:
        raise Http404
    calculator, fields = system.calculator, system.calculator.fields()
    # A field that the form had hidden comes back at its example.
    asked = any(field.id in request.GET for field in fields)
    values = {
        f.id: request.GET.get(f.id, "" if asked and f.kind == "flag" else f.example) for f in fields
    }
    filled = {key: value for key, value in values.items() if value}
    shown = [field for field in fields if calculator.applies(field, filled)]
    context: dict[str, object] = {"system": system, "fields": [(f, values[f.id]) for f in shown]}
    try:
        odds = calculator.work_out({f.id: filled[f.id] for f in shown if f.id in filled})
    except Refusal as refusal:
        return render(request, "odds.html", context | {"problem": refusal.text}, status=422)
    return render(request, "odds.html", context | {"odds": odds, "bars": _bars(odds)})


def _bars(odds: Odds) -> list[Bar]:
    chances = odds.distribution
    at_least = list(accumulate(reversed(chances)))[::-1]
    end = max(1, sum([tail >= _WORTH_DRAWING for tail in at_least]))
    start = sum([head < _WORTH_DRAWING for head in accumulate(chances)])
    count, likeliest = end - start, chances.index(max(chances))
    pitch = min(110, _WIDTH // count)
    gap, stride = min(4, pitch // 8), -(-_LABEL_WIDTH // pitch)
    bars = []
    for index in range(start, end):
        height = max(2, round(_HEIGHT * chances[index] / max(chances)))
        left = (_WIDTH - pitch * count) // 2 + pitch * (index - start)
        shape = (left + gap, _TOP + _HEIGHT - height, pitch - 2 * gap, height, left + pitch // 2)
        labels = (f"{chances[index]:.1%}", f"{at_least[index]:.0%}")
        away = index - likeliest
        bars.append(Bar(index, *labels, *shape, away % stride == 0, stride > 2 and away != 0))
    return bars
