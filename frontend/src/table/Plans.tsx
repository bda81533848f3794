// Whatever is not real yet, or no longer: ghosts, overlays and the flashes of an attack.
import { sideOf } from "../net/game";
import type { Ghost, Overlay } from "../net/messages";
import { problems } from "../prompts/draft";
import { ghosts, nudged } from "../prompts/shaping";
import { bearing, centre, distance, polygon, polyline, toward } from "../scene/geometry";
import { type Flash, show } from "../scene/motion";
import { artOf, find, pieces } from "../scene/scene";
import { scale, toPlane } from "./camera";
import { overlays } from "./labelling";
import { TOKEN } from "./Markers";
import { held } from "./mode";
import { Token } from "./Pieces";

/** In the plane's space, so that lines keep their weight at any zoom. */
export function Overlays() {
  const line = held.value?.line;
  return (
    <>
      {overlays.value.map((overlay) => drawn(overlay))}
      {ghosts.value.map(
        ({ id, path }) => path && <path key={id} class="trail" d={polyline(path.map(toPlane))} />,
      )}
      {line && <path class="stroke" d={polyline(line.map(toPlane))} />}
    </>
  );
}

/** The lines that pieces are bound to follow, each as wide as its piece. */
export function Tracks() {
  return pieces.value.map(({ id, seat, radius, track }) => {
    if (!track?.length || show.value.tracks.has(id)) return null;
    const path = polyline(track.map(toPlane));
    return (
      <g key={id} class={sideOf(seat)} data-track={id}>
        <path class="lane" d={path} stroke-width={2 * radius * scale.value} />
        <path class="track" d={path} />
      </g>
    );
  });
}

function drawn({ kind, points, radius = 0, tone = "plain", look = "" }: Overlay) {
  // A ring no larger than a base would be hidden under it, unless drawn boldly.
  const snug =
    kind === "ring" &&
    pieces.value.some(
      (piece) => piece.radius === radius && !distance(centre(piece), points[0] ?? [0, 0]),
    );
  const style = `overlay ${kind} ${tone} ${look} ${snug ? "snug" : ""}`;
  const on = points.map(toPlane);
  if (kind === "ring")
    return <circle class={style} cx={on[0]?.[0]} cy={on[0]?.[1]} r={radius * scale.value} />;
  return <path class={style} d={kind === "line" ? polyline(on) : polygon(on)} />;
}

export function Flashes() {
  return (
    <>
      <radialGradient id="fireball">
        <stop stop-color="#fff" />
        <stop offset="0.3" stop-color="#ffd98a" stop-opacity="0.85" />
        <stop offset="1" stop-color="#ff5a2c" stop-opacity="0.15" />
      </radialGradient>
      {show.value.flashes.map((flash) => (
        <Flashing key={flash.key} flash={flash} />
      ))}
    </>
  );
}

function Flashing({ flash: { cue, seat, delay, duration } }: { flash: Flash }) {
  const timing = { "--delay": `${delay}ms`, "--duration": `${duration}ms` };
  return (
    <g class={`flash ${cue.kind} ${sideOf(seat)} ${cue.look ?? ""}`} style={timing}>
      {cue.shapes?.map((shape) => (
        <path key={shape.join()} class="burst" d={polygon(shape.map(toPlane))} />
      ))}
      {cue.lines?.map(([start, end]) => {
        const [from, to] = [toPlane(start), toPlane(end)];
        const barbs = [-25, 25].map((angle) => toward(to, bearing(to, from) + angle, 12));
        return (
          <g key={`${start} ${end}`}>
            <path class="bolt" pathLength={100} d={polyline([from, to])} />
            {cue.kind === "scatter" ? (
              <>
                <circle class="burst aimed" cx={from[0]} cy={from[1]} r="9" />
                <path class="burst" d={polygon([to, ...barbs])} />
              </>
            ) : (
              <circle class="spark" cx={to[0]} cy={to[1]} r="11" />
            )}
          </g>
        );
      })}
    </g>
  );
}

/** In the board's space. */
export function Ghosts() {
  const { bases = [], shift = [0, 0] } = held.value ?? {};
  const verdict = problems.value.length ? "illegal" : "";
  return (
    <>
      {ghosts.value.map((ghost) => (
        <Phantom
          key={ghost.id}
          ghost={ghost}
          look={`${verdict} ${nudged.value === ghost.id ? "inspected" : ""}`}
        />
      ))}
      <g class="carried" transform={`translate(${shift})`}>
        {bases.map(({ x, y, radius }) => (
          <circle key={`${x} ${y}`} cx={x} cy={y} r={radius} />
        ))}
      </g>
    </>
  );
}

function Phantom({ ghost, look }: { ghost: Ghost; look: string }) {
  const real = find("piece", ghost.id);
  const stays = real?.x === ghost.x && real.y === ghost.y && real.facing === ghost.facing;
  return (
    <g
      class={`ghost ${look} ${stays ? "stays" : ""}`}
      data-ghost={ghost.id}
      transform={`translate(${ghost.x} ${ghost.y}) scale(${ghost.radius / TOKEN})`}
    >
      <circle class="halo" r="76" />
      <Token art={artOf(ghost)} facing={ghost.facing} of={real} />
    </g>
  );
}
