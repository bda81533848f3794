// The force builder. It draws any catalogue, and leaves all costing and judging to the server.
import { render } from "preact";
import { browsing, Catalogue } from "./Catalogue";
import { bench, draft, trouble, undo } from "./draft";
import { keepSaving, notice } from "./keeping";
import { Dock, Summary } from "./Summary";
import { Terms } from "./Terms";
import { Unit } from "./Unit";

function Builder() {
  const { roster, keys } = draft.value;
  const alarm = trouble.value || notice.value;
  return (
    <>
      <Terms />
      <Catalogue />
      <section class="units" aria-label="Your units">
        <h2 class="unseen">Your units</h2>
        {alarm && (
          <p class="alarm" role="alert">
            {alarm}
          </p>
        )}
        {roster.unit.map((row, index) => (
          <Unit key={keys[index]} id={keys[index] ?? 0} index={index} row={row} />
        ))}
        {roster.unit.length === 0 && (
          <p class="empty">
            <b>Add your first unit.</b> {bench.catalogue.blurb}
          </p>
        )}
      </section>
      <Summary />
      <Dock />
    </>
  );
}

addEventListener("keydown", (event) => {
  if (event.key === "Escape") browsing.value = false;
  const typing = event.target instanceof HTMLInputElement && event.target.type !== "checkbox";
  if (event.key === "z" && (event.ctrlKey || event.metaKey) && !typing) undo();
});
keepSaving();
render(<Builder />, document.getElementById("builder") as HTMLElement);
