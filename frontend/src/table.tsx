// The page on which a game is played and watched.
import { render } from "preact";
import { startSession } from "./net/session";
import { Dialogs } from "./panels/dialogs";
import { End, followRematch } from "./panels/End";
import { Header } from "./panels/Header";
import { Announcer, followTitle, Notices } from "./panels/Notices";
import { OrdersDialog } from "./panels/Orders";
import { Side } from "./panels/Side";
import { Bar } from "./prompts/Bar";
import { followPrompts } from "./prompts/draft";
import { Forecast } from "./prompts/Forecast";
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
import "./styles/small.css";

startSession();
followPrompts();
resetOnPrompts();
followProbes();
followAction();
followRematch();
followTitle();
listenToKeys();

render(
  <>
    <Header />
    <main class="stage">
      <Table />
      <Tools />
      <Forecast />
      <End />
      <Notices />
    </main>
    <Bar />
    <Side />
    <Dialogs />
    <OrdersDialog />
    <Announcer />
  </>,
  document.getElementById("table") as HTMLElement,
);
