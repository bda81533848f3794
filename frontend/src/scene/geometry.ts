export type Point = [number, number];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Disc {
  x: number;
  y: number;
  radius: number;
}

export const centre = (of: { x: number; y: number }): Point => [of.x, of.y];
export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const times = (a: Point, factor: number): Point => [a[0] * factor, a[1] * factor];
export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const between = (a: Point, b: Point, share: number) => plus(a, times(minus(b, a), share));
export const clamp = (value: number, low: number, high: number) =>
  Math.min(high, Math.max(low, value));

/** Degrees clockwise from the x axis. */
export const bearing = (from: Point, to: Point) =>
  (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;

export function toward(from: Point, degrees: number, length: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [from[0] + Math.cos(angle) * length, from[1] + Math.sin(angle) * length];
}

export const mean = (points: Point[]): Point =>
  times(points.reduce(plus, [0, 0]), 1 / Math.max(1, points.length));

export function around([x, y]: Point, halfWidth: number, halfHeight = halfWidth): Box {
  return { left: x - halfWidth, top: y - halfHeight, right: x + halfWidth, bottom: y + halfHeight };
}

export const boxOf = (disc: Disc) => around(centre(disc), disc.radius);

export function union(boxes: Box[]): Box {
  return {
    left: Math.min(...boxes.map((box) => box.left)),
    top: Math.min(...boxes.map((box) => box.top)),
    right: Math.max(...boxes.map((box) => box.right)),
    bottom: Math.max(...boxes.map((box) => box.bottom)),
  };
}

export const bounds = (points: Point[]) => union(points.map((point) => around(point, 0)));
export const width = (box: Box) => box.right - box.left;
export const height = (box: Box) => box.bottom - box.top;
export const middle = (box: Box): Point => [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
export const grow = (box: Box, by: number) =>
  around(middle(box), width(box) / 2 + by, height(box) / 2 + by);
export const holds = (box: Box, [x, y]: Point) =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

export function overlap(a: Box, b: Box): number {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > 0 && down > 0 ? across * down : 0;
}

/** Each item with the one after it, the last with the first. */
export const edges = <T>(ring: T[]): [T, T][] =>
  ring.map((item, index) => [item, ring[(index + 1) % ring.length] as T]);

export function encloses(outline: Point[], [x, y]: Point): boolean {
  let inside = false;
  for (const [[ax, ay], [bx, by]] of edges(outline)) {
    if (ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay)) inside = !inside;
  }
  return inside;
}

export const polyline = (points: Point[]) =>
  points.map(([x, y], index) => `${index ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");
export const polygon = (points: Point[]) => `${polyline(points)}Z`;

export function least<T>(items: Iterable<T>, cost: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const value = cost(item);
    if (value < lowest) [best, lowest] = [item, value];
  }
  return best;
}

/** The item `step` places on from `current`, going round. */
export function cycle<T>(items: T[], current: T | undefined, step = 1): T | undefined {
  const index = items.indexOf(current as T);
  if (index < 0) return items.at(step > 0 ? 0 : -1);
  return items.at((index + step) % items.length);
}
