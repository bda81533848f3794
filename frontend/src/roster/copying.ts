import "./styles/copied.css";

/** Copies text, and has the button say so for a moment. */
export function copyFrom(button: HTMLElement, text: string) {
  // navigator.clipboard is missing over plain HTTP, which is how friends on one network connect.
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (!copied) {
    prompt("Copy this:", text);
    return;
  }
  button.classList.add("copied");
  setTimeout(() => button.classList.remove("copied"), 1500);
}
