// Every control, by key. `KEYS` is also the help sheet.
import { hidden, learning, nextNote } from "../coach/lesson";
import { undo } from "../net/commands";
import { againstComputer, seat } from "../net/game";
import { commit, cursor, exact, options, select, settled, startOver, step } from "../prompts/draft";
import {
  adjustable,
  aimOrigin,
  anchor,
  canFace,
  face,
  ghosts,
  isRigid,
  loose,
  nudge,
  nudged,
  startOf,
  steer,
  steered,
  subjectsOf,
  swinging,
} from "../prompts/shaping";
import { suggest } from "../prompts/suggesting";
import {
  changeSpeed,
  goLive,
  reviewing,
  rewound,
  seek,
  stepBy,
  togglePlaying,
  veiled,
} from "../replay/playback";
import { bearing, centre, cycle, mean, type Point, plus, times, toward } from "../scene/geometry";
import { members, unit } from "../scene/scene";
import { carry, sense, zoom } from "./camera";
import { fit } from "./framing";
import { measuring, probe } from "./measuring";
import { helpOpen, inspected, toggleTool, tool } from "./mode";
import { groupOf } from "./picking";

const ARROWS: Record<string, Point> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

interface Binding {
  keys: string[];
  shown: string;
  does: string;
  /** `way` is 1 for the first key and −1 for the second. */
  run(press: { key: string; way: number; shift: boolean }): void;
}

export const KEYS: Binding[] = [
  { keys: ["enter"], shown: "Enter", does: "Press the main button", run: commit },
  { keys: ["n", "p"], shown: "N P", does: "Next or previous option", run: ({ way }) => step(way) },
  {
    keys: [..."123456789"],
    shown: "1–9",
    does: "Select that option",
    run: ({ key }) => pick((_, index) => index === Number(key) - 1),
  },
  {
    keys: [" "],
    shown: "Space",
    does: "Swap in the marked casualty, or pin the ruler",
    run: space,
  },
  {
    keys: Object.keys(ARROWS),
    shown: "← ↑ → ↓",
    does: "Move, aim or pan; finely with Shift",
    run: arrow,
  },
  { keys: ["m"], shown: "M", does: "Give the arrows to one model, then the next", run: nextModel },
  {
    keys: ["e", "q"],
    shown: "Q E",
    does: "Turn where the move ends",
    run: ({ way }) => turn(way * 15),
  },
  { keys: ["u"], shown: "U", does: "Undo", run: () => seat.value !== null && undo() },
  { keys: ["i"], shown: "I", does: "Inspect or measure to the next unit", run: nextUnit },
  {
    keys: ["r", "s"],
    shown: "R S",
    does: "Ruler; sight lines",
    run: ({ way }) => toggleTool(way > 0 ? "ruler" : "sight"),
  },
  {
    keys: ["-", "+", "="],
    shown: "+ −",
    does: "Zoom",
    run: ({ way }) => zoom(way > 0 ? 0.8 : 1.25),
  },
  { keys: ["0"], shown: "0", does: "Fit the action, then the table", run: fit },
  { keys: ["escape"], shown: "Esc", does: "Put the tool away, or start over", run: putAway },
  { keys: ["?"], shown: "?", does: "This sheet", run: showHelp },
];

if (againstComputer) KEYS.push({ keys: ["h"], shown: "H", does: "Suggest a move", run: suggest });
if (learning) KEYS.push({ keys: ["c"], shown: "C", does: "The coach’s next note", run: callCoach });

/** They work for a player too, who thereby rewinds. */
export const REPLAY_KEYS: Binding[] = [
  { keys: ["k"], shown: "K, Space", does: "Play or pause", run: togglePlaying },
  { keys: [".", ","], shown: ", .", does: "Step by beat", run: ({ way }) => stepBy(way, "Beat") },
  {
    keys: ["]", "["],
    shown: "[ ]",
    does: "Step by activation",
    run: ({ way }) => stepBy(way, "Activation"),
  },
  {
    keys: ["pagedown", "pageup"],
    shown: "PgUp PgDn",
    does: "Step by turn",
    run: ({ way }) => stepBy(way, "Turn"),
  },
  { keys: [">", "<"], shown: "< >", does: "Slower; faster", run: ({ way }) => changeSpeed(way) },
  {
    keys: ["home", "end"],
    shown: "Home End",
    does: "The start; live, or the end",
    run: ({ way }) => (way > 0 ? seek(0) : goLive()),
  },
];

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const binding = [...KEYS, ...REPLAY_KEYS].find(({ keys }) => keys.includes(key));
    if (!binding || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.defaultPrevented || belongsTo(event.target as Element, key)) return;
    event.preventDefault();
    // A held key must not answer prompt after prompt.
    if (event.repeat && (key === "enter" || key === "u")) return;
    binding.run({ key, way: key === binding.keys[0] ? 1 : -1, shift: event.shiftKey });
  });
}

