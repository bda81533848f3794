import { paused } from "../net/clocks";
import { nameOf, result, seat, sideOf, waiting } from "../net/game";
import { OfferButton } from "../panels/Offers";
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
  if (paused.value && !ended) return <Paused />;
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

function Paused() {
  return (
    <>
      <div class="saying idle">
        <h1>Paused</h1>
        <p class="hint">The clocks stand still until both players agree to resume.</p>
      </div>
      {seat.value !== null && (
        <div class="actions">
          <OfferButton kind="resume" primary />
        </div>
      )}
    </>
  );
}
