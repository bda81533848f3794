import { inSpace } from "../scene/scene";

const STROKES = {
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  ruler: "M3 16 16 3l5 5L8 21ZM8 11l2 2M12 7l2 2",
  sight: "M2 12q10-13 20 0-10 13-20 0ZM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  line: "M3 18a2 2 0 1 0 4 0 2 2 0 1 0-4 0M10 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0M17 6a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  face: "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  die: "M12 2 21 9v6l-9 7-9-7V9ZM12 2 7 14l5 3 5-3ZM12 17v5M3 15l4-1M21 15l-4-1",
  cube: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3ZM8.5 8.3v.4M12 11.8v.4M15.5 15.3v.4M15.5 8.3v.4M8.5 15.3v.4",
  up: "m6 15 6-6 6 6",
  help: "M8.5 9a3.5 3.5 0 1 1 5.5 2.9q-2 1.2-2 3.1M12 19v.1",
  orders: "M7 4h10v17l-5-4-5 4ZM10 9h4",
  rewind: "M4 12a8 8 0 1 0 2.6-5.9M6 2v5h5M12 8v4.5l3 1.5",
  play: "M8 5v14l11-7Z",
  pause: "M8 5v14M16 5v14",
  back: "M6 6v12M18 6v12l-8.5-6Z",
  forward: "M18 6v12M6 6v12l8.5-6Z",
  link: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  menu: "M5 12h.1M12 12h.1M19 12h.1",
  close: "M6 6l12 12M18 6 6 18",
  out: "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
  suggest: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5Z",
  coach: "M4 5h16v11H10l-4 4v-4H4ZM8 9h8M8 12h5",
  flag: "M6 21V4h12l-3 4 3 4H6",
};

export type IconName = keyof typeof STROKES;

export const Die = () => <Icon name={inSpace.value ? "cube" : "die"} />;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}

export function IconButton(props: { icon: IconName; label: string; bare?: boolean; act(): void }) {
  const { icon, label, bare, act } = props;
  return (
    <button
      type="button"
      class={bare ? icon : `button ${icon}`}
      aria-label={label}
      title={label}
      onClick={act}
    >
      <Icon name={icon} />
    </button>
  );
}
