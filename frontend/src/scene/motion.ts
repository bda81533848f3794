// Turns an update's beats into animations. The scene is already final, so input never waits.
import { signal } from "@preact/signals";
import type { Beat, Cue, Piece } from "../net/messages";
import { bearing, centre, distance, type Point, toward } from "./geometry";
import { fold, inSpace, isToken, type Listed, type Scene } from "./scene";

const STEP_MS = 420;
const FALL_MS = 380;
const LONGEST_MS = 1800;

export interface Track {
  frames: Keyframe[];
  duration: number;
}

export interface Flash {
  key: number;
  cue: Cue;
  seat: number | null | undefined;
  delay: number;
  duration: number;
}

interface Show {
  tracks: Map<string, Track>;
  fallen: Listed<"piece">[];
  flashes: Flash[];
  /** When each group that moves has arrived, in milliseconds. */
  arrivals: Map<string, number>;
}

interface Pose {
  time: number;
  at: Point;
  size?: number;
  opacity?: number;
  facing?: number;
}

const STILL: Show = { tracks: new Map(), fallen: [], flashes: [], arrivals: new Map() };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const show = signal(STILL);
export const mayAnimate = () => !reducedMotion.matches && !document.hidden;

let ending: number | undefined;
let lastKey = 0;

export function stopAnimating() {
  clearTimeout(ending);
  show.value = STILL;
}

export function animate(start: Scene, beats: Beat[], speed = 1) {
  if (!mayAnimate()) return;
  const poses = new Map<string, Pose[]>();
  const fallen = new Map<string, Listed<"piece">>();
  const flashes: Flash[] = [];
  const arrivals = new Map<string, number>();
  let scene = start;
  let time = 0;
  for (const { cue, patch, seat } of beats) {
    const after = fold(scene, { patch });
    let end = cue ? time + STEP_MS : time;
    if (cue?.lines || cue?.shapes) {
      flashes.push({ key: ++lastKey, cue, seat, delay: time, duration: STEP_MS * 1.5 });
    }
    // Models fall once the shot has landed.
    const landed = end;
    for (const id of Object.keys(patch ?? {})) {
      const [was, now] = [scene[id], after[id]].map((it) =>
        it?.kind === "piece" ? it : undefined,
      );
      const added = change(was, now, cue, cue?.paths?.[id], time, landed);
      if (inSpace.value && was && !isToken(was) && (now?.health ?? 0) < was.health) {
        const spot = now ?? was;
        const gone = !now && cue?.kind === "move";
        const burst = fireball(centre(spot), spot.radius * (now?.health ? 1.6 : 3.2));
        if (!gone)
          flashes.push({ key: ++lastKey, cue: burst, seat, delay: landed, duration: STEP_MS });
      }
      if (was && now && distance(centre(was), centre(now))) {
        arrivals.set(now.group, time + STEP_MS);
        if (cue?.kind === "warp") {
          const rift: Cue = {
            ...cue,
            shapes: [was, now].map((it) => rim(centre(it), it.radius * 1.9)),
          };
          flashes.push({ key: ++lastKey, cue: rift, seat, delay: time, duration: STEP_MS * 1.5 });
        }
      }
      if (!added.length) continue;
      poses.set(id, [...(poses.get(id) ?? []), ...added]);
      end = Math.max(end, ...added.map((pose) => pose.time));
      if (was && !now) fallen.set(id, { ...was, id });
      else fallen.delete(id);
    }
    [scene, time] = [after, end];
  }
  if (!time) return;
  const pace = Math.min(1, LONGEST_MS / time) / speed;
  const tracks = new Map<string, Track>();
  for (const [id, list] of poses) {
    const last = scene[id]?.kind === "piece" ? scene[id] : fallen.get(id);
    tracks.set(id, track(list, time, pace, inSpace.value ? last?.facing : undefined));
  }
  for (const flash of flashes) {
    flash.delay *= pace;
    flash.duration *= pace;
  }
  for (const [group, at] of arrivals) arrivals.set(group, at * pace);
  clearTimeout(ending);
  show.value = { tracks, fallen: [...fallen.values()], flashes, arrivals };
  ending = setTimeout(stopAnimating, time * pace + STEP_MS / speed);
}

const rim = (at: Point, radius: number) =>
  Array.from({ length: 24 }, (_, index) => toward(at, index * 15, radius));

function fireball(at: Point, radius: number): Cue {
  return { kind: "blast", shapes: [rim(at, radius)], look: "explosion" };
}

function change(
  was: Piece | undefined,
  now: Piece | undefined,
  cue: Cue | null | undefined,
  path: Point[] | undefined,
  time: number,
  landed: number,
): Pose[] {
  if (!was) return now ? appear(centre(now), time, time + FALL_MS) : [];
  const from = centre(was);
  if (!now) {
    const at = path?.at(-1) ?? from;
    return [
      ...glide([from, ...(path ?? [])], time, 0),
      { time: landed, at },
      { time: landed + FALL_MS / 3, at, size: 1.3 },
      { time: landed + FALL_MS, at, size: 0.5, opacity: 0 },
    ];
  }
  const to = centre(now);
  if (!distance(from, to)) {
    const flinch = [1, 1.35, 1].map((size, step) => ({ time: landed + step * 110, at: to, size }));
    return now.health < was.health ? flinch : [];
  }
  if (cue?.kind === "warp") {
    const half = time + STEP_MS / 2;
    return [...appear(from, half, time).reverse(), ...appear(to, half, time + STEP_MS)];
  }
  if (cue?.kind === "jump") {
    return glide([from, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], to], time, 0.7);
  }
  return steered(glide([from, ...(path ?? []), to], time, 0), was, now);
}

/** A piece that changes its facing points along each leg. One that only drifts does not. */
function steered(poses: Pose[], was: Piece, now: Piece): Pose[] {
  let facing = was.facing;
  return poses.flatMap((pose, index) => {
    const [arrival, next] = [{ ...pose, facing }, poses[index + 1]];
    if (!next) facing = now.facing;
    else if (was.facing !== now.facing && distance(pose.at, next.at))
      facing = bearing(pose.at, next.at);
    return [arrival, { ...pose, facing }];
  });
}

function appear(at: Point, hidden: number, shown: number): Pose[] {
  return [
    { time: hidden, at, size: 0.2, opacity: 0 },
    { time: shown, at },
  ];
}

function glide(path: Point[], time: number, lift: number): Pose[] {
  let gone = 0;
  const along = path.map((at, index) => {
    gone += distance(path[index - 1] ?? at, at);
    return { at, gone };
  });
  return along.map((step) => {
    const share = gone ? step.gone / gone : 0;
    return {
      time: time + STEP_MS * share,
      at: step.at,
      size: 1 + lift * Math.sin(Math.PI * share),
    };
  });
}

/** With `drawn`, the facing that the piece is drawn at, it also turns. */
function track(poses: Pose[], total: number, pace: number, drawn?: number): Track {
  let reached = 0;
  const frames = poses.map(({ time, at, size = 1, opacity = 1, facing = drawn }) => {
    const turn = drawn === undefined ? 0 : (((facing ?? 0) - drawn + 900) % 360) - 180;
    reached = Math.min(1, Math.max(reached, time / total));
    return {
      offset: reached,
      transform: `translate(${at[0]}px,${at[1]}px) rotate(${turn}deg) scale(${size})`,
      opacity,
    };
  });
  return {
    frames: [{ ...frames[0], offset: 0 }, ...frames, { ...frames.at(-1), offset: 1 }],
    duration: total * pace,
  };
}
