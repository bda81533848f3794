// Every address of this game, each with a button that copies it.
import { signal } from "@preact/signals";
import { address, api, boot, fromFile, status } from "../net/game";
import { place, veiled } from "../replay/playback";
import { addressOf } from "../replay/timeline";
import { copyFrom } from "../roster/copying";
import { CloseButton, Dialog } from "./dialogs";

export const sharing = signal(false);

export const link = boot.link || new URL(address, location.href).href;
export const reportLink = boot.report || `${address}report/`;

export function CopyButton({ text, name, label = "Copy" }: Record<string, string>) {
  return (
    <button
      type="button"
      class="button"
      aria-label={name}
      onClick={({ currentTarget }) => copyFrom(currentTarget, text ?? "")}
    >
      {label}
    </button>
  );
}

export function ExportButton() {
  if (fromFile) return null;
  return (
    <a class="button" href={api("export/")} download={`voidsite-${boot.sync.id}.json`}>
      Export
    </a>
  );
}

export function Share() {
  if (!sharing.value) return null;
  const frame = `<iframe src="${link}embed/" title="A game on Voidsite" width="800" height="600"></iframe>`;
  const texts = {
    "This game": link,
    "This moment": `${link}?at=${addressOf(place.value)}`,
    "From the start, with no spoilers": `${link}?spoilers=no`,
    ...(fromFile ? {} : { "To embed in a page": frame }),
  };
  return (
    <Dialog open={sharing} title="Share">
      {Object.entries(texts).map(([label, text]) => (
        <div key={label} class="copyable">
          <label>
            {label}
            <input readOnly value={text} onClick={({ currentTarget }) => currentTarget.select()} />
          </label>
          <CopyButton text={text} name={`Copy: ${label.toLowerCase()}`} />
        </div>
      ))}
      <div class="actions">
        {status.value === "finished" && !veiled.value && (
          <>
            <a class="button" href={reportLink}>
              Battle report
            </a>
            <ExportButton />
          </>
        )}
        <CloseButton />
      </div>
    </Dialog>
  );
}
