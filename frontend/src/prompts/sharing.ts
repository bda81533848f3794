// Steppers for options that share a total among slots. The total never changes.
import { computed } from "@preact/signals";
import type { Share } from "../net/messages";
import { least } from "../scene/geometry";
import { exact, propose, selected } from "./draft";
import { loose } from "./shaping";

export const shares = computed(() => {
  const option = selected.value;
  return option?.input?.kind === "allocate" && !option.disabled ? option.input.shares : [];
});

const counts = computed(() => loose.value?.counts ?? exact.value?.counts);

export const countOf = (share: Share, slot: string) => counts.value?.[share.id]?.[slot] ?? 0;

/** Give a slot one more, from the fullest other slot, or one fewer, to the emptiest. */
export function shift(share: Share, slot: string, by: 1 | -1) {
  const others = share.slots.map(({ id }) => id).filter((id) => id !== slot);
  const other = least(others, (id) => -by * countOf(share, id));
  if (!selected.value || !counts.value || other === undefined) return;
  const changed = { [slot]: countOf(share, slot) + by, [other]: countOf(share, other) - by };
  if (Object.values(changed).some((count) => count < 0)) return;
  const row = { ...counts.value[share.id], ...changed };
  propose({ option: selected.value.id, counts: { ...counts.value, [share.id]: row } });
}

/** A tap on an entity gives its slot one more. Returns whether it has a slot. */
export function tapSlot(ids: string[]): boolean {
  const matches = shares.value.flatMap((share) =>
    share.slots.filter(({ id }) => ids.includes(id)).map(({ id }) => ({ share, id })),
  );
  const open = matches.find(({ share, id }) => countOf(share, id) < share.total);
  if (open) shift(open.share, open.id, 1);
  return matches.length > 0;
}
