// Tells taps from drags and pinches, for mouse, pen and touch alike.
import { batch } from "@preact/signals";
import { optionsFor } from "../prompts/draft";
import { distance, mean, minus, type Point } from "../scene/geometry";
import { carry, halt } from "./camera";
import { type Drag, dragFrom, tap } from "./intents";
import { held, tool, touching } from "./mode";
import { unitAt } from "./picking";

const TAP_SLOP_PX = { mouse: 4, other: 9 };

export function listenToPointers(surface: HTMLElement) {
  const down = new Map<number, Point>();
  // Once a second finger has landed there is no gesture until every finger has lifted.
  let gesture: { start: Point; drag: Drag | undefined; moved: boolean } | undefined;

  function locate(event: MouseEvent): Point {
    const { left, top } = surface.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  function abandon() {
    if (gesture?.moved) gesture.drag?.cancel?.();
    gesture = undefined;
    held.value = null;
  }

  function cursorAt(screen: Point): string {
    if (tool.value) return "crosshair";
    if (optionsFor(unitAt(screen)).length) return "pointer";
    return dragFrom(screen, false) ? "grab" : "";
  }

  surface.addEventListener("pointerdown", (event) => {
    const start = locate(event);
    surface.setPointerCapture(event.pointerId);
    down.set(event.pointerId, start);
    touching.value = true;
    halt();
    if (down.size > 1 || event.button !== 0) abandon();
    else gesture = { start, drag: dragFrom(start, event.shiftKey), moved: false };
  });

  surface.addEventListener("pointermove", (event) => {
    const [was, now] = [down.get(event.pointerId), locate(event)];
    if (!was) {
      surface.style.cursor = cursorAt(now);
      return;
    }
    if (gesture && !gesture.moved) {
      const slop = TAP_SLOP_PX[event.pointerType === "mouse" ? "mouse" : "other"];
      if (distance(gesture.start, now) < slop) return;
      gesture.moved = true;
    }
    const before = [...down.values()];
    down.set(event.pointerId, now);
    const after = [...down.values()];
    if (gesture?.drag) gesture.drag.move(now);
    else carry(mean(before), mean(after), spread(after) / spread(before));
  });

  function lift(event: PointerEvent) {
    if (!down.delete(event.pointerId)) return;
    batch(() => {
      if (event.type === "pointercancel") abandon();
      else if (gesture?.moved) gesture.drag?.end?.();
      else if (gesture) tap(gesture.start);
      gesture = undefined;
      held.value = null;
      touching.value = down.size > 0;
    });
  }
  surface.addEventListener("pointerup", lift);
  surface.addEventListener("pointercancel", lift);
  // Otherwise Chromium takes a quick drag for a fling, and swallows the next tap to stop it.
  surface.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  surface.addEventListener("contextmenu", (event) => event.preventDefault());

  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const at = locate(event);
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
      // A trackpad's pinch comes as a wheel with the control key, in small steps.
      const rate = event.ctrlKey ? 0.008 : 0.0015;
      carry(at, minus(at, [event.deltaX * pixels, 0]), Math.exp(-event.deltaY * pixels * rate));
    },
    { passive: false },
  );
}

function spread([first, second]: Point[]): number {
  return first && second ? Math.max(1, distance(first, second)) : 1;
}
