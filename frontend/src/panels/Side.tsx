// The panel beside the table. On a small screen it is a sheet, whose lip shows the latest news.
import { signal } from "@preact/signals";
import { unread } from "../net/chat";
import { againstComputer, fromFile, seat, status } from "../net/game";
import { veiled } from "../replay/playback";
import { find } from "../scene/scene";
import { inspected } from "../table/mode";
import { groupOf } from "../table/picking";
import { Chat } from "./Chat";
import { Dice } from "./Dice";
import { opening, resigning } from "./dialogs";
import { Forces } from "./Forces";
import { Icon, IconButton } from "./Icon";
import { Inspector } from "./Inspector";
import { Log, news } from "./Log";
import { Narration } from "./text";

const TABS = { "Battle log": Log, Forces, Dice, Chat };
const silent = fromFile || (againstComputer && seat.value !== null);
const NAMES = Object.keys(TABS).filter(
  (name) => !silent || name !== "Chat",
) as (keyof typeof TABS)[];

const tab = signal<keyof typeof TABS>("Battle log");
const raised = signal(false);

export function Side() {
  const Panel = TABS[tab.value];
  const toggle = () => {
    raised.value = !raised.value;
    if (raised.value && !silent && unread.value && !veiled.value) showTab("Chat");
  };
  return (
    <aside
      class={`side ${raised.value ? "raised" : ""} ${tab.value === "Chat" ? "chatting" : ""}`}
      aria-label="Cards and log"
    >
      <button type="button" class="lip" aria-expanded={raised.value} onClick={toggle}>
        <Lip />
        {!raised.value && <Unread />}
        <Icon name="up" />
      </button>
      <div class="sheet">
        <div class="inspector">
          <Inspector />
        </div>
        <div class="tabs">
          <div role="tablist">
            {NAMES.map((name) => (
              <button
                key={name}
                type="button"
                role="tab"
                aria-selected={tab.value === name}
                onFocus={() => showTab(name)}
                onClick={() => showTab(name)}
              >
                {name}
                {name === "Chat" && <Unread />}
              </button>
            ))}
          </div>
          {seat.value !== null && status.value === "playing" && (
            <IconButton bare icon="flag" label="Resign" act={opening(resigning)} />
          )}
        </div>
        <div role="tabpanel" aria-label={tab.value}>
          <Panel />
        </div>
      </div>
    </aside>
  );
}

function showTab(name: keyof typeof TABS) {
  tab.value = name;
}

function Unread() {
  if (silent || !unread.value || veiled.value) return null;
  return (
    <b class="unread">
      {Math.min(unread.value, 99)}
      <span class="unseen"> unread</span>
    </b>
  );
}

function Lip() {
  const id = inspected.value;
  const feature = find("area", id) ?? find("marker", id);
  const tapped = feature?.label ?? find("group", groupOf(id))?.name;
  const lines = news.value
    .map(({ text, heading }) => (heading ? `${text}.` : text))
    .slice(-2)
    .join(" ");
  if (raised.value) return <span>Back to the table</span>;
  return (
    <span>
      {tapped && <b>{tapped}: see the card. </b>}
      <Narration text={lines || "Cards and battle log"} />
    </span>
  );
}
