// Previews and measurements: one in flight at a time, and the latest request wins.
import type { ClientFrame, Preview, Previewed } from "./messages";
import { send } from "./socket";

const SPACING_MS = 40;
const GIVE_UP_MS = 2000;

const inquiries: Inquiry[] = [];
let lastId = 0;

export class Inquiry {
  private latest: ((id: number) => ClientFrame) | undefined;
  private unsent = false;
  private flying = 0;
  private sentAt = -Infinity;
  private timer: number | undefined;

  /** `current` is false if a newer request is still to be answered. */
  constructor(private readonly onReply: (preview: Preview, current: boolean) => void) {
    inquiries.push(this);
  }

  ask(frame: (id: number) => ClientFrame) {
    this.latest = frame;
    this.unsent = true;
    if (!this.flying) this.flush();
  }

  /** Any reply on its way will be ignored. */
  cancel() {
    clearTimeout(this.timer);
    this.latest = undefined;
    this.unsent = false;
    this.flying = 0;
  }

  receive({ id, preview }: Previewed) {
    if (id !== this.flying) return;
    const current = !this.unsent;
    if (current) this.cancel();
    else this.flush();
    this.onReply(preview, current);
  }

  flush() {
    clearTimeout(this.timer);
    this.flying = 0;
    if (!this.latest) return;
    let wait = this.sentAt + SPACING_MS - performance.now();
    if (wait <= 0) {
      this.flying = ++lastId;
      this.unsent = false;
      this.sentAt = performance.now();
      send(this.latest(this.flying));
      wait = GIVE_UP_MS;
    }
    this.timer = setTimeout(() => this.flush(), wait);
  }
}

export function deliver(frame: Previewed) {
  for (const inquiry of inquiries) inquiry.receive(frame);
}

export function repeatInquiries() {
  for (const inquiry of inquiries) inquiry.flush();
}
