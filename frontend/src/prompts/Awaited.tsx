import { nameOf, result, seat, sideOf, waiting } from "../net/game";
import { Narration } from "../panels/text";
import { focusTable } from "../table/mode";

/** The button may be gone by the next prompt, and the keys should not go with it. */
export function thenTable(act: () => void) {
  return () => {
    act();
    focusTable();
  };
}

export function Awaited() {
  const [awaited, ended] = [waiting.value, result.value];
  return (
    <div class="saying idle">
      <h1>
        {ended && <Narration text={ended.text} />}
        {awaited && (
          <>
            Waiting for <bdi class={`name ${sideOf(awaited.seat)}`}>{nameOf(awaited.seat)}</bdi>{" "}
            {awaited.text}
          </>
        )}
      </h1>
      {!ended && (
        <p class="hint">
          {seat.value === null ? "You are watching. " : ""}Tap a unit for its card. Measuring is
          private.
        </p>
      )}
    </div>
  );
}
