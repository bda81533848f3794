// What a tap or a drag means, given the tool in hand and the prompt.
import { batch, effect, untracked } from "@preact/signals";
import { pending } from "../net/commands";
import { prompt, seat } from "../net/game";
import type { Ghost } from "../net/messages";
import {
  exact,
  isPlain,
  optionsFor,
  preview,
  propose,
  selected,
  sketch,
  submit,
  tapEntity,
} from "../prompts/draft";
import {
  adjustable,
  aimOrigin,
  anchor,
  canLineUp,
  face,
  fans,
  ghosts,
  isRigid,
  lineUp,
  nudge,
  nudged,
  startOf,
  steer,
  steered,
  subjectsOf,
  swinging,
} from "../prompts/shaping";
import { tapSlot } from "../prompts/sharing";
import {
  centre,
  type Disc,
  encloses,
  holds,
  mean,
  minus,
  type Point,
  plus,
} from "../scene/geometry";
import { find, type Listed, members, piecesOf } from "../scene/scene";
import { table, toBoard } from "./camera";
import { measuring, probe, tapEnd } from "./measuring";
import { held, inspected, tool } from "./mode";
import {
  endAt,
  gapTo,
  ghostAt,
  groundAt,
  groupOf,
  onHandle,
  onKnob,
  pieceAt,
  unitAt,
} from "./picking";

export interface Drag {
  move(screen: Point): void;
  end?(): void;
  /** A second finger landed: put back whatever the first had changed. */
  cancel?(): void;
}

export function tap(screen: Point) {
  const point = toBoard(screen);
  const unit = unitAt(screen);
  if (measuring.value) return tapEnd(endAt(screen));
  if (tool.value === "face" && exact.value) {
    face(exact.value, point);
    tool.value = null;
    return;
  }
  if (unit.length) inspected.value = unit[0];
  if (pending.value || onHandle(screen) || (onKnob(screen) && !unit.length)) return;
  const ground = groundAt(screen);
  // An aim or a lone point may be put on a model, so there a tap steers.
  const pointing = steered.value === selected.value && anchor.value && !adjustable.value.length;
  if (pointing && !aimsAnother(unit[0]) && holds(table.value, point)) return steer(point);
  if (tapSlot(unit) || tapEntity(unit) || unit.length || tapEntity(ground)) return;
  if (steered.value && holds(table.value, point)) steer(point);
  else inspected.value = ground[0];
}

const aimsAnother = (id: string | undefined) =>
  find("piece", id) !== aimOrigin.value &&
  optionsFor([id ?? ""]).some(({ input }) => input?.kind === "aim" && input.origin === id);

/** The drag that would start here, or none if it would pan. Nothing changes until it moves. */
export function dragFrom(screen: Point, drawsLine: boolean): Drag | undefined {
  if (measuring.value) return measure(screen);
  if (pending.value) return undefined;
  const start = toBoard(screen);
  const base = exact.value;
  if (tool.value === "face" && base)
    return stroke(mean(adjustable.value.map(centre)), (to) => face(base, to));
  if ((tool.value === "line" || drawsLine) && canLineUp.value) {
    return stroke(start, (to) => lineUp(start, to));
  }
  if (base && swinging.value && onKnob(screen) && !onHandle(screen)) {
    return stroke(centre(swinging.value), (to) => face(base, to));
  }
  if (anchor.value && (onHandle(screen) || inTemplate(screen))) {
    return haul(start, anchor.value, adjustable.value, true);
  }
  const [piece, ghost] = [pieceAt(screen), ghostAt(screen)];
  const onGhost = ghost && !(piece && gapTo(piece, screen) <= gapTo(ghost, screen) + 1);
  if (onGhost && adjustable.value.length === 1 && anchor.value) {
    return haul(start, anchor.value, [ghost], false);
  }
  if (onGhost) return adjust(start, ghost);
  const ids = unitAt(screen);
  const movers = piecesOf(subjectsOf(steered.value));
  // Where the rest follow one piece, a drag on any of them is a drag on that one.
  const grabs = (mover: Listed<"piece">) =>
    ids.includes(mover.id) ||
    gapTo(mover, screen) < 0 ||
    (isRigid(steered.value) ? ids.includes(mover.group) : ids[0] === mover.group);
  if (movers.some(grabs)) {
    return haul(start, startOf(steered.value) ?? start, movers, false);
  }
  const own = adjustable.value.find(({ id }) => id === piece?.id);
  if (own) return adjust(centre(own), own);
  return activate(start, ids) ?? (movers.length && inFan(screen) ? lead(movers) : undefined);
}

