// Applies the server's frames, and notices when some are missing.
import { batch } from "@preact/signals";
import { record, sceneAt, steps } from "../replay/timeline";
import { animate, stopAnimating } from "../scene/motion";
import { fold } from "../scene/scene";
import { receiveChat, receiveLine } from "./chat";
import { correctClocks, runClocks, setClocks } from "./clocks";
import { advanced, refused, synced } from "./commands";
import * as game from "./game";
import { fillGaps } from "./history";
import { deliver, repeatInquiries } from "./inquiry";
import type { ServerFrame, Sync, Update } from "./messages";
import { connect, link, send } from "./socket";

const ACK_EVERY = 8;

let acknowledged = 0;

export function startSession() {
  const { sync, rows } = game.boot;
  record(rows);
  batch(() => applySync(game.fromFile ? { ...sync, scene: sceneAt(steps.length - 1) } : sync));
  runClocks();
  if (!game.fromFile) connect((frame) => batch(() => receive(frame)));
}

function receive(frame: ServerFrame) {
  switch (frame.type) {
    case "sync": {
      const reconnected = link.value !== "live";
      applySync(frame);
      synced(reconnected);
      if (reconnected) repeatInquiries();
      // The end opens the spectators' chat to the players.
      if (!game.embedded && (reconnected || frame.result)) send({ type: "chat" });
      break;
    }
    case "update":
      if (frame.seq === game.seq.value + 1) applyUpdate(frame);
      else catchUp(frame.seq);
      break;
    case "refused":
      refused(frame);
      catchUp(frame.seq);
      break;
    case "heartbeat":
      game.presence.value = frame;
      if (frame.seq === game.seq.value) correctClocks(frame.clocks);
      catchUp(frame.seq);
      fillGaps();
      break;
    case "previewed":
      deliver(frame);
      break;
    case "orders":
      game.orders.value = frame.orders;
      break;
    case "offers":
      game.offers.value = frame.offers;
      break;
    case "chat":
      receiveChat(frame);
      break;
    case "said":
      receiveLine(frame.line);
      break;
    case "rematch":
      game.rematch.value = frame.rematch;
      break;
  }
  if (game.seq.value - acknowledged >= ACK_EVERY) {
    acknowledged = game.seq.value;
    send({ type: "ack", seq: acknowledged });
  }
}

function catchUp(latest: number) {
  if (latest > game.seq.value) send({ type: "sync" });
}

function applySync(sync: Sync) {
  // Left alone if nothing has changed, so that a half-made move outlasts a dropped line.
  if (sync.seq !== game.seq.value || sync.seat !== game.seat.value) {
    if (!game.past.value) stopAnimating();
    game.liveScene.value = sync.scene;
    applyTurn(sync);
  }
  game.seat.value = sync.seat;
  game.players.value = sync.players;
  game.fairness.value = sync.dice;
  game.rematch.value = sync.rematch;
  game.orders.value = sync.orders;
  game.offers.value = sync.offers;
  game.claimAt.value = Date.now() + (sync.claim_in ?? Infinity);
  game.aborted.value = sync.aborted;
  game.profiles.value = sync.profiles;
  setClocks(sync.clocks);
  fillGaps();
}

function applyUpdate(update: Update) {
  if (update.status !== game.status.value) send({ type: "sync" });
  if (!game.past.value) animate(game.liveScene.value, update.beats);
  game.liveScene.value = fold(game.liveScene.value, ...update.beats);
  record([update]);
  applyTurn(update);
  setClocks(update.clocks);
  game.claimAt.value = Infinity;
  advanced();
}

function applyTurn(frame: Sync | Update) {
  game.seq.value = frame.seq;
  game.status.value = frame.status;
  game.asked.value = frame.clocks?.paused ? null : frame.prompt;
  game.canAbort.value = !!frame.abort;
  game.waiting.value = frame.waiting;
  game.canUndo.value = frame.undo;
  game.result.value = frame.result;
}
