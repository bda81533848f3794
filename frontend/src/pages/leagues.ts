// What league pages add to their plain forms.

const POLL_MS = 2000;

function all<T extends HTMLElement>(selector: string, within: ParentNode = document) {
  return Array.from(within.querySelectorAll<T>(selector));
}

// Times are given on the league's clocks, and also on the reader's where those differ.
for (const time of all<HTMLTimeElement>("time[data-local]")) {
  const moment = new Date(time.dateTime);
  const ownOffset = -moment.getTimezoneOffset() * 60_000;
  const leagueOffset = Date.parse(`${time.dateTime.slice(0, -6)}Z`) - moment.getTime();
  if (ownOffset === leagueOffset) continue;
  const format = { weekday: "short", hour: "numeric", minute: "2-digit" } as const;
  time.append(` (${moment.toLocaleString([], format)} for you)`);
}

for (const input of all<HTMLInputElement>("[data-guess-zone]")) {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const known = Array.from(input.list?.options ?? [], (option) => option.value);
  if (known.includes(timeZone)) input.value = timeZone;
}

// On a phone the tabs scroll sideways.
for (const tab of all(".tabs [aria-current]")) {
  tab.parentElement?.scrollTo({ left: tab.offsetLeft - innerWidth / 3 });
}

// A desk action returns to the section that it came from.
const section = document.getElementById(location.hash.slice(1));
if (section instanceof HTMLDetailsElement) section.open = true;

for (const pool of all("[data-pool]")) {
  const total = () => {
    const costs = all<HTMLInputElement>(":checked", pool).map((row) => Number(row.dataset.cost));
    for (const output of all("output", pool)) {
      output.textContent = `${costs.reduce((sum, cost) => sum + cost, 0)}`;
    }
  };
  pool.addEventListener("change", total);
  total();
}

for (const waiting of all("[data-ready]")) {
  setInterval(async () => {
    const response = await fetch(waiting.dataset.ready ?? "").catch(() => null);
    if (!response?.ok) return;
    const { game, result, sides } = await response.json();
    if (game && !result) location.assign(`/games/${game}/`);
    else if (result || !sides[Number(waiting.dataset.seat)].ready)
      location.assign(location.pathname);
  }, POLL_MS);
}

// The file goes as the body itself, since the site takes no uploads in forms.
for (const input of all<HTMLInputElement>("[data-imports]")) {
  const form = input.form as HTMLFormElement;
  input.addEventListener("change", async () => {
    const body = input.files?.[0];
    if (!body) return;
    const headers = { "X-CSRFToken": `${new FormData(form).get("csrfmiddlewaretoken")}` };
    const answer = await fetch(input.dataset.imports ?? "", { method: "POST", headers, body })
      .then((response) => response.json())
      .catch(() => ({ text: "The file could not be sent. It must be under 256 KB." }));
    input.value = "";
    if (answer.results) {
      location.hash = "invitations";
      location.reload();
    }
    for (const alert of all("[role=alert]", form)) {
      alert.textContent = answer.text ?? "";
      alert.hidden = !answer.text;
    }
  });
}
