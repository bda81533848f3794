// The answer being made: which options are selected, and the server's preview of it.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { answer, pending } from "../net/commands";
import { asked, prompt, seq } from "../net/game";
import { Inquiry } from "../net/inquiry";
import type { Draft, Option, Preview, Value } from "../net/messages";
import { cycle } from "../scene/geometry";
import { groups } from "../scene/scene";

// The second half of a double click must not answer the next prompt.
const DOUBLE_CLICK_MS = 300;

/** The latest value, loose or exact, and whether `preview` answers it. */
export const sketch = signal<Value>([]);
const previewed = signal<Preview | null>(null);
/** A half-made move is hidden during a look at the past, and is still there afterwards. */
export const preview = computed(() => prompt.value && previewed.value);
export const settled = signal(false);
/** The option that the keyboard is on, in a prompt that takes several. */
export const cursor = signal<string | undefined>(undefined);
export const armed = signal(true);

export const options = computed(() => prompt.value?.options ?? []);
export const several = computed(() => (prompt.value?.max ?? 1) > 1);
const pickedKey = computed(() => JSON.stringify(idsOf(sketch.value)));
export const picked = computed<string[]>(() => JSON.parse(pickedKey.value));
export const selected = computed(() =>
  several.value ? undefined : options.value.find((option) => option.id === picked.value[0]),
);
export const problems = computed(() => {
  const option = selected.value;
  if (option?.disabled) return [{ text: option.disabled, rule: option.rule ?? "" }];
  return preview.value?.problems ?? [];
});
export const ready = computed(() => {
  if (!prompt.value || picked.value.length < prompt.value.min) return false;
  // With neither a value nor a rule, it is the preview that failed and not the answer.
  const judged = settled.value && (preview.value?.value || problems.value[0]?.rule);
  return !selected.value?.disabled && !(judged && problems.value.length);
});

/** The server's exact form of the selected option, as last previewed. */
export const exact = computed(() => {
  const value = preview.value?.value;
  return isDraft(value) && value.option === selected.value?.id ? value : undefined;
});

/** The group that a reaction is asked of, if it is of one alone. */
export const reacting = computed(() => {
  const [first, ...more] = new Set(prompt.value?.reactions?.map(({ group }) => group));
  return more.length ? undefined : first;
});

/** Set once the player has picked an option themselves, after which drags keep to it. */
export const byHand = signal(false);

let lastTapped: string | undefined;

const previews = new Inquiry((reply, current) =>
  batch(() => {
    previewed.value = reply;
    settled.value = current;
  }),
);

export const isDraft = (value: Value | null | undefined): value is Draft =>
  !!value && !Array.isArray(value);

export function idsOf(value: Value): string[] {
  return isDraft(value) ? [value.option] : value;
}

/** An option with nothing to adjust and no dice needs no confirmation. */
export const isPlain = (option: Option) =>
  !option.input && !option.rolls && !option.disabled && !several.value;

export function followPrompts() {
  effect(() => {
    asked.value;
    untracked(startOver);
  });
}

export function startOver() {
  previews.cancel();
  lastTapped = undefined;
  batch(() => {
    previewed.value = null;
    cursor.value = undefined;
    byHand.value = false;
    if (asked.value) propose(asked.value.default);
    else sketch.value = [];
  });
}

export function propose(value: Value) {
  const at = seq.value;
  batch(() => {
    sketch.value = value;
    settled.value = false;
  });
  previews.ask((id) => ({ type: "preview", id, seq: at, value }));
}

export function select(option: Option) {
  if (several.value) return swapIn(option);
  byHand.value = true;
  if (option === selected.value) return;
  const [before, was, input] = [sketch.value, selected.value?.input, option.input];
  previews.cancel();
  if (!input || option.disabled) return propose([option.id]);
  // Going from one pace to another keeps the destination.
  const keeps = isDraft(before) && was?.kind === "move" && input.kind === "move" && input.reach;
  propose(keeps ? { option: option.id, to: before.to, line: before.line } : { option: option.id });
}

function swapIn(option: Option) {
  const { min = 1, max = 1 } = prompt.value ?? {};
  if (option.disabled) return;
  const others = picked.value.filter((id) => id !== option.id);
  const dropped = others.length < picked.value.length && others.length >= min;
  // Tapping one that must stay makes it the last to be swapped out.
  propose(dropped ? others : [...others, option.id].slice(-max));
}

/** A button in the bar. */
export function press(option: Option) {
  if (!isPlain(option)) select(option);
  else if (armed.value) submit([option.id]);
}

export function step(by: number) {
  const ids = options.value.map((option) => option.id);
  const id = cycle(ids, several.value ? cursor.value : picked.value[0], by);
  const option = options.value.find((each) => each.id === id);
  if (several.value) cursor.value = id;
  else if (option) select(option);
}

/** The options that any of these entities picks: open ones if there are any, the default first. */
export function optionsFor(ids: string[]): Option[] {
  const listing = options.value.filter((option) => option.entities?.some((id) => ids.includes(id)));
  const open = listing.filter((option) => !option.disabled);
  const usual = prompt.value ? idsOf(prompt.value.default) : [];
  const rank = (option: Option) => Number(!usual.includes(option.id));
  return (open.length ? open : listing).sort((a, b) => rank(a) - rank(b));
}

/** Returns whether the tap meant anything to the prompt. */
export function tapEntity(ids: string[]): boolean {
  const listing = optionsFor(ids);
  const key = listing.map((option) => option.id).join();
  const option = key === lastTapped ? cycle(listing, selected.value) : listing[0];
  if (!option) return false;
  lastTapped = key;
  // While a unit acts, a tap may only be a look at another's card, so it never spends an action.
  const acting = groups.value.some((group) => group.active);
  if (listing.length === 1 && isPlain(option) && (!acting || option.switches)) submit([option.id]);
  else select(option);
  return true;
}

/** The main button. */
export function commit() {
  if (!ready.value || !armed.value) return;
  submit((settled.value && preview.value?.value) || sketch.value);
}

export function submit(value: Value) {
  if (pending.value) return;
  answer(value);
  rest();
}

export function rest() {
  armed.value = false;
  setTimeout(() => {
    armed.value = true;
  }, DOUBLE_CLICK_MS);
}
