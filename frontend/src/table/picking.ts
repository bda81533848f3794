// What lies under a point of the screen. Bases are small, so a near miss counts.
import type { Ghost } from "../net/messages";
import { adjustable } from "../prompts/shaping";
import {
  centre,
  type Disc,
  distance,
  encloses,
  grow,
  holds,
  least,
  type Point,
} from "../scene/geometry";
import { areas, find, markers, onBoard, pieces } from "../scene/scene";
import { toBoard, toScreen, underScreen, view } from "./camera";
import { groupLabels, HANDLE_PX, handle, knob } from "./labelling";
import type { End } from "./measuring";

const REACH_PX = 22;

/** Pixels from the base's edge; negative inside it. */
export const gapTo = (disc: Disc, screen: Point) =>
  distance(toScreen(centre(disc)), screen) - disc.radius * view.value.scale;

function nearest<T extends Disc>(discs: T[], screen: Point, reach = REACH_PX): T | undefined {
  // Where bases overlap, a large one must not bury a small one.
  const disc = least(discs, (each) => {
    const gap = gapTo(each, screen);
    return gap < 0 ? gap / each.radius : gap;
  });
  return disc && gapTo(disc, screen) <= Math.max(4, reach - disc.radius * view.value.scale)
    ? disc
    : undefined;
}

export const pieceAt = (screen: Point, reach?: number) => nearest(pieces.value, screen, reach);
export const ghostAt = (screen: Point): Ghost | undefined => nearest(adjustable.value, screen);

export const onHandle = (screen: Point) =>
  !!handle.value && distance(handle.value, underScreen(screen)) <= HANDLE_PX + 2;

export const onKnob = (screen: Point) =>
  !!knob.value && distance(knob.value.at, underScreen(screen)) <= HANDLE_PX;

/** The ids of the piece and its group, or of the group whose label it is. */
export function unitAt(screen: Point): string[] {
  const plane = underScreen(screen);
  const labelled = (slack: number) =>
    groupLabels.value.find(({ box }) => holds(grow(box, slack), plane));
  const piece = pieceAt(screen, labelled(0) ? 0 : REACH_PX);
  if (piece) return [piece.id, piece.group];
  const label = labelled(0) ?? labelled(10);
  return label ? [label.id] : [];
}

/** Markers and areas, the topmost first. */
export function groundAt(screen: Point): string[] {
  const marker = nearest(markers.value, screen);
  const under = areas.value.filter((area) => encloses(area.outline, toBoard(screen)));
  const zonesLast = under
    .reverse()
    .sort((a, b) => Number(a.look === "zone") - Number(b.look === "zone"));
  return [...(marker ? [marker] : []), ...zonesLast].map(({ id }) => id);
}

export const groupOf = (id: string | undefined) => find("piece", id)?.group ?? id;

/** One end of a measurement. It snaps less eagerly than a tap, so that open ground can be reached. */
export const endAt = (screen: Point): End => pieceAt(screen, 14)?.id ?? onBoard(toBoard(screen));
