"""The server's side of a prompt: checking answers and previewing them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import msgspec
from msgspec import Struct

from rules.kernel.prompts import (
    Draft,
    Kind,
    Option,
    Preview,
    Problem,
    Prompt,
    Reaction,
    Refusal,
    Value,
)


class Tool(Protocol):
    """Works out one option's input."""

    def solve(self, draft: Draft) -> Draft:
        """The exact draft nearest to a loose one; for a bare one, the proposal, which is legal."""

    def check(self, draft: Draft) -> None:
        """Raise `Refusal` unless this exact draft is legal."""

    def show(self, draft: Draft) -> Preview:
        """Draw an exact draft, legal or not."""


@dataclass(slots=True)
class Choice:
    option: Option
    tool: Tool | None = None
    show: Callable[[], Preview] | None = None  # for an option with no input


class Reply(Struct, frozen=True, omit_defaults=True):
    """A checked answer, with any draft made exact."""

    ids: tuple[str, ...]
    detail: Draft | None = None

    @property
    def id(self) -> str:
        return self.ids[0]

    @property
    def draft(self) -> Draft:
        return self.detail or Draft(self.id)


@dataclass(slots=True)
class Question:
    title: str
    waiting: str  # what the other seat is told, as in "to deploy"
    choices: Sequence[Choice]
    default: Sequence[str] = ()  # the first open option if empty
    hint: str = ""
    rule: str = ""
    picks: int = 1
    reactions: tuple[Reaction, ...] = ()
    decline: str = ""
    about: object = None  # for bots: what the rule has in hand that the state does not show

    def prompt(self) -> Prompt:
        options = tuple([choice.option for choice in self.choices])
        kind: Kind = "choose"
        for option in options:
            if option.input and not option.disabled:
                kind = option.input.__struct_config__.tag  # type: ignore[assignment]
                break
        ids = self.default or [next(option.id for option in options if not option.disabled)]
        default = tuple(ids) if kind == "choose" else Draft(ids[0])
        return Prompt(
            kind,
            self.title,
            self.hint,
            self.rule,
            options,
            self.picks,
            self.picks,
            default,
            self.reactions,
            self.decline,
        )

    def foregone(self) -> Reply | None:
        """The only possible reply, if there is just one."""
        open_choices = [choice for choice in self.choices if not choice.option.disabled]
        if len(open_choices) != self.picks or any(choice.tool for choice in open_choices):
            return None
        return Reply(tuple([choice.option.id for choice in open_choices]))

    def accept(self, value: Value) -> Reply:
        ids = (value.option,) if isinstance(value, Draft) else value
        choices = self._picked(ids)
        draft = value if isinstance(value, Draft) else None
        tool = choices[0].tool if len(choices) == 1 else None
        if tool is None:
            if draft is not None and draft != Draft(draft.option):
                raise Refusal(self.rule, f"“{choices[0].option.label}” takes no details.")
            return Reply(ids)
        draft = _made_exact(tool, draft or Draft(ids[0]))
        tool.check(draft)
        return Reply(ids, draft)

    def preview(self, value: Value) -> Preview:
        ids = (value.option,) if isinstance(value, Draft) else value
        preview = Preview()
        try:
            choice = self._find(ids[0]) if len(ids) == 1 else None
            if choice and choice.tool and not choice.option.disabled:
                loose = value if isinstance(value, Draft) else Draft(ids[0])
                value = _made_exact(choice.tool, loose)
                preview = choice.tool.show(value)
            elif choice and choice.show:
                preview = choice.show()
            preview.value = value
            self.accept(value)
        except Refusal as refusal:
            preview.problems.append(Problem(refusal.rule, refusal.text))
            preview.overlays.extend(refusal.overlays)
        return preview

    def _picked(self, ids: Sequence[str]) -> list[Choice]:
        choices = [self._find(option_id) for option_id in ids]
        for choice in choices:
            if choice.option.disabled:
                raise Refusal(choice.option.rule or self.rule, choice.option.disabled)
        if len(ids) != self.picks or len(set(ids)) != self.picks:
            wanted = "one option" if self.picks == 1 else f"{self.picks} different options"
            raise Refusal(self.rule, f"Pick {wanted}.")
        return choices

    def _find(self, option_id: str) -> Choice:
        for choice in self.choices:
            if choice.option.id == option_id:
                return choice
        raise Refusal(self.rule, f"“{option_id}” is not one of the options.")


class _Answer(Struct):
    """msgspec remembers how to read a struct, but works a bare union out afresh on every call."""

    value: Value


def read_value(raw: object) -> Value:
    """Type an answer that came as JSON."""
    try:
        return msgspec.convert({"value": raw}, _Answer).value
    except msgspec.ValidationError as error:
        raise Refusal("", f"That is not a well-formed answer: {error}.") from None


def _made_exact(tool: Tool, draft: Draft) -> Draft:
    return draft if draft.exact else tool.solve(draft)