function belongsTo(target: Element, key: string): boolean {
  if (target.closest("[type=range]")) return false;
  if (target.closest("input, select, textarea, dialog")) return true;
  if (key === "enter" && target.closest("[role=tab], .share")) return false;
  if (key === "enter" || key === " ") return !!target.closest("a, summary, button");
  const scrolls = key in ARROWS || ["pageup", "pagedown", "home", "end"].includes(key);
  return scrolls && !!target.closest("[role=tabpanel]");
}

function space() {
  if (measuring.value) pin();
  else if (reviewing.value) togglePlaying();
  else pick((id) => id === cursor.value);
}

function arrow({ key, shift }: { key: string; shift: boolean }) {
  const direction = ARROWS[key] ?? [0, 0];
  if (reviewing.value && direction[0] && !shift) stepBy(direction[0]);
  else push(direction, shift && !reviewing.value ? 0.2 : 1);
}

function pick(wanted: (id: string, index: number) => boolean) {
  const option = options.value.find(({ id }, index) => wanted(id, index));
  if (option) select(option);
}

/** Presses can outrun previews, so each builds on the last request until the server has answered. */
const unanswered = () => (settled.value ? undefined : loose.value);

function push(direction: Point, length: number) {
  const by = times(direction, length * unit.value * sense.value);
  const fixedGoal = !anchor.value && !steered.value;
  if (fixedGoal && !nudged.value) nextModel();
  const ghost = adjustable.value.find(({ id }) => id === nudged.value);
  if (ghost && exact.value) {
    const asked = unanswered()?.nudge;
    nudge(exact.value, ghost.id, plus(asked?.[0] === ghost.id ? asked[1] : centre(ghost), by));
  } else if (aimOrigin.value && anchor.value) {
    const origin = centre(aimOrigin.value);
    const angle = bearing(origin, unanswered()?.to ?? anchor.value);
    const swing = (direction[0] + direction[1]) * length * 5;
    steer(toward(origin, angle + swing, aimOrigin.value.radius + unit.value));
  } else if (steered.value) {
    // From the last request, so that pushing on past one pace's reach gets to the next.
    // A ship has one pace, and keys pressed past its fan's edge should not have to be taken back.
    const asked = isRigid(steered.value) ? unanswered() : loose.value;
    const shown = ghosts.value.find(({ id }) => id === subjectsOf(steered.value)[0]);
    const from = asked?.to ?? anchor.value ?? (shown ? centre(shown) : startOf(steered.value));
    if (from) steer(plus(from, by));
  } else {
    carry([0, 0], times(direction, -80 * length));
  }
}

function nextModel() {
  if (!canFace.value && adjustable.value.length < 2) return;
  const ids = adjustable.value.map(({ id }) => id);
  const whole = subjectsOf(steered.value).length ? [undefined] : [];
  nudged.value = cycle<string | undefined>([...whole, ...ids], nudged.value);
}

function turn(degrees: number) {
  const [first] = adjustable.value;
  if (!first || !exact.value || !(canFace.value || swinging.value)) return;
  const middle = mean(adjustable.value.map(centre));
  const asked = unanswered()?.face;
  const facing = asked ? bearing(middle, asked) : first.facing;
  face(exact.value, toward(middle, facing + degrees, 100 * unit.value));
}

function nextUnit({ shift }: { shift: boolean }) {
  const group = cycle([...members.value.keys()], groupOf(inspected.value), shift ? -1 : 1);
  const piece = members.value.get(group ?? "")?.[0]?.id;
  inspected.value = piece;
  if (!piece || !measuring.value) return;
  const start = tool.value === "ruler" && probe.value?.start;
  probe.value = start ? { start, end: piece } : { start: piece };
}

function pin() {
  if (probe.value?.end) probe.value = { start: probe.value.end };
}

function putAway() {
  if (tool.value) tool.value = null;
  else if (rewound.value) veiled.value || goLive();
  else if (nudged.value) nudged.value = undefined;
  else startOver();
}

function callCoach() {
  if (hidden.value) hidden.value = false;
  else nextNote();
}

function showHelp() {
  helpOpen.value = true;
}
