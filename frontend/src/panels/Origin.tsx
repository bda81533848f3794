// The way back to whatever arranged this game, such as a league's fixture.
import { boot, seat } from "../net/game";
import { place } from "../replay/playback";
import { steps } from "../replay/timeline";

const { origin } = boot.sync;

export function OriginLink({ look = "button" }) {
  return (
    origin && (
      <a class={look} href={origin.path}>
        {origin.label}
      </a>
    )
  );
}

export function Dispute() {
  if (!origin || seat.value === null) return null;
  return (
    <a class="button" href={`${origin.path}?at=${steps[place.value]?.seq ?? 1}#dispute`}>
      Dispute this moment
    </a>
  );
}
