// The battle report, oldest first. It follows the moment on show, unless the reader has scrolled.
import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { players, sideOf } from "../net/game";
import type { Roll } from "../net/messages";
import { place, rewound, seek, veiled } from "../replay/playback";
import { isTold, lastStep, length, steps } from "../replay/timeline";
import { Narration, Rule } from "./text";

// A long game has too many lines to lay out at once, so only the steps near the viewer are listed.
const NEARBY = 60;
const MORE = 400;

/** The last step with a line, up to the moment on show. */
const current = computed(() => lastStep(place.value, (step) => step.told));

/** The lines of the last answer that had any or, in the past, of the step on show. */
export const news = computed(() => {
  const last = current.value;
  let first = last;
  while (!rewound.value && first > 0 && steps[first - 1]?.seq === steps[last]?.seq) first--;
  return steps.slice(first, last + 1).flatMap((step) => step.beats.filter(isTold));
});

const widened = signal(0);
let listed = { from: 0, to: -1 };

const span = computed(() => {
  widened.value;
  const [at, { from, to }] = [Math.max(0, current.value), listed];
  if (!length.value) return listed;
  if (at < from || at > to + NEARBY || to < 0)
    listed = { from: Math.max(0, at - 2 * NEARBY), to: at };
  if (at + NEARBY / 2 > listed.to) listed = { ...listed, to: at + NEARBY };
  return { ...listed, to: Math.min(listed.to, veiled.value ? place.value : length.value - 1) };
});

function widen(way: number) {
  const { from, to } = listed;
  listed = way < 0 ? { from: Math.max(0, from - MORE), to } : { from, to: to + MORE };
  widened.value++;
}

export function Log() {
  const box = useRef<HTMLDivElement>(null);
  const pinned = useRef(true);
  const follow = () => {
    const line = box.current?.querySelector<HTMLElement>(".current");
    const { scrollTop = 0, scrollHeight = 0, clientHeight = 0 } = box.current ?? {};
    if (!line) return pinned.current && box.current?.scrollTo(0, scrollHeight);
    const down = line.offsetTop - scrollTop;
    const inView = down >= 0 && down + line.offsetHeight <= clientHeight;
    return inView || box.current?.scrollTo(0, line.offsetTop - clientHeight / 3);
  };
  const now = rewound.value ? current.value : Infinity;
  useLayoutEffect(() => {
    pinned.current = true;
  }, [now]);
  useLayoutEffect(() => void follow(), [place.value, now]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const lastTop = useRef(0);
  const scrolled = () => {
    const { scrollTop = 0, scrollHeight = 0, clientHeight = 0 } = box.current ?? {};
    if (scrollHeight - scrollTop - clientHeight < 30) pinned.current = true;
    else if (scrollTop < lastTop.current) pinned.current = false;
    lastTop.current = scrollTop;
  };
  const { from, to } = span.value;
  // Earlier lines go in above, and leave the reader where they were.
  const fromFoot = useRef(0);
  useLayoutEffect(() => {
    if (fromFoot.current) box.current?.scrollTo(0, box.current.scrollHeight - fromFoot.current);
    fromFoot.current = 0;
  }, [from]);
  const earlier = () => {
    fromFoot.current = (box.current?.scrollHeight ?? 0) - (box.current?.scrollTop ?? 0);
    widen(-1);
  };
  const more = (label: string, act: () => void) => (
    <button type="button" class="button" onClick={act}>
      {label}
    </button>
  );
  return (
    <div class="report" ref={box} onScroll={scrolled}>
      {from > 0 && more("Earlier lines", earlier)}
      <ol class="log">
        {steps.slice(from, to + 1).map(({ told }, offset) => {
          const at = from + offset;
          const tense = at < now ? "" : at > now ? "later" : "current";
          return told && <Lines key={at} at={at} tense={tense} />;
        })}
      </ol>
      {!veiled.value && to < length.value - 1 && more("Later lines", () => widen(1))}
    </div>
  );
}

function Lines({ at, tense }: { at: number; tense: string }) {
  const visit = ({ target }: Event) => {
    if (!(target as Element).closest("a") && !getSelection()?.toString()) seek(at);
  };
  return useMemo(
    () =>
      steps[at]?.beats.filter(isTold).map(({ text = "", heading, seat, rule, rolls }) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the replay's keys reach every line
        <li class={`${heading ? "heading" : sideOf(seat)} ${tense}`} onClick={visit}>
          <Narration text={text} /> {!heading && <Rule id={rule} />}
          {rolls?.map(dice)}
        </li>
      )),
    [tense, players.value],
  );
}

function dice({ values, need, text, rule, sides, summed }: Roll) {
  const outcome = (value: number) => (!need ? "" : value >= need ? "pass" : "fail");
  const told = text?.includes(`${need}+`) || (need === sides && text?.endsWith(` ${need}`));
  const target = need && !told ? `${need}+` : "";
  return (
    <div class="roll">
      {(need ? values.toSorted((a, b) => b - a) : values).map((value) => (
        <b class={`die ${outcome(value)}`} title={`d${sides}`}>
          {value}
        </b>
      ))}
      {summed && values.length > 1 && <b class="sum">= {values.reduce((a, b) => a + b)}</b>}
      <span>
        <Rule id={text ? rule : ""}>
          <Narration text={text ?? ""} />
        </Rule>{" "}
        {target}
      </span>
    </div>
  );
}
