import { nameOf, presence, result, seat, sideOf, viewpoint, waiting } from "../net/game";
import { board, standing } from "../scene/scene";

export function Header() {
  const [near, far] = [viewpoint.value, 1 - viewpoint.value];
  const score = result.value?.score ?? standing.value?.score ?? [0, 0];
  const watching = presence.value?.watching ?? 0;
  return (
    <header class="header">
      <div class="where">
        <a class="wordmark" href="/">
          Voidsite
        </a>
        <span>
          <b>{result.value ? "Game over" : standing.value?.phase}</b>
          <small>{board.value?.title}</small>
        </span>
      </div>
      <Player owner={near} />
      <b class="score" title="Score">
        {score[near]} : {score[far]}
      </b>
      <Player owner={far} />
      <span class="watchers">{watching > 0 && `${watching} watching`}</span>
    </header>
  );
}

function Player({ owner }: { owner: number }) {
  const away = owner !== seat.value && presence.value?.online[owner] === false;
  const notes = [owner === seat.value && "You", away && "Away", board.value?.forces[owner]];
  return (
    <div class={`player ${sideOf(owner)} ${waiting.value?.seat === owner ? "awaited" : ""}`}>
      <i />
      <span>
        <bdi class="name">{nameOf(owner)}</bdi>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
    </div>
  );
}
