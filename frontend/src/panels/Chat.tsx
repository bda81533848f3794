// The players' chat and the spectators'. Each writes only in their own.
import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { chat, markRead, say, sayAs, typed } from "../net/chat";
import { request } from "../net/commands";
import { seat, sideOf, status } from "../net/game";
import type { ChatLine } from "../net/messages";
import { veiled } from "../replay/playback";

const LONGEST_LINE = 500;

const reported = signal<number[]>([]);

const mute = (author: number, muted: boolean) => () => request({ type: "mute", author, muted });
const roomOf = (speaker: number | null) => (speaker === null ? "Spectators" : "Players");

export function Chat() {
  const own = roomOf(seat.value);
  const picked = useSignal<string | null>(null);
  const room = picked.value ?? own;
  const list = useRef<HTMLOListElement>(null);
  const { lines = [], muted = [] } = chat.value ?? {};
  const shown = lines.filter((line) => roomOf(line.seat) === room);
  useLayoutEffect(() => {
    const box = list.current;
    if (!box) return;
    // On a phone the sheet may be down, and then nothing has been read.
    const seen = new ResizeObserver(() => {
      if (!box.clientHeight) return;
      markRead();
      box.scrollTo(0, box.scrollHeight);
    });
    seen.observe(box);
    return () => seen.disconnect();
  }, [lines.length, room, veiled.value]);
  if (veiled.value)
    return <p class="aside">The chat could give the game away, so it waits for the end.</p>;
  return (
    <div class="chat">
      {lines.some((line) => roomOf(line.seat) !== own) && (
        <div class="rooms">
          {(["Players", "Spectators"] as const).map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={room === name}
              onClick={() => {
                picked.value = name;
              }}
            >
              {name}
            </button>
          ))}
        </div>
      )}
      <ol ref={list} aria-label={`${room}’ chat`} aria-live="polite">
        {room === own && <li class="aside">{readers()}</li>}
        {shown.map((line) => (
          <Line key={line.id} line={line} />
        ))}
        {muted.map(({ author, name }) => (
          <li key={author} class="aside muted">
            <span>
              <bdi>{name}</bdi> is muted.
            </span>
            <button type="button" class="button" onClick={mute(author, false)}>
              Unmute
            </button>
          </li>
        ))}
      </ol>
      {room === own && chat.value && <Speaking nameless={chat.value.me === null} />}
    </div>
  );
}

function readers(): string {
  if (seat.value !== null) return "Only you and your opponent read this.";
  const when = status.value === "playing" ? " only once the game is over" : " too";
  return `The spectators’ chat. The players can read it${when}.`;
}

function Line({ line: { id, author, name, seat: speaker, text } }: { line: ChatLine }) {
  const words = (
    <>
      <bdi class={`name ${sideOf(speaker)}`}>{name}</bdi> <bdi>{text}</bdi>
    </>
  );
  const me = chat.value?.me ?? null;
  if (me === null || me === author) return <li>{words}</li>;
  const done = reported.value.includes(id);
  const report = () => {
    if (request({ type: "report", line: id, reason: "" })) reported.value = [...reported.value, id];
  };
  return (
    <li>
      <details>
        <summary title="Mute or report">{words}</summary>
        <div class="actions">
          <button type="button" class="button" onClick={mute(author, true)}>
            Mute
          </button>
          <button type="button" class="button" disabled={done} onClick={report}>
            {done ? "Reported" : "Report"}
          </button>
        </div>
      </details>
    </li>
  );
}

function Speaking({ nameless }: { nameless: boolean }) {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    if (nameless) sayAs(`${new FormData(event.target as HTMLFormElement).get("name")}`);
    else say();
  };
  return (
    <form class="speaking" onSubmit={submit}>
      {nameless && (
        <input
          name="name"
          aria-label="Your name"
          placeholder="Your name, to join in"
          autoComplete="nickname"
          required
        />
      )}
      <input
        aria-label="Message"
        placeholder="Say something"
        autoComplete="off"
        enterKeyHint="send"
        maxLength={LONGEST_LINE}
        value={typed.value}
        onInput={({ currentTarget }) => {
          typed.value = currentTarget.value;
        }}
      />
      <button type="submit" class="button">
        Send
      </button>
    </form>
  );
}
