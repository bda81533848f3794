// The battle report, oldest first. It follows new lines unless the reader has scrolled back.
import { computed } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { players, sideOf } from "../net/game";
import { type Row, rows } from "../net/history";
import type { Beat, Roll } from "../net/messages";
import { Narration, Rule } from "./text";

const isTold = (beat: Beat) => !!(beat.text || beat.rolls);

/** The lines of the last answer that had any. */
export const news = computed(
  () => rows.value.findLast((row) => row.beats.some(isTold))?.beats.filter(isTold) ?? [],
);

export function Log() {
  const list = useRef<HTMLOListElement>(null);
  const pinned = useRef(true);
  const follow = () => {
    if (pinned.current) list.current?.scrollTo(0, list.current.scrollHeight);
  };
  useLayoutEffect(follow);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);
  const lastTop = useRef(0);
  const scrolled = () => {
    const { scrollTop = 0, scrollHeight = 0, clientHeight = 0 } = list.current ?? {};
    if (scrollHeight - scrollTop - clientHeight < 30) pinned.current = true;
    else if (scrollTop < lastTop.current) pinned.current = false;
    lastTop.current = scrollTop;
  };
  return (
    <ol class="log" ref={list} onScroll={scrolled}>
      {rows.value.map((row) => (
        <Lines key={row.seq} row={row} />
      ))}
    </ol>
  );
}

function Lines({ row }: { row: Row }) {
  return useMemo(() => row.beats.filter(isTold).map(line), [row, players.value]);
}

function line({ text = "", heading, seat, rule, rolls }: Beat) {
  return (
    <li class={heading ? "heading" : sideOf(seat)}>
      <Narration text={text} /> {!heading && <Rule id={rule} />}
      {rolls?.map(dice)}
    </li>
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
