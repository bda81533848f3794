// The window onto the board. Panning slides the layers, so nothing is painted again.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Pointer } from "../coach/Pointer";
import { board } from "../scene/scene";
import { boardTransform, size, slide, stretch } from "./camera";
import { Ground } from "./Ground";
import { GroupLabels, Handle, Knob, OverlayLabels } from "./Labels";
import { Pieces } from "./Pieces";
import { Flashes, Ghosts, Overlays, Tracks } from "./Plans";
import { listenToPointers } from "./pointers";

export function Table() {
  const surface = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = surface.current as HTMLDivElement;
    const measure = () => {
      const [width, height] = [element.clientWidth, element.clientHeight];
      if (width !== size.value[0] || height !== size.value[1]) size.value = [width, height];
    };
    measure();
    new ResizeObserver(measure).observe(element);
    listenToPointers(element);
  }, []);
  return (
    <div
      ref={surface}
      class={`surface ${board.value?.look ?? ""}`}
      role="application"
      aria-label="The table. Press the question mark for the keys."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys of table/keyboard.ts
      tabIndex={0}
    >
      <Plane>
        <svg aria-hidden="true">
          <OnBoard>
            <Ground />
          </OnBoard>
        </svg>
        <svg aria-hidden="true">
          <Tracks />
          <Overlays />
        </svg>
        <svg aria-hidden="true">
          <OnBoard>
            <Pieces />
            <Pointer />
          </OnBoard>
          <GroupLabels />
        </svg>
        <svg aria-hidden="true">
          <OnBoard>
            <Ghosts />
          </OnBoard>
          <Flashes />
          <OverlayLabels />
          <Knob />
          <Handle />
        </svg>
      </Plane>
    </div>
  );
}

function Plane({ children }: { children: ComponentChildren }) {
  const [x, y] = slide.value;
  return (
    <div class="plane" style={{ transform: `translate(${x}px,${y}px) scale(${stretch.value})` }}>
      {children}
    </div>
  );
}

function OnBoard({ children }: { children: ComponentChildren }) {
  return (
    <g class="on-board" transform={boardTransform.value}>
      {children}
    </g>
  );
}
