// Banners over the table, and what a screen reader is told.
import { computed } from "@preact/signals";
import { notice, pending } from "../net/commands";
import { prompt } from "../net/game";
import { link } from "../net/socket";
import { cursor, options, preview, problems, selected, settled } from "../prompts/draft";
import { find } from "../scene/scene";
import { held, inspected } from "../table/mode";
import { groupOf } from "../table/picking";
import { situation } from "./alerts";
import { news } from "./Log";
import { OfferBanners } from "./Offers";
import { Narration, Rule, spoken } from "./text";

export function Notices() {
  return (
    <div class="notices" role="alert">
      {link.value === "lost" && (
        <p class="offline">
          Offline. Reconnecting… {pending.value && "Your answer is kept, and will be sent."}
        </p>
      )}
      <OfferBanners />
      {notice.value && (
        <p class="refusal">
          <Narration text={notice.value.text} /> <Rule id={notice.value.rule} />
        </p>
      )}
    </div>
  );
}

const sentences = (parts: (string | undefined)[]) => spoken(parts.filter(Boolean).join(". "));

const choice = computed(() => {
  if (!settled.value || held.value) return "";
  const option = options.value.find(({ id }) => id === cursor.value) ?? selected.value;
  return sentences([option?.label, option?.odds, problems.value[0]?.text ?? preview.value?.label]);
});

export function Announcer() {
  const asked = prompt.value ? `Your turn: ${prompt.value.title}` : situation.value;
  return (
    <div class="unseen" aria-live="polite">
      <p>{sentences(news.value.map((beat) => beat.text))}</p>
      <p>{spoken(asked)}</p>
      <p>{choice}</p>
      <p>{find("group", groupOf(inspected.value))?.name}</p>
    </div>
  );
}
