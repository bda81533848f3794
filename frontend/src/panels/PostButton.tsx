import { boot } from "../net/game";

/** A button that starts something, and leaves the page for it. */
export function PostButton(props: {
  to: string;
  label: string;
  fields?: Record<string, string>;
  primary?: boolean;
}) {
  const fields = { csrfmiddlewaretoken: boot.csrf, ...props.fields };
  return (
    <form method="post" action={props.to}>
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <button type="submit" class={props.primary ? "button primary" : "button"}>
        {props.label}
      </button>
    </form>
  );
}
