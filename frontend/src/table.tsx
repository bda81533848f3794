// The page on which a game is played and watched.
import { effect } from "@preact/signals";
import { render } from "preact";
import { AllNotes, Coach } from "./coach/Coach";
import { followLesson } from "./coach/lesson";
import { boot, embedded } from "./net/game";
import { startSession } from "./net/session";
import { followTurns } from "./panels/alerts";
import { warnOfLowTime } from "./panels/Clock";
import { Dialogs } from "./panels/dialogs";
import { End, followRematch } from "./panels/End";
import { Header } from "./panels/Header";
import { Menu } from "./panels/Menu";
import { Announcer, Notices } from "./panels/Notices";
import { followOffers } from "./panels/Offers";
import { OrdersDialog } from "./panels/Orders";
import { Share } from "./panels/Share";
import { Side } from "./panels/Side";
import { Bar } from "./prompts/Bar";
import { followPrompts } from "./prompts/draft";
import { Forecast } from "./prompts/Forecast";
import { goToLinkedMoment, opensInThePast } from "./replay/playback";
import { Story } from "./replay/Story";
import { whole } from "./replay/timeline";
import { followAction } from "./table/framing";
import { resetOnPrompts } from "./table/intents";
import { listenToKeys } from "./table/keyboard";
import { followProbes } from "./table/measuring";
import { Table } from "./table/Table";
import { Tools } from "./table/Tools";
import "./styles/layout.css";
import "./styles/terrain.css";
import "./styles/pieces.css";
import "./styles/plans.css";
import "./styles/space.css";
import "./styles/bar.css";
import "./styles/floating.css";
import "./styles/panels.css";
import "./styles/card.css";
import "./styles/orders.css";
import "./styles/replay.css";
import "./styles/company.css";
import "./styles/small.css";
import "./styles/coach.css";

const root = document.getElementById("table") as HTMLElement;

function start() {
  goToLinkedMoment();
  followPrompts();
  resetOnPrompts();
  followProbes();
  followAction();
  followRematch();
  followOffers();
  followTurns();
  warnOfLowTime();
  followLesson(root);
  listenToKeys();
  root.classList.toggle("embedded", embedded);
  render(
    <>
      <Header />
      <Coach />
      <main class="stage">
        <Table />
        <Tools />
        <Forecast />
        <End />
        <Notices />
      </main>
      <Bar />
      {!embedded && <Side />}
      <Dialogs />
      <OrdersDialog />
      <AllNotes />
      <Story />
      <Menu />
      <Share />
      <Announcer />
    </>,
    root,
  );
}

startSession();
if (opensInThePast) {
  // Not even a glimpse of the latest table, which would give the game away.
  render(<p class="loading">Fetching the game…</p>, root);
  effect(function (this: { dispose(): void }) {
    if (whole.value < boot.sync.seq) return;
    this.dispose();
    queueMicrotask(start);
  });
} else {
  start();
}
