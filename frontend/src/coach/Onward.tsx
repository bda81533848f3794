// Where a finished lesson leads.
import { boot } from "../net/game";
import { opening } from "../panels/dialogs";
import { PostButton } from "../panels/PostButton";
import { notesOpen } from "./Coach";
import { coaching } from "./lesson";

export function Onward() {
  const { system } = boot.sync;
  if (!coaching.value) return null;
  const { parting, bot, others } = coaching.value;
  return (
    <div class="graduation">
      <p>
        <b>What next?</b> {parting}
      </p>
      <div class="actions">
        <PostButton
          primary
          to="/"
          fields={{ system, alone: "true", opponent: bot }}
          label="Play the computer"
        />
        <a class="button" href={`/?system=${system}`}>
          Play a friend
        </a>
        {others.map(({ id, name }) => (
          <PostButton key={id} to={`/learn/${id}/`} label={`Learn ${name}`} />
        ))}
      </div>
      <div class="actions lesser">
        <button type="button" class="button" onClick={opening(notesOpen)}>
          Read all the notes
        </button>
        <PostButton to={`/learn/${system}/`} label="Play this lesson again" />
      </div>
    </div>
  );
}
