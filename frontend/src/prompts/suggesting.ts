// The computer's own choice for the player's prompt, as a draft that commits nothing.
import { computed, signal } from "@preact/signals";
import { post } from "../net/commands";
import { againstComputer, prompt, seq } from "../net/game";
import type { Preview, Value } from "../net/messages";
import { propose, sketch, startOver } from "./draft";

export const thinking = signal(false);
const given = signal<Value | null>(null);

export const canSuggest = computed(() => againstComputer && !!prompt.value);
/** Until the player changes the draft. */
export const suggested = computed(() => sketch.value === given.value);

export async function suggest() {
  if (!canSuggest.value || thinking.value) return;
  const at = seq.value;
  thinking.value = true;
  const stale = () => seq.value !== at;
  const value = (await post<Preview>("suggestion/", { seq: at }, stale))?.value;
  thinking.value = false;
  if (!value || stale()) return;
  startOver();
  given.value = value;
  propose(value);
}
