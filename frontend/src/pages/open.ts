// Sends the chosen export to the server, and goes to its battle report.

const input = document.getElementById("file") as HTMLInputElement;
const fault = document.getElementById("fault") as HTMLElement;
const progress = document.getElementById("progress") as HTMLElement;
const invitation = progress.textContent;

/** Why the file was refused, or nothing once it is open. */
async function send(file: File): Promise<string> {
  if (file.size > Number(input.dataset.most)) return input.dataset.tooLarge ?? "";
  try {
    const response = await fetch(input.dataset.to ?? "", { method: "POST", body: file });
    const answer = await response.json();
    if (!response.ok) return answer.text;
    location.assign(new URL(answer.report_url).pathname);
    return "";
  } catch {
    return "The file could not be sent. Check your connection, and try again.";
  }
}

input.addEventListener("change", async () => {
  const file = input.files?.[0];
  if (!file) return;
  fault.hidden = true;
  progress.textContent = `Opening ${file.name}…`;
  fault.textContent = await send(file);
  fault.hidden = !fault.textContent;
  progress.textContent = invitation;
  input.value = "";
});

export {};
