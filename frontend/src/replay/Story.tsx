// Catching up: what each turn so far has cost, and the way to watch it.
import { signal } from "@preact/signals";
import { bothSeats, nameOf, sideOf } from "../net/game";
import { CloseButton, Dialog } from "../panels/dialogs";
import type { Scene } from "../scene/scene";
import { play, speed } from "./playback";
import { length, sceneAt, turns } from "./timeline";

const QUICKLY = 4;

export const storyOpen = signal(false);

function losses(before: Scene, after: Scene, seat: number): string {
  const lost = Object.entries(before).flatMap(([id, was]) => {
    if (was.kind !== "group" || was.seat !== seat || was.token) return [];
    const now = after[id];
    const count = was.count - (now?.kind === "group" ? now.count : 0);
    if (count <= 0) return [];
    return was.count > 1 ? `${was.name} ×${count}` : was.name;
  });
  return lost.length ? `lost ${lost.join(", ")}` : "lost nothing";
}

export function Story() {
  if (!storyOpen.value) return null;
  const last = length.value - 1;
  const playAll = () => {
    speed.value = QUICKLY;
    play(turns[0]?.at ?? 0);
  };
  return (
    <Dialog open={storyOpen} title="The game so far">
      {!turns.length && <p>The forces are still setting up.</p>}
      <ol class="story">
        {turns.map(({ at, title }, index) => {
          const [before, after] = [sceneAt(at), sceneAt(turns[index + 1]?.at ?? last)];
          const score = after.status?.kind === "status" ? after.status.score : [];
          return (
            <li key={at}>
              <h3>
                {title} <small>{bothSeats.value.map((seat) => score[seat]).join(" : ")}</small>
              </h3>
              {bothSeats.value.map((seat) => (
                <p key={seat}>
                  <bdi class={`name ${sideOf(seat)}`}>{nameOf(seat)}</bdi>{" "}
                  {losses(before, after, seat)}
                </p>
              ))}
              <button
                type="submit"
                class="button"
                aria-label={`Watch ${title}`}
                onClick={() => play(at)}
              >
                Watch
              </button>
            </li>
          );
        })}
      </ol>
      <div class="actions">
        <CloseButton />
        <button type="submit" class="button primary" onClick={playAll}>
          Watch it all, quickly
        </button>
      </div>
    </Dialog>
  );
}
