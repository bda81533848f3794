// What is seldom needed: offers to the opponent, alerts, sharing and help.
import { signal } from "@preact/signals";
import { againstComputer, boot, seat, status } from "../net/game";
import { helpOpen } from "../table/mode";
import { notifying, permission, setNotifying, setSound, sound } from "./alerts";
import { CloseButton, Dialog, opening } from "./dialogs";
import { OfferButtons } from "./Offers";
import { Dispute, OriginLink } from "./Origin";
import { sharing } from "./Share";

export const menuOpen = signal(false);

const WHY_NOT: Record<string, string> = {
  denied: "Your browser's settings block them for this site.",
  unavailable: "This browser offers none here. Most need HTTPS.",
};

export function Menu() {
  if (!menuOpen.value) return null;
  return (
    <Dialog open={menuOpen} title="This game">
      {seat.value !== null && status.value === "playing" && (
        <>
          <OfferButtons />
          {!againstComputer && <Alerts />}
        </>
      )}
      {boot.sync.origin && (
        <div class="choices">
          <OriginLink />
          <Dispute />
        </div>
      )}
      <div class="choices short">
        <a class="button" href="/">
          Home
        </a>
        <button type="submit" class="button" onClick={opening(sharing)}>
          Share
        </button>
        <button type="submit" class="button" onClick={opening(helpOpen)}>
          Controls
        </button>
      </div>
      <div class="actions">
        <CloseButton />
      </div>
    </Dialog>
  );
}

function Alerts() {
  const barred = WHY_NOT[permission.value];
  return (
    <fieldset class="switches">
      <legend>When it is your turn</legend>
      <label>
        <input
          type="checkbox"
          checked={sound.value}
          onChange={({ currentTarget }) => setSound(currentTarget.checked)}
        />
        Play a sound
      </label>
      <label>
        <input
          type="checkbox"
          checked={notifying.value}
          disabled={!!barred}
          onChange={({ currentTarget }) => setNotifying(currentTarget.checked)}
        />
        <span>
          Notify me <small>{barred ?? "Only while you are in another tab or window."}</small>
        </span>
      </label>
    </fieldset>
  );
}
