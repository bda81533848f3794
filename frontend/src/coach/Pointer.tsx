import { piecesOf } from "../scene/scene";
import { pointing } from "./lesson";

const AROUND = 1.45;

/** Rings round the pieces that the coach means. */
export function Pointer() {
  const meant = pointing.value?.entities;
  return (
    meant &&
    piecesOf(meant).map(({ id, x, y, radius }) => (
      <circle key={id} class="meant" data-meant={id} cx={x} cy={y} r={radius * AROUND} />
    ))
  );
}
