// The entities on the table, by id and by kind.
import { computed } from "@preact/signals";
import { liveScene, past } from "../net/game";
import type { Beat, Entity, Piece } from "../net/messages";
import { clamp, type Point } from "./geometry";

export type Scene = Record<string, Entity>;
export type Of<Kind> = Extract<Entity, { kind: Kind }>;
export type Listed<Kind> = Of<Kind> & { id: string };

export const scene = computed(() => past.value?.scene ?? liveScene.value);

export function fold(before: Scene, ...beats: Beat[]): Scene {
  const changes = beats.flatMap(({ patch }) => Object.entries(patch ?? {}));
  if (!changes.length) return before;
  const after = { ...before };
  for (const [id, fields] of changes) {
    if (fields === null) delete after[id];
    else after[id] = { ...after[id], ...fields } as Entity;
  }
  return after;
}

export function find<Kind extends Entity["kind"]>(kind: Kind, id: string | undefined) {
  const entity = scene.value[id ?? ""];
  return entity?.kind === kind ? (entity as Of<Kind>) : undefined;
}

/** The list and its items keep their identity while unchanged, so they are not drawn again. */
function listed<Kind extends Entity["kind"]>(kind: Kind) {
  const withIds = new WeakMap<Entity, Listed<Kind>>();
  let last: Listed<Kind>[] = [];
  return computed(() => {
    const now: Listed<Kind>[] = [];
    for (const [id, entity] of Object.entries(scene.value)) {
      if (entity.kind !== kind) continue;
      const item = withIds.get(entity) ?? ({ ...entity, id } as Listed<Kind>);
      withIds.set(entity, item);
      now.push(item);
    }
    if (now.length !== last.length || now.some((item, index) => item !== last[index])) last = now;
    return last;
  });
}

export const board = computed(() => find("board", "board"));
/** In space, pieces are drawn as hulls that bank and burn, not as models on bases. */
export const inSpace = computed(() => board.value?.look === "space");
export const standing = computed(() => find("status", "status"));
export const areas = listed("area");
export const markers = listed("marker");
export const groups = listed("group");
export const pieces = listed("piece");

export const members = computed(() => {
  const byGroup = new Map<string, Listed<"piece">[]>();
  for (const piece of pieces.value) {
    byGroup.set(piece.group, [...(byGroup.get(piece.group) ?? []), piece]);
  }
  return byGroup;
});

/** The pieces that some ids stand for: a group's id covers its members. */
export const piecesOf = (ids: string[]) =>
  pieces.value.filter((piece) => ids.includes(piece.id) || ids.includes(piece.group));

export const isToken = (piece: Pick<Piece, "group"> | undefined) =>
  !!find("group", piece?.group)?.token;

export const artOf = (piece: Pick<Piece, "card">) => find("card", piece.card)?.art ?? "";
export const unit = computed(() => board.value?.unit ?? 1);

/** The nearest point that the server takes. */
export function onBoard([x, y]: Point): Point {
  const { width = 0, height = 0 } = board.value ?? {};
  return [Math.round(clamp(x, 0, width)), Math.round(clamp(y, 0, height))];
}

/** Rounds up, so that a length past a limit never reads as within it. */
export function lengthLabel(length: number): string {
  const tenths = Math.ceil((Math.max(0, length) * 10) / unit.value);
  return `${tenths / 10}${board.value?.symbol ?? ""}`;
}
