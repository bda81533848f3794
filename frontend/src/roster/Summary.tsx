// Whether the force is legal, and what can be done with it.
import { allowance, breaks, browsing } from "./Catalogue";
import { copyFrom } from "./copying";
import { judged, past, review, roster, settled, undo } from "./draft";
import { save, saved, unsaved } from "./keeping";
import { Broken } from "./parts";

async function play() {
  const force = await save();
  if (force) location.assign(`/forces/${force.id}/play/${location.search}`);
}

function download() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([judged.value.checked.file], { type: "text/x-toml" }));
  link.download = `${roster.value.name.trim() || "force"}.toml`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function verdict() {
  const { breaches, waived } = review.value;
  if (breaches.length) return `${breaches.length} problem${breaches.length > 1 ? "s" : ""}`;
  if (waived.length) return "✓ Legal if waivers are allowed";
  return `✓ Legal for ${roster.value.mode} games`;
}

function Points() {
  const { cost, limit } = review.value;
  const over = cost > limit;
  return (
    <div class={over ? "points over" : "points"}>
      <b>{cost}</b> of {limit}
      <span>{over ? `${cost - limit} over` : `${limit - cost} left`}</span>
      <progress max={limit} value={cost} aria-label="Points spent" />
    </div>
  );
}

function Undo() {
  return (
    <button type="button" class="button" disabled={!past.value.length} onClick={undo}>
      Undo
    </button>
  );
}

export function Summary() {
  const { tallies, breaches, waived } = review.value;
  const { legal, link, text } = judged.value.checked;
  return (
    <section id="summary" class="summary" aria-label="Summary" aria-busy={!settled.value}>
      <Points />
      <dl class="tallies">
        {tallies.map((tally) => (
          <div key={tally.slot} class={breaks(tally) ? "bad" : ""}>
            <dt>{tally.slot}</dt>
            <dd>{allowance(tally)}</dd>
          </div>
        ))}
      </dl>
      <div aria-live="polite">
        <h2 class={legal ? "good" : "bad"}>{verdict()}</h2>
        <ul class="breaches">
          {[...breaches, ...waived].map((breach) => (
            <Broken key={breach.text} breach={breach} waived={waived.includes(breach)} />
          ))}
        </ul>
      </div>
      <button type="button" class="button primary" disabled={!legal} onClick={play}>
        Play with this
      </button>
      <div class="actions">
        <button type="button" class="button" onClick={(e) => copyFrom(e.currentTarget, link)}>
          Copy link
        </button>
        <button type="button" class="button" onClick={(e) => copyFrom(e.currentTarget, text)}>
          Copy as text
        </button>
        <a class="button" href={new URL(link).pathname}>
          Sheet to print
        </a>
        <button type="button" class="button" onClick={download}>
          Export file
        </button>
        <Undo />
        {saved.value || unsaved.value ? (
          <p role="status">{unsaved.value ? "Saving…" : "Saved"}</p>
        ) : (
          <button type="button" class="button" onClick={save}>
            Save
          </button>
        )}
      </div>
    </section>
  );
}

/** On a phone, where the summary is below the units, this keeps the gist of it in view. */
export function Dock() {
  const { legal } = judged.value.checked;
  const browse = () => {
    browsing.value = true;
  };
  return (
    <div class="dock">
      <button
        type="button"
        class="gist"
        onClick={() => document.getElementById("summary")?.scrollIntoView()}
      >
        <Points />
        <small class={legal ? "good" : "bad"}>{legal ? "✓ Legal" : verdict()} ›</small>
      </button>
      <Undo />
      <button type="button" class="button primary" onClick={browse}>
        Add unit
      </button>
    </div>
  );
}
