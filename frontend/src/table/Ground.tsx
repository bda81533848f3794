// The board and its terrain: a layer that is drawn again only on a zoom.
import { useMemo } from "preact/hooks";
import { sideOf } from "../net/game";
import type { Board } from "../net/messages";
import { bearing, mean, polygon } from "../scene/geometry";
import { areas, board, type Listed } from "../scene/scene";
import { sense } from "./camera";
import { celestial, GLOWS } from "./celestial";
import { paint, seeded } from "./textures";

export function Ground() {
  const zonesFirst = areas.value.toSorted(
    (a, b) => Number(b.look === "zone") - Number(a.look === "zone"),
  );
  const { width = 0, height = 0, look } = board.value ?? {};
  const light = areas.value.find((area) => area.look === "sun");
  const sun = light ? bearing([width / 2, height / 2], mean(light.outline)) : 0;
  return (
    <>
      {board.value && <Cloth board={board.value} />}
      <g clip-path={look === "space" ? "url(#cloth)" : undefined}>
        {zonesFirst.map((area) => (
          <Terrain key={area.id} area={area} sun={sun} />
        ))}
      </g>
    </>
  );
}

function Cloth({ board: { width, height, grid, look } }: { board: Board }) {
  return useMemo(() => {
    const random = seeded(width + height);
    const somewhere = () => [Math.round(random() * width), Math.round(random() * height)];
    const specks = (count: number) =>
      Array.from({ length: count }, () => `M${somewhere()}h1`).join("");
    const every = (length: number) =>
      Array.from(
        { length: grid ? Math.ceil(length / grid) - 1 : 0 },
        (_, index) => (index + 1) * grid,
      );
    const lines = [
      ...every(width).map((x) => `M${x} 0V${height}`),
      ...every(height).map((y) => `M0 ${y}H${width}`),
    ];
    const stains = Array.from({ length: 14 }, (_, index) => {
      const [x, y] = somewhere();
      const fill = `url(#stain-${index % 2})`;
      return (
        <circle key={`${x} ${y}`} cx={x} cy={y} r={height * (0.14 + random() * 0.16)} fill={fill} />
      );
    });
    return (
      <g class={`cloth ${look}`}>
        <defs>
          {[0, 1].map((tint) => (
            <radialGradient key={tint} id={`stain-${tint}`} class={`stain-${tint}`}>
              <stop stop-opacity="0.5" />
              <stop offset="1" stop-opacity="0" />
            </radialGradient>
          ))}
          {Object.entries(look === "space" ? GLOWS : {}).map(([name, offsets]) => (
            <radialGradient key={name} id={`glow-${name}`}>
              {offsets.map((offset) => (
                <stop key={offset} offset={offset} />
              ))}
            </radialGradient>
          ))}
          <clipPath id="cloth">
            <rect width={width} height={height} />
          </clipPath>
        </defs>
        <rect class="rim" width={width} height={height} />
        <rect class="felt" width={width} height={height} />
        <g clip-path="url(#cloth)">{stains}</g>
        <path class="dust" d={specks(700)} />
        <path class="pebbles" d={specks(160)} />
        {look === "space" && <path class="stars" d={specks(36)} />}
        <path class="grid" d={lines.join("")} />
        <rect class="edge" width={width} height={height} />
      </g>
    );
  }, [width, height, grid, look]);
}

function Terrain({ area, sun }: { area: Listed<"area">; sun: number }) {
  const [turned, side] = [sense.value, sideOf(area.seat)];
  return useMemo(() => {
    const { shadow, layers } = paint(area, turned, celestial(area.look, sun));
    const outline = polygon(area.outline);
    const clip = `clip-${area.id.replace(/\W/g, "-")}`;
    return (
      <g class={`area ${area.look} ${side}`} data-area={area.id}>
        <clipPath id={clip}>
          <path d={outline} />
        </clipPath>
        {shadow && <path class="shadow" d={shadow} />}
        <path class="floor" d={outline} />
        <g clip-path={`url(#${clip})`}>
          {layers.map(([name, path]) => (
            <path key={name + path} class={name} d={path} />
          ))}
        </g>
        <path class="outline" d={outline} />
      </g>
    );
  }, [area, turned, side, sun]);
}