/** Whether this is where the move may end: in its fan, or on a ghost that is only on show. */
function inFan(screen: Point): boolean {
  return (
    fans.value.some(({ points }) => encloses(points, toBoard(screen))) ||
    (isRigid(steered.value) && ghosts.value.some((ghost) => gapTo(ghost, screen) <= 10))
  );
}

/** Puts the pieces under the pointer, wherever the drag began. */
function lead(movers: Disc[]): Drag {
  const start = mean(movers.map(centre));
  return haul(start, start, movers, false);
}

function inTemplate(screen: Point): boolean {
  if (!aimOrigin.value) return false;
  const shapes = preview.value?.overlays?.filter(({ kind }) => kind === "shape") ?? [];
  return (
    pieceAt(screen)?.group === aimOrigin.value.group ||
    shapes.some(({ points }) => encloses(points, toBoard(screen)))
  );
}

function measure(screen: Point): Drag {
  const start = endAt(screen);
  return {
    move(to) {
      probe.value = { start, end: endAt(to) };
    },
  };
}

/** A drag that changes the draft. It lapses if the prompt changes under it. */
function drafting(move: (to: Point) => void): Drag {
  const [asked, before] = [prompt.value, exact.value ?? sketch.value];
  return {
    move: (screen) => prompt.value === asked && batch(() => move(toBoard(screen))),
    cancel: () => prompt.value === asked && propose(before),
  };
}

function stroke(from: Point, apply: (to: Point) => void): Drag {
  const drag = drafting((to) => {
    held.value = { bases: [], shift: [0, 0], line: [from, to] };
    apply(to);
  });
  return {
    ...drag,
    end() {
      tool.value = null;
    },
  };
}

function haul(start: Point, middle: Point, bases: Disc[], byHandle: boolean): Drag {
  return drafting((to) => {
    const shift = minus(to, start);
    held.value = { bases, shift, handle: byHandle ? to : undefined };
    nudged.value = undefined;
    steer(aimOrigin.value ? to : plus(middle, shift));
  });
}

function adjust(start: Point, ghost: Ghost): Drag {
  const base = exact.value;
  return drafting((to) => {
    const shift = minus(to, start);
    held.value = { bases: [ghost], shift };
    if (base) nudge(base, ghost.id, plus(centre(ghost), shift));
  });
}

/** Dragging one's own unit picks it, and carries on as its move when that prompt comes. */
function activate(start: Point, ids: string[]): Drag | undefined {
  const group = groupOf(ids[0]) ?? "";
  const [option, another] = optionsFor([group]);
  const squad = members.value.get(group);
  if (!option || another || !isPlain(option) || !squad) return undefined;
  if (find("group", group)?.seat !== seat.value) return undefined;
  const asked = prompt.value;
  let latest: Point | undefined;
  let onward: Drag | undefined;
  let sent = false;
  let lifted = false;
  const carryOn = () => {
    const movers = piecesOf(subjectsOf(steered.value));
    if (prompt.value === asked || !movers.some((piece) => piece.group === group)) {
      held.value = null;
      return;
    }
    onward = haul(start, startOf(steered.value) ?? start, movers, false);
    if (latest) onward.move(latest);
    if (lifted) held.value = null;
  };
  return {
    move(screen) {
      latest = screen;
      if (onward) return onward.move(screen);
      if (prompt.value !== asked) return;
      held.value = { bases: squad, shift: minus(toBoard(screen), start) };
      if (sent) return;
      sent = true;
      submit([option.id]);
      whenAnswered(carryOn);
    },
    end() {
      lifted = true;
    },
    cancel() {
      lifted = true;
      latest = undefined;
      onward?.cancel?.();
    },
  };
}

function whenAnswered(then: () => void) {
  const stop = effect(() => {
    if (pending.value) return;
    // After the new prompt's own effects, which select its default.
    queueMicrotask(() => {
      stop();
      untracked(then);
    });
  });
}

/** Each decision starts with the pointer's tools put away and the acting unit's card showing. */
export function resetOnPrompts() {
  effect(() => {
    if (!prompt.value) return;
    nudged.value = undefined;
    inspected.value = undefined;
    if (!measuring.peek()) tool.value = null;
  });
}
