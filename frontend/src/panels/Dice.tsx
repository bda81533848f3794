import { fairness } from "../net/game";

export function Dice() {
  const { commitment, nonce, secret } = fairness.value;
  return (
    <div class="fairness">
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
        <dd>{secret ?? "Revealed when the game ends."}</dd>
      </dl>
    </div>
  );
}
