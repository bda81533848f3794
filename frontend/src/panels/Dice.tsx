import { computed } from "@preact/signals";
import { fairness, seq } from "../net/game";
import { veiled } from "../replay/playback";
import { beatsBetween, length, whole } from "../replay/timeline";
import { verify } from "../replay/verify";

const verdict = computed(() => {
  const { commitment, nonce, secret } = fairness.value;
  if (!secret || veiled.value || whole.value < seq.value) return undefined;
  return verify(beatsBetween(-1, length.value), commitment, nonce ?? "", secret);
});

export function Dice() {
  const { commitment, nonce, secret } = fairness.value;
  const checked = verdict.value;
  return (
    <div class="fairness">
      {checked && (
        <p class={checked.sound ? "verdict sound" : "verdict"}>
          <b>{checked.sound ? "✓ Checked in this browser" : "✗ These dice fail the check"}</b>
          {checked.text}
        </p>
      )}
      <p>
        Every die follows from the server's secret, a nonce from the joining browser and the die's
        own label. That shows that no die was altered, not that the operator could not foresee it.
      </p>
      <dl>
        <dt>Commitment: the secret's hash, published before the game</dt>
        <dd>{commitment}</dd>
        <dt>Nonce</dt>
        <dd>{nonce ?? "Picked when the second player joins."}</dd>
        <dt>Secret</dt>
        <dd>
          {(!veiled.value && secret) || "Revealed at the end, when this page checks every die."}
        </dd>
      </dl>
    </div>
  );
}
