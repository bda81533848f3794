// The list of forces and the printed sheet, which are plain pages but for these.
import { checkFile, create, Failure } from "./calls";
import { copyFrom } from "./copying";
import "./styles/shared.css";
import "./styles/builder.css";
import "./styles/unit.css";
import "./styles/summary.css";
import "./styles/shelf.css";
import "./styles/sheet.css";

async function importFile(input: HTMLInputElement) {
  const file = input.files?.[0];
  const alarm = document.getElementById("import-alarm");
  if (!file || !alarm) return;
  try {
    const { review } = await checkFile(file);
    const { csrf = "", ticket = "" } = input.dataset;
    const saved = await create(review.roster, { csrf, ticket });
    location.assign(`/forces/${saved.id}/${location.search}`);
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    alarm.textContent = `${file.name} was not imported. ${failure.message}`;
    alarm.hidden = false;
  }
  input.value = "";
}

const input = document.querySelector<HTMLInputElement>("#import");
input?.addEventListener("change", () => importFile(input));
document.getElementById("print")?.addEventListener("click", () => print());
for (const button of document.querySelectorAll<HTMLElement>("[data-text]")) {
  button.addEventListener("click", () => copyFrom(button, button.dataset.text ?? ""));
}
for (const form of document.querySelectorAll<HTMLFormElement>("form[data-ask]")) {
  form.addEventListener("submit", (event) => confirm(form.dataset.ask) || event.preventDefault());
}
