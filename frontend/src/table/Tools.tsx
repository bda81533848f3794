import { toggleCoach } from "../coach/Coach";
import { hidden } from "../coach/lesson";
import { fromFile, seat, status } from "../net/game";
import { Icon, type IconName } from "../panels/Icon";
import { OrdersButton } from "../panels/Orders";
import { canFace, canLineUp } from "../prompts/shaping";
import { stepBy } from "../replay/playback";
import { fit } from "./framing";
import { verdict } from "./measuring";
import { focusTable, type Tool, toggleTool, tool } from "./mode";

const ADVICE: Record<Tool, string> = {
  ruler: "Drag, or tap both ends.",
  sight: "Tap a unit for all that it sees, or drag to another.",
  line: "Draw the line that the models should stand along.",
  face: "Tap where the models should face.",
};

export function Tools() {
  const toggle = (name: Tool, label: string) => (
    <ToolButton
      icon={name}
      label={label}
      pressed={tool.value === name}
      act={() => toggleTool(name)}
    />
  );
  return (
    <>
      <div class="tools" role="toolbar" aria-label="Table tools">
        <ToolButton icon="fit" label="Fit" act={fit} />
        {toggle("ruler", "Ruler")}
        {!fromFile && toggle("sight", "Sight")}
        {seat.value !== null && status.value === "playing" && (
          <ToolButton icon="rewind" label="Rewind" act={() => stepBy(-1)} />
        )}
        <OrdersButton />
        {hidden.value && status.value === "playing" && (
          <ToolButton icon="coach" label="Coach" act={toggleCoach} />
        )}
        {canLineUp.value && toggle("line", "Line")}
        {canFace.value && toggle("face", "Face")}
      </div>
      <output class="advice">{tool.value && (verdict.value || ADVICE[tool.value])}</output>
    </>
  );
}

function ToolButton(props: { icon: IconName; label: string; pressed?: boolean; act(): void }) {
  const click = () => {
    props.act();
    focusTable();
  };
  return (
    <button type="button" class="button" aria-pressed={props.pressed} onClick={click}>
      <Icon name={props.icon} />
      {props.label}
    </button>
  );
}
