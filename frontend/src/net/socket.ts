// One websocket that keeps itself open.
import { signal } from "@preact/signals";
import { boot, onlooker } from "./game";
import type { ClientFrame, ServerFrame } from "./messages";

// Heartbeats come far more often than this, so the line is dead even if it has not closed.
const SILENCE_MS = 16_000;
const LONGEST_RETRY_MS = 4000;

export const link = signal<"connecting" | "live" | "lost">("connecting");

let socket: WebSocket | undefined;
let receive: (frame: ServerFrame) => void;
let heardAt = 0;
let failures = 0;
let retry: number | undefined;

export function connect(onFrame: typeof receive) {
  receive = onFrame;
  open();
  setInterval(checkPulse, 1000);
  addEventListener("offline", reconnect);
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
}

export function send(frame: ClientFrame): boolean {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(frame));
  return true;
}

export function reconnect() {
  close();
  link.value = "lost";
  // The jitter keeps a restarted server from meeting every browser at once.
  const wait = Math.min(LONGEST_RETRY_MS, 250 * 2 ** failures++) * (0.5 + Math.random() / 2);
  retry = setTimeout(open, wait);
}

/** At once, and with no banner: the line is sound, but who is on it has changed. */
export function reopen() {
  link.value = "connecting";
  open();
}

function open() {
  close();
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  socket = new WebSocket(
    `${scheme}://${location.host}/ws/games/${boot.sync.id}/${onlooker && `?${onlooker}`}`,
  );
  heardAt = Date.now();
  socket.onclose = reconnect;
  socket.onmessage = (event) => {
    heardAt = Date.now();
    failures = 0;
    receive(JSON.parse(event.data));
    link.value = "live";
  };
}

function close() {
  clearTimeout(retry);
  if (!socket) return;
  socket.onclose = socket.onmessage = null;
  socket.close();
  socket = undefined;
}

function checkPulse() {
  if (socket && Date.now() - heardAt > SILENCE_MS) reconnect();
}

function wake() {
  if (document.hidden) return;
  checkPulse();
  if (!socket) open();
}
