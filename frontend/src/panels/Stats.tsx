import type { Card } from "../net/messages";

export function Stats({ card }: { card: Card }) {
  return (
    <dl class="stats">
      {card.stats.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
