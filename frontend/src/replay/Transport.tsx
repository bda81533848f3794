// The bar of a spectator, of a finished game, and of a player who has rewound.
import { asked, status } from "../net/game";
import { opening } from "../panels/dialogs";
import { EndActions } from "../panels/End";
import { IconButton } from "../panels/Icon";
import { Narration } from "../panels/text";
import { Awaited, thenTable } from "../prompts/Awaited";
import {
  changeSpeed,
  goLive,
  horizon,
  missed,
  place,
  playing,
  rewound,
  STRIDES,
  type Stride,
  seek,
  speed,
  stepBy,
  stride,
  togglePlaying,
  veiled,
} from "./playback";
import { storyOpen } from "./Story";
import { addressOf, lastStep, length, steps, turns } from "./timeline";

export function Transport() {
  const unit = stride.value.toLowerCase();
  return (
    <>
      {rewound.value ? <Caption /> : <Awaited />}
      <div class="transport" role="toolbar" aria-label="Replay">
        <IconButton icon="back" label={`Previous ${unit}`} act={() => stepBy(-1)} />
        <IconButton
          icon={playing.value ? "pause" : "play"}
          label={playing.value ? "Pause" : "Play"}
          act={togglePlaying}
        />
        <IconButton icon="forward" label={`Next ${unit}`} act={() => stepBy(1)} />
        <select
          class="button"
          aria-label="Step by"
          value={stride.value}
          onChange={({ currentTarget }) => {
            stride.value = currentTarget.value as Stride;
          }}
        >
          {Object.keys(STRIDES).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <button
          type="button"
          class="button speed"
          aria-label={`Speed ${speed.value}×`}
          onClick={() => changeSpeed(1, true)}
        >
          {speed.value}×
        </button>
      </div>
      <Scrubber />
      <div class="actions">
        <Way />
      </div>
    </>
  );
}

const turnAt = (step: number) => turns.findLast(({ at }) => at <= step)?.title ?? "Setting up";

function Caption() {
  const told = steps[lastStep(place.value, (step) => step.beats[0]?.text)];
  const text = told?.beats[0]?.heading ? "" : told?.beats[0]?.text;
  return (
    <div class="saying caption">
      <h1>{turnAt(place.value)}</h1>
      <p>
        <Narration text={text ?? ""} />
      </p>
    </div>
  );
}

function Scrubber() {
  const last = Math.max(0, horizon.value);
  const share = (step: number) => `${last ? (100 * step) / last : 0}%`;
  const marks = turns.filter(({ at }) => at <= last);
  // In a long game only some of the marks have room for a number.
  const every = Math.ceil(marks.length / 10);
  return (
    <div class="scrubber" style={{ "--played": share(place.value) }}>
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={`${turnAt(place.value)}, move ${steps[place.value]?.seq ?? 0}`}
        data-at={addressOf(place.value)}
        max={last}
        value={place.value}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <ol aria-hidden="true">
        {marks.map(({ at }, index) => (
          <li key={at} style={{ left: share(at) }}>
            {index % every ? "" : index + 1}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Out of the past or, for one who is not in it, onward. */
function Way() {
  const over = status.value === "finished";
  if (!rewound.value) {
    if (over) return <EndActions />;
    if (!length.value || !turns.length) return null;
    return (
      <button type="button" class="button" onClick={opening(storyOpen)}>
        Catch up
      </button>
    );
  }
  const label = veiled.value ? "Skip to the end" : over ? "To the result" : "Back to live";
  const notes = [missed.value > 0 && `${missed.value} new`, asked.value && "Your turn"];
  const note = notes.filter(Boolean).join(" · ");
  return (
    <button
      type="button"
      class={`button onward ${note || (!over && !veiled.value) ? "primary" : ""}`}
      onClick={thenTable(goLive)}
    >
      <span>
        {label} <small>{note}</small>
      </span>
    </button>
  );
}
