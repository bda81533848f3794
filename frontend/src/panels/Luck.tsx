// A sentence on each player's dice. The battle report has the figures behind it.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api, boot, bothSeats, nameOf, sideOf } from "../net/game";

export function Luck() {
  const luck = useSignal(boot.luck);
  useEffect(() => {
    if (luck.value) return;
    fetch(api("luck/"))
      .then(async (response) => {
        if (response.ok) luck.value = await response.json();
      })
      .catch(() => {}); // Offline, which a banner says already.
  }, []);
  const seats = luck.value?.seats;
  if (!seats) return null;
  return (
    <dl class="luck" aria-label="Luck">
      {bothSeats.value.map((seat) => (
        <div key={seat} class={sideOf(seat)}>
          <dt>
            <bdi class="name">{nameOf(seat)}</bdi>’s dice
          </dt>
          <dd>{seats[seat]?.summary}</dd>
        </div>
      ))}
    </dl>
  );
}
