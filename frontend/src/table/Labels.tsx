import { height, middle, minus, polyline, width } from "../scene/geometry";
import { show } from "../scene/motion";
import {
  groupLabels,
  HANDLE_PX,
  handle,
  knob,
  type Label,
  LINE_PX,
  overlayLabels,
} from "./labelling";

export function GroupLabels() {
  const { arrivals } = show.value;
  return groupLabels.value.map((label) => (
    <Pill key={label.id} label={label} due={arrivals.get(label.id)} />
  ));
}

export function OverlayLabels() {
  return overlayLabels.value.map((label) => <Pill key={label.id} label={label} />);
}

/** A label stands where its unit will, so it waits until that is `due`. */
function Pill({ label, due }: { label: Label; due?: number }) {
  const { id, text, note, look, box, tether } = label;
  const [across, down, at] = [width(box), height(box), middle(box)];
  return (
    <g
      class={`label ${look}`}
      style={due ? { animation: `arrive 150ms ${due}ms backwards` } : undefined}
      data-label={id}
      transform={`translate(${at.map(Math.round)})`}
    >
      {tether && <path d={polyline([[0, 0], minus(tether, at)])} />}
      <rect x={-across / 2} y={-down / 2} width={across} height={down} rx="7" />
      <text y={4 - (note ? LINE_PX / 2 : 0)}>{text}</text>
      {note && (
        <text class="note" y={4 + LINE_PX / 2}>
          {note}
        </text>
      )}
    </g>
  );
}

export function Knob() {
  if (!knob.value) return null;
  const { at, angle } = knob.value;
  return (
    <g class="knob" transform={`translate(${at}) rotate(${angle + 90})`}>
      <circle r="11" />
      <path d="M-6 2Q0-5 6 2M-6-2V2H-2M6-2V2H2" />
    </g>
  );
}

export function Handle() {
  if (!handle.value) return null;
  return (
    <g class="handle" transform={`translate(${handle.value})`}>
      <circle class="grip" r={HANDLE_PX} />
      <circle r="15" />
      <path d="M0-9V9M-9 0H9M-3-6 0-9 3-6M-3 6 0 9 3 6M-6-3-9 0-6 3M6-3 9 0 6 3" />
    </g>
  );
}
