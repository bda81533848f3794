// The roster calls of the HTTP API.
import type { Checked, Roster, Saved } from "../net/messages";

/** `status` is 0 if the server could not be reached. */
export class Failure extends Error {
  constructor(
    readonly status: number,
    text: string,
  ) {
    super(text);
  }

  /** Whether the same call may well work in a moment. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export interface Keys {
  csrf: string;
  ticket: string;
}

async function call<T>(path: string, request: RequestInit): Promise<T> {
  let response: Response;
  let text: string;
  try {
    response = await fetch(path, {
      method: "POST",
      signal: AbortSignal.timeout(15_000),
      ...request,
    });
    text = await response.text();
  } catch {
    throw new Failure(0, "The server cannot be reached.");
  }
  const body = response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : null;
  if (!response.ok) throw new Failure(response.status, body?.text ?? "The server refused that.");
  return body;
}

export function check(roster: Roster) {
  return call<Checked>("/api/rosters/check/", { body: JSON.stringify(roster) });
}

export function checkFile(file: File) {
  const headers = { "Content-Type": "application/toml" };
  // One byte past the limit is enough for the server to refuse it.
  return call<Checked>("/api/rosters/check/", { headers, body: file.slice(0, 256 * 1024 + 1) });
}

export async function create(roster: Roster, { csrf, ticket }: Keys) {
  const headers = { "X-CSRFToken": csrf };
  await call("/forces/guest/", { headers, body: new URLSearchParams({ ticket }) });
  return call<Saved>("/api/rosters/", { headers, body: JSON.stringify(roster), keepalive: true });
}

export function replace(saved: Saved, roster: Roster, { csrf }: Keys) {
  return call<Saved>(`/api/rosters/${saved.id}/?revision=${saved.revision}`, {
    method: "PUT",
    headers: { "X-CSRFToken": csrf },
    body: JSON.stringify(roster),
    keepalive: true,
  });
}
