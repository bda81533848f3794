// The lines that this viewer may read, and what they are typing.
import { computed, signal } from "@preact/signals";
import { request, tell, UNREACHABLE } from "./commands";
import { address, boot } from "./game";
import type { Chat, ChatLine } from "./messages";
import { remembered } from "./remembered";
import { reopen } from "./socket";

export const chat = signal<Chat | null>(null);
/** It is cleared only when the line comes back, so a refused one is not lost. */
export const typed = signal("");

const readTo = remembered(`read.${boot.sync.id}`, 0);

export const unread = computed(
  () =>
    chat.value?.lines.filter(({ id, author }) => id > readTo.value && author !== chat.value?.me)
      .length ?? 0,
);

let sent: string | undefined;
let awaitsName = false;

export function markRead() {
  if (unread.value) readTo.value = Math.max(...(chat.value?.lines ?? []).map(({ id }) => id));
}

export function receiveChat(frame: Chat) {
  chat.value = frame;
  if (awaitsName && frame.me !== null) say();
}

export function receiveLine(line: ChatLine) {
  const before = chat.value;
  if (!before || before.lines.some(({ id }) => id === line.id)) return;
  chat.value = { ...before, lines: [...before.lines, line] };
  if (line.author !== before.me || sent === undefined) return;
  if (typed.value.startsWith(sent)) typed.value = typed.value.slice(sent.length);
  sent = undefined;
}

export function say() {
  awaitsName = false;
  if (!typed.value.trim()) return;
  sent = typed.value;
  request({ type: "say", text: sent });
}

/** A visitor takes a name with their first line. Only a new socket knows them by it. */
export async function sayAs(name: string) {
  try {
    const response = await fetch(`${address}name/`, {
      method: "POST",
      headers: { "X-CSRFToken": boot.csrf },
      body: new URLSearchParams({ name }),
    });
    if (!response.ok) return tell((await response.json()).text);
    awaitsName = true;
    reopen();
  } catch {
    tell(UNREACHABLE);
  }
}
