// The little that ordinary pages need. Each works, less smoothly, without it.

const RETRY_MS = 1500;

function each<T extends HTMLElement>(selector: string, enhance: (element: T) => void) {
  document.querySelectorAll<T>(selector).forEach(enhance);
}

// The joiner's share of the dice seed, picked after the server has committed to its own.
each<HTMLInputElement>("[data-nonce]", (input) => {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  input.value = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
});

each("[data-copies]", (button) => {
  const input = document.getElementById(button.dataset.copies ?? "") as HTMLInputElement;
  input.addEventListener("focus", () => input.select());
  button.addEventListener("click", async () => {
    input.select();
    // Plain HTTP, as on a home network, has no clipboard API.
    if (isSecureContext) await navigator.clipboard.writeText(input.value);
    else document.execCommand("copy");
    button.textContent = "Copied";
  });
});

// A lobby reloads into its table. The first frame is a sync, so no start is ever missed.
each("[data-awaits]", function listen(lobby) {
  const address = `${location.origin.replace("http", "ws")}/ws/games/${lobby.dataset.awaits}/`;
  const socket = new WebSocket(address);
  socket.onmessage = ({ data }) => {
    const { status } = JSON.parse(data);
    if (status && status !== "open") location.reload();
  };
  socket.onclose = ({ code }) => {
    const cancelled = code === 4404;
    if (!cancelled) setTimeout(() => listen(lobby), RETRY_MS);
    else if (!sending) location.reload();
  };
});

// When the terms change, the server redraws the parts of the page that follow from them.
each("[data-leads]", (terms) => {
  const form = terms.closest("form") as HTMLFormElement;
  let latest = 0;

  async function redraw(without = "") {
    const query = new URLSearchParams();
    for (const [name, value] of new FormData(form)) {
      if (!["csrfmiddlewaretoken", "ticket", "name", without].includes(name)) {
        query.set(name, `${value}`);
      }
    }
    const asked = ++latest;
    const html = await (await fetch(`${form.action}?${query}`)).text();
    if (asked !== latest) return;
    const fresh = new DOMParser().parseFromString(html, "text/html");
    const focused = document.activeElement?.id ?? "";
    each("[data-follows]", (part) => part.replaceWith(fresh.getElementById(part.id) ?? part));
    document.getElementById(focused)?.focus({ preventScroll: true });
  }

  terms.addEventListener("change", () => redraw());
  terms.addEventListener("click", ({ target }) => {
    if ((target as Element).closest("[data-shuffle]")) redraw("seed");
  });
});

// A double tap sends a form once.
let sending = false;
addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  if (sending) event.preventDefault();
  sending = true;
  setTimeout(() => {
    sending = false;
  }, RETRY_MS);
});
