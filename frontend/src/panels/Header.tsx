import { bothSeats, embedded, nameOf, presence, result, seat, sideOf, waiting } from "../net/game";
import { place, rewound, veiled } from "../replay/playback";
import { addressOf } from "../replay/timeline";
import { board, standing } from "../scene/scene";
import { helpOpen } from "../table/mode";
import { opening } from "./dialogs";
import { Icon, IconButton } from "./Icon";
import { menuOpen } from "./Menu";
import { link, sharing } from "./Share";

export function Header() {
  const [near, far] = bothSeats.value;
  const ended = rewound.value ? null : result.value;
  const score = ended?.score ?? standing.value?.score ?? [0, 0];
  return (
    <header class="header">
      <div class="where">
        {!embedded && (
          <a class="wordmark" href="/">
            Voidsite
          </a>
        )}
        <span>
          <b>{ended ? "Game over" : standing.value?.phase}</b>
          <small>{board.value?.title}</small>
        </span>
      </div>
      <Player owner={near} />
      <b class="score" title="Score">
        {score[near]} : {score[far]}
      </b>
      <Player owner={far} />
      <div class="extras">
        <Audience />
        {embedded ? <WayOut /> : <Buttons />}
      </div>
    </header>
  );
}

function Audience() {
  const watching = presence.value?.watching ?? 0;
  return <span class="watchers">{watching > 0 && `${watching} watching`}</span>;
}

function Buttons() {
  return (
    <>
      <IconButton bare icon="link" label="Share" act={opening(sharing)} />
      <IconButton bare icon="help" label="Controls" act={opening(helpOpen)} />
      <IconButton bare icon="menu" label="Menu" act={opening(menuOpen)} />
    </>
  );
}

function WayOut() {
  const query = rewound.value
    ? `?at=${addressOf(place.value)}${veiled.value ? "&spoilers=no" : ""}`
    : "";
  return (
    <a class="out" href={link + query} target="_blank" rel="noopener" aria-label="Open on Voidsite">
      <span>Voidsite</span>
      <Icon name="out" />
    </a>
  );
}

function Player({ owner }: { owner: number }) {
  const away =
    !result.value &&
    !veiled.value &&
    owner !== seat.value &&
    presence.value?.online[owner] === false;
  const notes = [owner === seat.value && "You", away && "Away", board.value?.forces[owner]];
  return (
    <div
      class={`player ${sideOf(owner)} ${!veiled.value && waiting.value?.seat === owner ? "awaited" : ""}`}
    >
      <i />
      <span>
        <bdi class="name">{nameOf(owner)}</bdi>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
    </div>
  );
}
