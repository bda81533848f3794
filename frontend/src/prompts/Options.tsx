// The prompt's options: as many as fit in a row, and the rest in a list above it.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { pointing } from "../coach/lesson";
import { pending } from "../net/commands";
import { prompt } from "../net/game";
import type { Option } from "../net/messages";
import { Die, Icon } from "../panels/Icon";
import { textWidth } from "../table/labelling";
import { focusTable } from "../table/mode";
import { armed, cursor, idsOf, isPlain, options, picked, press } from "./draft";
import { labelOf } from "./letters";

// These follow styles/bar.css.
const CHIP_PADDING_PX = 32;
const DIE_PX = 22;
const MORE_PX = 96;
const WRAPPED_ROWS = 2.2;

function chipWidth(option: Option): number {
  const { odds = "", rolls } = option;
  return (
    Math.max(textWidth(labelOf(option), 13.5), textWidth(odds, 11)) +
    CHIP_PADDING_PX +
    (rolls ? DIE_PX : 0)
  );
}

/** The coach means it, and it is not yet on the main button. */
const isMeant = ({ id }: Option) => pointing.value?.option === id && !picked.value.includes(id);

/** First what cannot be tapped on the table, and last what is seldom wanted. */
function rank({ id, entities, rare, disabled }: Option): number {
  if (id === pointing.value?.option) return -1;
  if (disabled) return 4;
  if (rare) return 3;
  if (!entities) return 0;
  return idsOf(prompt.value?.default ?? []).includes(id) ? 1 : 2;
}

/** Disabled and rare options get a place only if all fit. */
function fitting(all: Option[], room: number): Option[] {
  const total = (some: Option[]) => some.reduce((sum, option) => sum + chipWidth(option), 0);
  const open = all.filter((option) => !option.disabled && !option.rare);
  if (total(all) <= room && all.length - open.length <= 2) return all;
  const kept: Option[] = [];
  for (const option of open.toSorted((a, b) => rank(a) - rank(b))) {
    if (total([...kept, option]) <= room - MORE_PX) kept.push(option);
  }
  return all.filter((option) => kept.includes(option));
}

export function Options() {
  const row = useRef<HTMLFieldSetElement>(null);
  const room = useSignal(0);
  const openFor = useSignal<Option[] | null>(null);
  useLayoutEffect(() => {
    const measure = () => {
      const wraps = row.current && getComputedStyle(row.current).flexWrap === "wrap";
      room.value = (row.current?.clientWidth ?? 0) * (wraps ? WRAPPED_ROWS : 1);
    };
    const observer = new ResizeObserver(measure);
    if (row.current) observer.observe(row.current);
    measure();
    const dismiss = (event: Event) => {
      const inside = row.current?.contains(event.target as Node);
      if (!inside || (event as KeyboardEvent).key === "Escape") openFor.value = null;
    };
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, dismiss);
    return () => {
      observer.disconnect();
      for (const type of ["pointerdown", "keydown"]) removeEventListener(type, dismiss);
    };
  }, []);
  const all = options.value.length > 1 ? options.value : [];
  const shown = fitting(all, room.value);
  const rest = all.filter((option) => !shown.includes(option));
  const open = openFor.value === all;
  const chip = (option: Option, listed: boolean) => (
    <Chip
      key={option.id}
      option={option}
      listed={listed}
      done={() => {
        openFor.value = null;
        focusTable();
      }}
    />
  );
  return (
    <fieldset class="options" ref={row} aria-label="Options">
      {shown.map((option) => chip(option, false))}
      {rest.length > 0 && (
        <button
          type="button"
          class={`button more ${rest.some(({ id }) => picked.value.includes(id)) ? "holding" : ""} ${rest.some(isMeant) ? "pointed" : ""}`}
          aria-expanded={open}
          onClick={() => {
            openFor.value = open ? null : all;
          }}
        >
          {rest.length} more
          <Icon name="up" />
        </button>
      )}
      {open && rest.length > 0 && (
        <div class="overflow">
          {rest.toSorted((a, b) => rank(a) - rank(b)).map((option) => chip(option, true))}
        </div>
      )}
    </fieldset>
  );
}

function Chip({ option, listed, done }: { option: Option; listed: boolean; done(): void }) {
  const note = (listed && option.disabled) || option.odds;
  const states = [
    option.disabled && "barred",
    cursor.value === option.id && "cursor",
    isMeant(option) && "pointed",
  ];
  return (
    <button
      type="button"
      class={`button chip ${states.filter(Boolean).join(" ")}`}
      data-option={option.id}
      title={option.disabled}
      aria-pressed={picked.value.includes(option.id)}
      aria-disabled={isPlain(option) && (!armed.value || !!pending.value)}
      onClick={() => {
        press(option);
        done();
      }}
    >
      {option.rolls && <Die />}
      <span>
        <b>{labelOf(option)}</b>
        {note && <small>{note}</small>}
      </span>
    </button>
  );
}
