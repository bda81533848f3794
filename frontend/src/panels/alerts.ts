// "Your turn": the tab's title, a sound and a notification.
import { computed, effect, signal } from "@preact/signals";
import { paused } from "../net/clocks";
import { againstComputer, asked, boot, nameOf, result, waiting } from "../net/game";
import { remembered } from "../net/remembered";
import { veiled } from "../replay/playback";
import { spoken } from "./text";

// A standing order may answer the prompt at once, and then nobody need be called.
const GRACE_MS = 400;

export const sound = remembered("sound", true);
const wanted = remembered("notifications", false);

/** Browsers offer notifications only over HTTPS, or on the server's own machine. */
export const permission = signal(
  isSecureContext && "Notification" in window ? Notification.permission : "unavailable",
);
export const notifying = computed(() => wanted.value && permission.value === "granted");

const myTurn = computed(() => !!asked.value);
const versus = computed(() => `${nameOf(0)} v ${nameOf(1)}`);

export const situation = computed(() => {
  if (myTurn.value) return "● Your turn";
  if (veiled.value) return "Replay";
  if (result.value) return "Game over";
  if (paused.value) return "Paused";
  return waiting.value ? `Waiting for ${nameOf(waiting.value.seat)}` : "Waiting";
});

let audio: AudioContext | undefined;

export function followTurns() {
  effect(() => {
    document.title = `${situation.value} · ${versus.value} · Voidsite`;
  });
  // The computer replies before anyone has looked away.
  if (againstComputer) return;
  // Whoever opens the page on their turn knows of it.
  let known = !!boot.sync.prompt;
  effect(() => {
    known &&= myTurn.value;
    if (!myTurn.value || known) return;
    let shown: Notification | undefined;
    const timer = setTimeout(() => {
      chime();
      shown = notify();
    }, GRACE_MS);
    return () => {
      clearTimeout(timer);
      shown?.close();
    };
  });
  // A page may make sounds only once it has been touched.
  for (const touch of ["pointerup", "keydown"]) addEventListener(touch, wakeAudio);
}

function wakeAudio() {
  if (!sound.value || boot.sync.seat === null || result.value) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

export function setSound(on: boolean) {
  sound.value = on;
  wakeAudio();
  chime();
}

export async function setNotifying(on: boolean) {
  wanted.value = on;
  if (on) permission.value = await Notification.requestPermission();
}

/** Two soft notes, rising or, for a warning, falling. */
export function chime(pitches = [587, 880]) {
  if (!audio || !sound.peek()) return;
  for (const [index, frequency] of pitches.entries()) {
    const at = audio.currentTime + index * 0.11;
    const [note, volume] = [
      new OscillatorNode(audio, { frequency }),
      new GainNode(audio, { gain: 0 }),
    ];
    volume.gain.setTargetAtTime(0.14, at, 0.005).setTargetAtTime(0, at + 0.03, 0.09);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    note.stop(at + 0.7);
  }
}

function notify(): Notification | undefined {
  if (!notifying.value || (!document.hidden && document.hasFocus())) return undefined;
  const body = `${versus.value}: ${spoken(asked.value?.title ?? "")}`;
  try {
    // The tag makes one notification of those from a game's several tabs.
    const shown = new Notification("Your turn", { body, tag: boot.sync.id });
    shown.onclick = () => focus();
    return shown;
  } catch {
    // Phones allow them only to a service worker.
    permission.value = "unavailable";
    return undefined;
  }
}
