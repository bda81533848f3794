import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { resign } from "../net/commands";
import { nameOf, status, viewpoint } from "../net/game";
import { inSpace } from "../scene/scene";
import { KEYS, REPLAY_KEYS } from "../table/keyboard";
import { helpOpen } from "../table/mode";

export const resigning = signal(false);

const GESTURES = [
  ["Move a unit", "Drag it or its handle, or tap the ground"],
  ["Adjust one model", "Drag its ghost"],
  ["Form a line", "Line, then drag; or drag with Shift"],
  ["Shoot or charge", "Tap the enemy; tap again for the other"],
  ["Look around", "Drag the ground; pinch or scroll"],
];

const GESTURES_IN_SPACE = [
  ["Move a ship", "Drag it, or tap or drag in its fan"],
  ["Turn where it ends", "Drag the knob ahead of its ghost"],
  ["Pick another ship", "Tap it, or drag it"],
  ["Pick a target", "Tap the enemy"],
  ["Aim a salvo", "Tap the ship, then where it should point"],
  ["Look around", "Drag empty space; pinch or scroll"],
];

export const opening = (open: Signal<boolean>) => () => {
  open.value = true;
};

export function CloseButton() {
  return (
    <button type="submit" class="button">
      Close
    </button>
  );
}

export function Dialog(props: {
  open: Signal<boolean>;
  title: string;
  children: ComponentChildren;
}) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  const closed = () => {
    props.open.value = false;
  };
  return (
    <dialog ref={element} aria-label={props.title} onClose={closed}>
      <form method="dialog">
        <h2>{props.title}</h2>
        {props.children}
      </form>
    </dialog>
  );
}

export function Dialogs() {
  if (resigning.value && status.value === "playing") {
    return (
      <Dialog key="resign" open={resigning} title="Resign this game?">
        <p>
          <bdi>{nameOf(1 - viewpoint.value)}</bdi> wins at once. This cannot be undone.
        </p>
        <div class="actions">
          <button type="submit" class="button">
            Play on
          </button>
          <button type="submit" class="button danger" onClick={resign}>
            Resign
          </button>
        </div>
      </Dialog>
    );
  }
  if (!helpOpen.value) return null;
  const gestures = inSpace.value ? GESTURES_IN_SPACE : GESTURES;
  return (
    <Dialog key="help" open={helpOpen} title="Controls">
      <dl class="rows">
        {[...gestures, ...[...KEYS, ...REPLAY_KEYS].map(({ does, shown }) => [does, shown])].map(
          ([what, how]) => (
            <div key={what}>
              <dt>{what}</dt>
              <dd>{how}</dd>
            </div>
          ),
        )}
      </dl>
      <div class="actions">
        <CloseButton />
      </div>
    </Dialog>
  );
}
