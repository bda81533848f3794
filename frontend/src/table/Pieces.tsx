// Models and markers. A token is drawn with a radius of 60 and scaled to its base.
import { computed } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { sideOf } from "../net/game";
import { cursor, options, picked, several } from "../prompts/draft";
import { letters } from "../prompts/letters";
import { ghosts } from "../prompts/shaping";
import { centre, distance, polygon, toward } from "../scene/geometry";
import { show, type Track } from "../scene/motion";
import { areas, artOf, find, type Listed, markers, pieces } from "../scene/scene";
import { sense } from "./camera";
import { inspected } from "./mode";

export const TOKEN = 60;

/** How the prompt regards each entity that it lists. */
const roles = computed(() => {
  const byId = new Map<string, string>();
  const mark = (wanted: (id: string) => boolean, role: string) => {
    for (const { id, disabled, entities = [] } of options.value) {
      if (!disabled && wanted(id)) for (const entity of entities) byId.set(entity, role);
    }
  };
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
      {[...fallen, ...pieces.value].map((piece) => {
        const group = find("group", piece.group);
        const states = [
          sideOf(piece.seat),
          group?.active ? "active" : group?.spent && "spent",
          roles.value.get(piece.id) ?? roles.value.get(piece.group),
          moving.includes(piece.id) && "leaving",
          (inspected.value === piece.id || marked.value?.includes(piece.id)) && "inspected",
          fallen.includes(piece) && "fallen",
        ];
        const look = states.filter(Boolean).join(" ");
        return <Model key={piece.id} piece={piece} look={look} track={tracks.get(piece.id)} />;
      })}
    </>
  );
}

export function Token({ art, facing }: { art: string; facing: number }) {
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
  const [art, turned] = [letter ? "" : artOf(piece), sense.value];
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
          <circle class="drop" cx="7" cy="10" r="60" />
          <circle class="halo" r="76" />
          <Token art={art} facing={piece.facing + (turned < 0 ? 180 : 0)} />
          {piece.health < piece.full_health && (
            <Wounds left={piece.health} of={piece.full_health} />
          )}
          {piece.leader && <path class="crown" d="M-78-34-84-76-64-60-50-84-36-60-16-76-22-34Z" />}
          {piece.marks.length > 0 && (
            <circle
              class="mark"
              data-marks={piece.marks.map(({ label }) => label).join()}
              cx="48"
              cy="-48"
              r="21"
            />
          )}
          {look.includes("doomed") && (
            <path class="cross" d="M-66-66-38-38M66-66 38-38M-66 66-38 38M66 66 38 38" />
          )}
          {letter && <text y="27">{letter}</text>}
        </g>
      </g>
    ),
    [piece, look, art, letter, turned],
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

function MarkerToken({ marker, role }: { marker: Listed<"marker">; role: string }) {
  const { x, y, radius, reach, look } = marker;
  return (
    <g class={`marker ${look} ${sideOf(marker.seat)} ${role}`} transform={`translate(${x} ${y})`}>
      {reach > 0 && <circle class="reach" r={reach} />}
      <g transform={`scale(${radius / TOKEN})`}>
        <circle class="halo" r="76" />
        <circle class="body" r="58" />
        {look === "objective" && (
          <path
            class="emblem"
            d="M0-46 46 0 0 46-46 0ZM0-26-26 0 0 26 26 0ZM0-12 12 0 0 12-12 0Z"
          />
        )}
        {look === "shell" && (
          <path class="emblem" d="M0-50 43-25V25L0 50-43 25V-25ZM0-38-33-19V19L0 38 33 19V-19Z" />
        )}
        {look === "portal" && (
          <>
            {[0, 60, 120, 180, 240, 300].map((angle) => (
              <path
                key={angle}
                class="emblem"
                transform={`rotate(${angle})`}
                d="M4-8C30-10 46-30 30-62 62-30 44 4 4-8Z"
              />
            ))}
            <circle class="eye" r="13" />
          </>
        )}
      </g>
    </g>
  );
}
