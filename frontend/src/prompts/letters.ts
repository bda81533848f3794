// Where a prompt names single models, each wears a letter, so that look-alikes can be told apart.
import { computed } from "@preact/signals";
import type { Option } from "../net/messages";
import { find, members } from "../scene/scene";
import { options } from "./draft";
import { shares } from "./sharing";

export const letters = computed(() => {
  const named = [
    ...shares.value.map(({ id }) => id),
    ...shares.value.flatMap(({ slots }) => slots.map(({ id }) => id)),
    ...options.value.flatMap(({ entities, rare }) =>
      entities?.length === 1 && !rare ? entities : [],
    ),
  ];
  // One that is alone in its group is known by the group's label.
  const fellows = (id: string) => members.value.get(find("piece", id)?.group ?? "")?.length ?? 0;
  const models = [...new Set(named)].filter((id) => fellows(id) > 1 || find("marker", id));
  return new Map(models.map((id, index) => [id, letter(index)]));
});

const letter = (index: number) =>
  String.fromCharCode(97 + (index % 26)) + (index < 26 ? "" : Math.floor(index / 26));

export function lettered(label: string, id: string | undefined): string {
  const own = letters.value.get(id ?? "");
  return own ? `${label} (${own})` : label;
}

export const labelOf = (option: Option) => lettered(option.label, option.entities?.[0]);
