// The pieces on the table, and how the prompt regards them.
import { computed } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { sideOf } from "../net/game";
import type { Piece } from "../net/messages";
import { cursor, options, picked, reacting, several } from "../prompts/draft";
import { letters } from "../prompts/letters";
import { ghosts } from "../prompts/shaping";
import { centre, distance, polygon, toward } from "../scene/geometry";
import { show, type Track } from "../scene/motion";
import { areas, artOf, find, inSpace, isToken, type Listed, markers, pieces } from "../scene/scene";
import { sense } from "./camera";
import { Hull, Ring } from "./Hull";
import { CROSS, MarkerToken, TOKEN } from "./Markers";
import { inspected } from "./mode";

/** How the prompt regards each entity that it lists. */
const roles = computed(() => {
  const byId = new Map<string, string>();
  const mark = (wanted: (id: string) => boolean, role: string) => {
    for (const { id, disabled, entities = [] } of options.value) {
      if (!disabled && wanted(id)) for (const entity of entities) byId.set(entity, role);
    }
  };
  if (reacting.value) byId.set(reacting.value, "chosen");
  mark(() => true, "pickable");
  mark((id) => picked.value.includes(id), several.value ? "doomed" : "chosen");
  return byId;
});

const marked = computed(() => options.value.find(({ id }) => id === cursor.value)?.entities);

// A string, so that the models are not drawn again for each preview of a drag.
const leaving = computed(() =>
  ghosts.value
    .filter((ghost) => distance(centre(ghost), centre(find("piece", ghost.id) ?? ghost)) > 0)
    .map(({ id }) => id)
    .join("\n"),
);

/** Hulls may overlap, so the small ones go on top. */
const stacked = (all: Listed<"piece">[]) =>
  all.toSorted((a, b) => Number(isToken(a)) - Number(isToken(b)) || b.radius - a.radius);

export function Pieces() {
  const { tracks, fallen } = show.value;
  const moving = leaving.value.split("\n");
  return (
    <>
      {areas.value.map(({ id, outline }) => {
        const role = roles.value.get(id) ?? (id === inspected.value && "inspected");
        return role && <path key={id} class={`highlight ${role}`} d={polygon(outline)} />;
      })}
      {markers.value.map((marker) => (
        <MarkerToken key={marker.id} marker={marker} role={roles.value.get(marker.id) ?? ""} />
      ))}
      {stacked([...fallen, ...pieces.value]).map((piece) => {
        const group = find("group", piece.group);
        const states = [
          sideOf(piece.seat),
          group?.active ? "active" : group?.spent && "spent",
          roles.value.get(piece.id) ?? roles.value.get(piece.group),
          moving.includes(piece.id) && "leaving",
          (inspected.value === piece.id || marked.value?.includes(piece.id)) && "inspected",
          fallen.includes(piece) && "fallen",
          !piece.health && "wreck",
        ];
        const look = states.filter(Boolean).join(" ");
        return <Model key={piece.id} piece={piece} look={look} track={tracks.get(piece.id)} />;
      })}
    </>
  );
}

export function Token({ art, facing, of }: { art: string; facing: number; of?: Piece }) {
  if (inSpace.value) return <Hull art={art} facing={facing} of={of} />;
  return (
    <g transform={`rotate(${facing + 90})`}>
      <path class="nose" d="M-20-55 0-80 20-55Z" />
      <circle class="base" r="56" />
      <path class="art" d={art} transform="scale(.96)" />
    </g>
  );
}

function Model({ piece, look, track }: { piece: Listed<"piece">; look: string; track?: Track }) {
  const element = useRef<SVGGElement>(null);
  const letter = letters.value.get(piece.id);
  const [art, turned] = [letter && !inSpace.value ? "" : artOf(piece), sense.value];
  const based = !inSpace.value;
  useLayoutEffect(() => {
    const running =
      track && element.current?.animate(track.frames, { duration: track.duration, fill: "both" });
    return () => running?.cancel();
  }, [track]);
  return useMemo(
    () => (
      <g
        ref={element}
        class={`piece ${look}`}
        data-piece={piece.id}
        transform={`translate(${piece.x} ${piece.y})`}
      >
        <g transform={`scale(${(piece.radius / TOKEN) * turned})`}>
          {based && <circle class="drop" cx="7" cy="10" r="60" />}
          <circle class="halo" r="76" />
          <Ring piece={piece} />
          <Token art={art} facing={piece.facing + (turned < 0 ? 180 : 0)} of={piece} />
          {based && piece.health < piece.full_health && (
            <Wounds left={piece.health} of={piece.full_health} />
          )}
          {piece.leader && <path class="crown" d="M-78-34-84-76-64-60-50-84-36-60-16-76-22-34Z" />}
          {based && piece.marks.length > 0 && (
            <circle
              class="mark"
              data-marks={piece.marks.map(({ label }) => label).join()}
              cx="48"
              cy="-48"
              r="21"
            />
          )}
          {look.includes("doomed") && <path class="cross" d={CROSS} />}
          {letter && <text y="27">{letter}</text>}
        </g>
      </g>
    ),
    [piece, look, art, letter, turned, based],
  );
}

/** Pips under the base: solid for wounds left, hollow for wounds lost. */
function Wounds({ left, of }: { left: number; of: number }) {
  const spacing = Math.min(32, 300 / of);
  return Array.from({ length: of }, (_, index) => {
    const [x, y] = toward([0, 0], 90 - (index - (of - 1) / 2) * spacing, 60);
    return (
      <circle key={`${x} ${y}`} class={index < left ? "pip" : "pip lost"} cx={x} cy={y} r="14" />
    );
  });
}
