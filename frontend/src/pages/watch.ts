// Keeps the lists of /watch/ up to date. The server sends each card as HTML when it changes.

const RETRY_MS = 2000;

type Cards = [game: string, html: string | null][];

const offline = document.getElementById("offline") as HTMLElement;

function parse(html: string): Element {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  return holder.content.firstElementChild as Element;
}

/** Cards that have not changed stay where they are, so a tap or the focus is not lost. */
function show(list: Element, cards: Cards) {
  const wanted = new Set(cards.map(([game]) => game));
  const shown = new Map<string, Element>();
  for (const card of list.querySelectorAll<HTMLElement>("[data-game]")) {
    if (wanted.has(card.dataset.game ?? "")) shown.set(card.dataset.game ?? "", card);
    else card.remove();
  }
  cards.forEach(([game, html], place) => {
    const card = shown.get(game) ?? parse(html ?? "");
    if (html && shown.has(game)) refill(card, parse(html));
    if (list.children[place] !== card) list.insertBefore(card, list.children[place] ?? null);
  });
  if (!cards.length) list.replaceChildren();
}

function refill(card: Element, fresh: Element) {
  if (card.isEqualNode(fresh)) return;
  card.firstElementChild?.replaceChildren(...(fresh.firstElementChild?.childNodes ?? []));
}

/** `held` names the cards that came with the page, so only the first connection gives it. */
function listen(held = "") {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/watch/?held=${held}`);
  socket.onmessage = ({ data }) => {
    // A hidden tab gets no animation frames, so it sends no ack and is sent nothing more.
    requestAnimationFrame(() => {
      const focused = document.activeElement as HTMLElement | null;
      for (const [name, cards] of Object.entries<Cards>(JSON.parse(data).lists)) {
        show(document.querySelector(`[data-list="${name}"]`) as Element, cards);
      }
      focused?.focus({ preventScroll: true });
      if (socket.readyState !== WebSocket.OPEN) return;
      offline.hidden = true;
      socket.send('{"type":"ack"}');
    });
  };
  socket.onclose = () => {
    offline.hidden = false;
    setTimeout(listen, RETRY_MS * (1 + Math.random()));
  };
}

listen(document.currentScript?.dataset.held);

export {};
