// The server's sentences, with players' names put in as text.
import type { ComponentChildren } from "preact";
import { nameOf, ruleUrl, sideOf } from "../net/game";

const MENTION = /\{([01])(?:\|([^}]*))?\}/g;

export const spoken = (text: string) =>
  text.replace(MENTION, (_, owner, name) => name ?? nameOf(Number(owner)));

export function Narration({ text }: { text: string }) {
  const parts: ComponentChildren[] = [];
  let from = 0;
  for (const { 0: whole, 1: owner, 2: name, index } of text.matchAll(MENTION)) {
    parts.push(
      text.slice(from, index),
      <bdi class={`name ${sideOf(Number(owner))}`}>{name ?? nameOf(Number(owner))}</bdi>,
    );
    from = index + whole.length;
  }
  return [...parts, text.slice(from)];
}

/** Its children, linked to the rule if there is one. With none, the rule's id. */
export function Rule({ id, children }: { id: string | undefined; children?: ComponentChildren }) {
  if (!id) return children;
  return (
    <a
      class={children ? "ruled" : "rule"}
      href={ruleUrl(id)}
      target="_blank"
      rel="noopener"
      title={`Rule ${id}`}
    >
      {children ?? id}
    </a>
  );
}
