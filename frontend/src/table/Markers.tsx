import { sideOf } from "../net/game";
import { letters } from "../prompts/letters";
import { polygon, toward } from "../scene/geometry";
import type { Listed } from "../scene/scene";
import { sense } from "./camera";

/** A piece or a marker is drawn with this radius, and scaled to its own. */
export const TOKEN = 60;

export const CROSS = "M-66-66-38-38M66-66 38-38M-66 66-38 38M66 66 38 38";
const BURST = polygon(
  [56, 30, 46, 27, 58, 33, 42, 28, 54, 26, 48, 32, 57, 29, 44, 31].map((length, index) =>
    toward([0, 0], index * 22.5, length),
  ),
);

export function MarkerToken({ marker, role }: { marker: Listed<"marker">; role: string }) {
  const { x, y, radius, reach, look } = marker;
  const letter = letters.value.get(marker.id);
  return (
    <g
      class={`marker ${look} ${sideOf(marker.seat)} ${role}`}
      data-marker={marker.id}
      transform={`translate(${x} ${y})`}
    >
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
        {look === "blast" && (
          <g transform={`rotate(${(x + y) % 360})`}>
            <path class="emblem" d={BURST} />
            <path class="core" d={BURST} transform="rotate(50) scale(.48)" />
          </g>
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
        <g transform={`scale(${sense.value})`}>
          {role === "doomed" && <path class="cross" d={CROSS} />}
          {letter && <text y="27">{letter}</text>}
        </g>
      </g>
    </g>
  );
}
