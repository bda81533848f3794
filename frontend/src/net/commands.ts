// What a player sends. A command is held until the server shows what became of it.
import { signal } from "@preact/signals";
import { api, boot, canUndo, orders, past, rematch, seq, status } from "./game";
import type {
  Answer,
  ClientFrame,
  OrdersChanged,
  Problem,
  Refused,
  Rematch,
  Resign,
  StandingOrder,
  Undo,
  Value,
} from "./messages";
import { link, reconnect, send } from "./socket";

const UNANSWERED_MS = 6000;
const NOTICE_MS = 8000;

export const UNREACHABLE = "The server could not be reached. Try that again.";

export const pending = signal<Answer | Undo | Resign | null>(null);
export const notice = signal<Problem | null>(null);

let repeated = false;
let deadline: number | undefined;
let noticeTimer: number | undefined;

export const answer = (value: Value) => issue({ type: "answer", seq: seq.value, value });

export function undo() {
  if (past.value) return;
  // Sent even when it is not on offer, so that the server says why.
  if (canUndo.value || status.value === "playing") issue({ type: "undo", seq: seq.value });
}

export function resign() {
  release();
  issue({ type: "resign" });
}

/** A frame that is not held and sent again, since it might come too late to be meant. */
export function request(frame: ClientFrame): boolean {
  const sent = send(frame);
  if (!sent) tell(UNREACHABLE);
  return sent;
}

export async function offerRematch() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const nonce = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const offer = await post<Rematch>("rematch/", { nonce });
  if (offer && !rematch.value?.game) rematch.value = offer;
}

export async function giveOrder(order: StandingOrder) {
  const given = await post<OrdersChanged>("orders/", order);
  // A fresh list either way, so that a refused control goes back to what is in force.
  orders.value = given?.orders ?? [...orders.value];
}

/** A refusal is shown, unless it has become `moot`. */
export async function post<T>(
  path: string,
  content: object,
  moot = () => false,
): Promise<T | undefined> {
  try {
    const response = await fetch(api(path), {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-CSRFToken": boot.csrf },
      body: JSON.stringify(content),
    });
    const body = await response.json();
    if (response.ok) return body;
    if (!moot()) tell(body.text ?? "That was refused.");
  } catch {
    tell(UNREACHABLE);
  }
  return undefined;
}

export function tell(text: string, rule = "") {
  notice.value = { text, rule };
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => {
    notice.value = null;
  }, NOTICE_MS);
}

/** The game has moved on by one row. */
export function advanced() {
  if (pending.value?.type !== "resign" || status.value === "finished") release();
}

export function refused({ stale, text, rule }: Refused) {
  release();
  // A repeat is stale when the first copy got through after all.
  if (!(stale && repeated)) tell(text, rule);
}

/** After a sync. Repeating is safe, since the server takes one command for each `seq`. */
export function synced(reconnected: boolean) {
  const command = pending.value;
  if (!command) return;
  const open = command.type === "resign" ? status.value === "playing" : command.seq === seq.value;
  if (!open) {
    release();
    if (reconnected) tell("The line dropped as you answered. The log shows what was played.");
  } else if (reconnected) {
    repeated = true;
    transmit(command);
  }
}

function issue(command: Answer | Undo | Resign) {
  if (pending.value) return;
  pending.value = command;
  notice.value = null;
  repeated = false;
  if (link.value === "live") transmit(command);
}

function transmit(command: Answer | Undo | Resign) {
  clearTimeout(deadline);
  if (send(command)) deadline = setTimeout(reconnect, UNANSWERED_MS);
}

function release() {
  clearTimeout(deadline);
  pending.value = null;
}
