import {
  boot,
  bothSeats,
  embedded,
  nameOf,
  presence,
  profiles,
  result,
  seat,
  sideOf,
  unrated,
  waiting,
} from "../net/game";
import { place, rewound, veiled } from "../replay/playback";
import { addressOf } from "../replay/timeline";
import { board, standing } from "../scene/scene";
import { helpOpen } from "../table/mode";
import { Clock } from "./Clock";
import { opening } from "./dialogs";
import { Icon, IconButton } from "./Icon";
import { menuOpen } from "./Menu";
import { OriginLink } from "./Origin";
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
          <small>
            {boot.sync.origin && !embedded ? (
              <OriginLink look="" />
            ) : (
              !unrated && board.value?.title
            )}
          </small>
          {unrated && <small class="unrated">{unrated}</small>}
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
  const { delay } = boot.sync;
  const length = delay % 60 ? `${delay} s` : `${delay / 60} min`;
  const notes = [
    watching > 0 && `${watching} watching`,
    delay > 0 && !result.value && !veiled.value && `${length} delay`,
  ];
  return <span class="watchers">{notes.filter(Boolean).join(" · ")}</span>;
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
  const present = !result.value && !veiled.value;
  // Under a delay, spectators are not told who is there. A bot is never away.
  const told = (seat.value !== null || !boot.sync.delay) && !unrated;
  const away = present && told && owner !== seat.value && presence.value?.online[owner] === false;
  const name = <bdi class="name">{nameOf(owner)}</bdi>;
  const profile = profiles.value[owner];
  const notes = [owner === seat.value && "You", away && "Away", board.value?.forces[owner]];
  return (
    <div
      class={`player ${sideOf(owner)} ${present && waiting.value?.seat === owner ? "awaited" : ""}`}
    >
      <i />
      <span>
        {profile ? (
          <a href={profile} target="_blank" rel="noopener">
            {name}
          </a>
        ) : (
          name
        )}
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
      {boot.sync.clock && present && <Clock owner={owner} />}
    </div>
  );
}
