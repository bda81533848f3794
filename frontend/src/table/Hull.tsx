// A piece in space: its silhouette over a clear base, inside its ring of shields or spores.
import type { Piece } from "../net/messages";
import { type Point, polyline, toward } from "../scene/geometry";
import { isToken } from "../scene/scene";
import { seeded } from "./textures";

const RING = 75;
const GAP_DEGREES = 14;
const MOTES = 90;

/** How a token of one, two, or more craft is drawn: each craft's place and size. */
const FLIGHTS = [
  ["scale(1.3)"],
  ["translate(-24 -12) scale(.7)", "translate(24 12) scale(.7)"],
  ["translate(0 -28) scale(.62)", "translate(-31 22) scale(.62)", "translate(31 22) scale(.62)"],
];

/** As on the table, a ship overhangs its base. A token does not, and a salvo's art is its spread. */
export function Hull({ art, facing, of }: { art: string; facing: number; of?: Piece }) {
  const token = isToken(of);
  const craft = of?.track?.length ? 1 : Math.min(of?.health ?? 1, FLIGHTS.length);
  const places = (token && FLIGHTS[craft - 1]) || ["scale(1.75)"];
  return (
    <g class={token ? "hull token" : "hull"} transform={`rotate(${facing + 90})`}>
      <circle class="base" r="58" />
      {!token && <path class="quarters" d="M-41-41-30-30M41-41 30-30M-41 41-30 30M41 41 30 30" />}
      {places.map((place) => (
        <path key={place} class="art" d={art} transform={place} />
      ))}
    </g>
  );
}

const round = (degrees: number, radius: number): Point => toward([0, 0], degrees, radius);

function arc(from: number, to: number): string {
  return `M${round(from, RING)}A${RING} ${RING} 0 ${Number(to - from > 180)} 1 ${round(to, RING)}`;
}

/** Each part adds as many motes to the whole cloud, so that it thins as parts are lost. */
function motes(count: number): string {
  const random = seeded(7919);
  return Array.from({ length: count }, () => {
    const at = round(random() * 360, RING - 16 + (random() + random()) * 20);
    return polyline([at, at]);
  }).join("");
}

export function Ring({ piece: { ring, ring_up: up = 0, ring_full: full = 0 } }: { piece: Piece }) {
  if (!full) return null;
  const span = 360 / full;
  const count = Math.round((MOTES * up) / full);
  return (
    <g class={`screen ${ring}`} data-ring={`${up}/${full}`}>
      <circle class="haze" r={RING} opacity={up / full} />
      {ring === "spores" && <path class="motes" d={motes(count)} />}
      {Array.from({ length: full }, (_, index) => {
        const start = index * span - 90;
        const path = arc(start + GAP_DEGREES / 2, start + span - GAP_DEGREES / 2);
        return <path key={path} class={index < up ? "part" : "part down"} d={path} />;
      })}
    </g>
  );
}
