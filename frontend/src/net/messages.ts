// Generated from games/*/messages.py by generate_types.py. Do not edit.

export type ServerFrame = Sync | Update | Refused | Previewed | Heartbeat | RematchOffered | OrdersChanged | OffersChanged | Chat | Said;

export type ClientFrame = Answer | Ack | AskSync | AskPreview | AskMeasure | Undo | Resign | Agree | Abort | Claim | AskChat | Say | SetMute | ReportLine;

export type Entity = Board | Status | Area | Marker | Card | Group | Piece;

export type Value = Array<string> | Draft;

export interface Board {
  kind: "board";
  width: number;
  height: number;
  unit: number;
  symbol: string;
  grid: number;
  look: string;
  title: string;
  forces: [string, string];
}

export interface Status {
  kind: "status";
  phase: string;
  score: [number, number];
  near_seat: number;
}

export interface Area {
  kind: "area";
  outline: Array<[number, number]>;
  look: string;
  label: string;
  note: string;
  rule: string;
  seat: number | null;
}

export interface Marker {
  kind: "marker";
  x: number;
  y: number;
  radius: number;
  look: string;
  label: string;
  reach: number;
  rule: string;
  seat: number | null;
}

export interface Line {
  label: string;
  value: string;
  rule: string;
}

export interface Tag {
  label: string;
  rule: string;
}

export interface Card {
  kind: "card";
  title: string;
  cost: number;
  art: string;
  stats: Array<Line>;
  weapons: Array<Line>;
  tags: Array<Tag>;
  note: string;
}

export interface Group {
  kind: "group";
  seat: number;
  name: string;
  count: number;
  cost: number;
  cards: Array<string>;
  spent: boolean;
  active: boolean;
  marks: Array<Tag>;
  token: boolean;
}

export interface Piece {
  kind: "piece";
  seat: number;
  group: string;
  card: string;
  x: number;
  y: number;
  radius: number;
  facing: number;
  health: number;
  full_health: number;
  leader: boolean;
  marks: Array<Tag>;
  ring: string;
  ring_up: number;
  ring_full: number;
  track: Array<[number, number]>;
  notes: Array<Tag>;
}

export interface Moving {
  kind: "move";
  pieces: Array<string>;
  reach?: number;
  rigid?: boolean;
}

export interface Placing {
  kind: "place";
  pieces: Array<string>;
  rigid?: boolean;
}

export interface Aiming {
  kind: "aim";
  origin: string;
}

export interface Slot {
  id: string;
  label: string;
}

export interface Share {
  id: string;
  label: string;
  total: number;
  slots: Array<Slot>;
}

export interface Sharing {
  kind: "allocate";
  shares: Array<Share>;
}

export interface Option {
  id: string;
  label: string;
  odds?: string;
  disabled?: string;
  rule?: string;
  rolls?: boolean;
  entities?: Array<string>;
  input?: Moving | Placing | Aiming | Sharing | null;
  rare?: boolean;
  switches?: boolean;
}

export interface Draft {
  option: string;
  paths?: Record<string, Array<[number, number]>> | null;
  spots?: Record<string, [number, number]> | null;
  facings?: Record<string, number> | null;
  angle?: number | null;
  counts?: Record<string, Record<string, number>> | null;
  to?: [number, number] | null;
  line?: [[number, number], [number, number]] | null;
  nudge?: [string, [number, number]] | null;
  face?: [number, number] | null;
}

export interface Reaction {
  option: string;
  group: string;
  kind: string;
  stake: number;
}

export interface Prompt {
  kind: "aim" | "allocate" | "choose" | "move" | "place";
  title: string;
  hint: string;
  rule: string;
  options: Array<Option>;
  min: number;
  max: number;
  default: Array<string> | Draft;
  reactions?: Array<Reaction>;
  decline?: string;
}

export interface Waiting {
  seat: number;
  text: string;
}

export interface Result {
  winner: number | null;
  text: string;
  score: [number, number];
  rule: string;
}

export interface Fairness {
  commitment: string;
  nonce: string | null;
  secret: string | null;
}

export interface Rematch {
  seat: number;
  commitment: string;
  game: string | null;
}

export interface StandingOrder {
  policy: "above" | "always" | "ask" | "inherit" | "never";
  group: string;
  threshold: number;
  this_turn: boolean;
}

export interface Clock {
  kind: "correspondence" | "live";
  bank: number;
  increment: number;
  reaction: number;
}

export interface Clocks {
  banks: [number, number];
  running: number | null;
  reaction: number | null;
  paused: boolean;
}

export interface OpenOffer {
  kind: "draw" | "pause" | "resume";
  seat: number;
}

export interface Origin {
  label: string;
  path: string;
}

export interface Sync {
  type: "sync";
  id: string;
  system: string;
  seq: number;
  status: "finished" | "open" | "playing";
  seat: number | null;
  players: [string, string | null];
  scene: Record<string, Board | Status | Area | Marker | Card | Group | Piece>;
  prompt: Prompt | null;
  waiting: Waiting | null;
  undo: boolean;
  result: Result | null;
  dice: Fairness;
  rematch: Rematch | null;
  orders: Array<StandingOrder>;
  clock: Clock | null;
  clocks: Clocks | null;
  delay: number;
  offers: Array<OpenOffer>;
  abort: boolean;
  claim_in: number | null;
  aborted: boolean;
  kind: string;
  origin: Origin | null;
  profiles: Array<string>;
}

export interface Roll {
  label: string;
  sides: number;
  values: Array<number>;
  need?: number | null;
  text?: string;
  rule?: string;
  summed?: boolean;
  favours?: number | null;
  at_most?: number | null;
}

export interface Cue {
  kind: "blast" | "jump" | "move" | "scatter" | "shot" | "strike" | "warp";
  paths?: Record<string, Array<[number, number]>>;
  lines?: Array<[[number, number], [number, number]]>;
  shapes?: Array<Array<[number, number]>>;
  look?: string;
}

export interface Beat {
  text?: string;
  rule?: string;
  seat?: number | null;
  audience?: number | null;
  heading?: boolean;
  rolls?: Array<Roll>;
  cue?: Cue | null;
  patch?: Record<string, Record<string, unknown> | null>;
}

export interface Update {
  type: "update";
  seq: number;
  status: "finished" | "open" | "playing";
  beats: Array<Beat>;
  prompt: Prompt | null;
  waiting: Waiting | null;
  undo: boolean;
  result: Result | null;
  clocks?: Clocks | null;
  abort?: boolean;
}

export interface Refused {
  type: "refused";
  seq: number;
  text: string;
  rule: string;
  stale: boolean;
}

export interface Problem {
  rule: string;
  text: string;
}

export interface Ghost {
  id: string;
  card: string;
  x: number;
  y: number;
  radius: number;
  facing: number;
  path: Array<[number, number]>;
  swing: number;
}

export interface Overlay {
  kind: "line" | "ring" | "shape";
  points: Array<[number, number]>;
  radius?: number;
  tone?: "bad" | "good" | "plain" | "warn";
  label?: string;
  look?: string;
}

export interface Odds {
  title: string;
  detail: string;
  noun: string;
  expected: number;
  distribution: Array<number>;
  steps: Array<Line>;
}

export interface Preview {
  value?: Array<string> | Draft | null;
  problems?: Array<Problem>;
  label?: string;
  ghosts?: Array<Ghost>;
  overlays?: Array<Overlay>;
  odds?: Array<Odds>;
}

export interface Previewed {
  type: "previewed";
  id: number;
  preview: Preview;
}

export interface Heartbeat {
  type: "heartbeat";
  seq: number;
  watching: number;
  online: [boolean, boolean];
  clocks?: Clocks | null;
}

export interface RematchOffered {
  type: "rematch";
  rematch: Rematch;
}

export interface OrdersChanged {
  type: "orders";
  orders: Array<StandingOrder>;
}

export interface OffersChanged {
  type: "offers";
  offers: Array<OpenOffer>;
}

export interface ChatLine {
  id: number;
  author: number;
  name: string;
  seat: number | null;
  text: string;
}

export interface Muted {
  author: number;
  name: string;
}

export interface Chat {
  type: "chat";
  lines: Array<ChatLine>;
  me: number | null;
  muted: Array<Muted>;
}

export interface Said {
  type: "said";
  line: ChatLine;
}

export interface Answer {
  type: "answer";
  seq: number;
  value: unknown;
}

export interface Ack {
  type: "ack";
  seq: number;
}

export interface AskSync {
  type: "sync";
}

export interface AskPreview {
  type: "preview";
  id: number;
  seq: number;
  value: unknown;
}

export interface Probe {
  start: string | [number, number];
  end?: string | [number, number] | null;
}

export interface AskMeasure {
  type: "measure";
  id: number;
  probe: Probe;
  seq?: number | null;
}

export interface Undo {
  type: "undo";
  seq: number;
}

export interface Resign {
  type: "resign";
}

export interface Agree {
  type: "offer";
  kind: "draw" | "pause" | "resume";
  agree: boolean;
}

export interface Abort {
  type: "abort";
}

export interface Claim {
  type: "claim";
}

export interface AskChat {
  type: "chat";
}

export interface Say {
  type: "say";
  text: string;
}

export interface SetMute {
  type: "mute";
  author: number;
  muted: boolean;
}

export interface ReportLine {
  type: "report";
  line: number;
  reason: string;
}

export interface LogRow {
  seq: number;
  beats: Array<Beat>;
}

export interface Boot {
  sync: Sync;
  csrf: string;
  mode: "embed" | "file" | "page";
  rows: Array<LogRow>;
  report: string;
  luck: unknown;
  link: string;
}

export interface Choice {
  name: string;
  aliases: Array<string>;
  cost: number;
  source: string;
  rule: string;
  note: string;
  each: boolean;
  adds: number;
  limit: number;
  included: boolean;
  group: string;
}

export interface ChoiceGroup {
  name: string;
  least: number;
  most: number;
  rule: string;
  rare: boolean;
}

export interface Entry {
  name: string;
  aliases: Array<string>;
  slot: string;
  cost: number;
  later_costs: Array<number>;
  source: string;
  rule: string;
  note: string;
  least: number;
  most: number;
  usual: number;
  most_in_all: number;
  squadrons: boolean;
  aloof: boolean;
  choices: Array<Choice>;
  groups: Array<ChoiceGroup>;
  cards: Array<Card>;
}

export interface Scenario {
  id: string;
  name: string;
  aliases: Array<string>;
  percent: number;
  rule: string;
  hosted_as: string;
  settings: Record<string, string>;
}

export interface Catalogue {
  id: string;
  name: string;
  blurb: string;
  unofficial: boolean;
  slots: Array<string>;
  entries: Array<Entry>;
  scenarios: Array<Scenario>;
  leader: string;
  waivable: Array<string>;
}

export interface Row {
  type: string;
  models?: number;
  options?: Array<string>;
  squadron?: string;
  leads?: boolean;
}

export interface Roster {
  format: number;
  name: string;
  list: string;
  points: number;
  mode: "friendly" | "tournament";
  scenario: string;
  waive: Array<string>;
  unit: Array<Row>;
}

export interface Charge {
  label: string;
  count: number;
  each: number;
  source: string;
}

export interface RowReview {
  name: string;
  slot: string;
  models: number;
  cost: number;
  charges: Array<Charge>;
  cards: Array<Card>;
  squadron: string;
  leads: boolean;
  may_lead: boolean;
}

export interface Tally {
  slot: string;
  used: number;
  least: number;
  most: number | null;
}

export interface Breach {
  rule: string;
  text: string;
  rows: Array<number>;
  waivable: boolean;
}

export interface Review {
  roster: Roster;
  title: string;
  leader: string;
  cost: number;
  limit: number;
  rows: Array<RowReview>;
  tallies: Array<Tally>;
  breaches: Array<Breach>;
  waived: Array<Breach>;
  rules: Array<string>;
}

export interface Checked {
  legal: boolean;
  points: number;
  problems: Array<Problem>;
  review: Review;
  text: string;
  file: string;
  link: string;
}

export interface Saved {
  id: string;
  revision: number;
  roster: Roster;
}

export interface Workbench {
  system: string;
  limits: Array<number>;
  most_points: number;
  catalogue: Catalogue;
  checked: Checked;
  saved: Saved | null;
  csrf: string;
  ticket: string;
  lobby: string;
}

export interface Cued {
  id: string;
  option: string;
  entities: Array<string>;
}

export interface Note {
  id: string;
  title: string;
  text: string;
  rule: string;
  reminder: string;
  control: "" | "odds" | "score" | "suggest";
}

export interface Offer {
  id: string;
  name: string;
  note: string;
}

export interface Coaching {
  seq: number;
  cues: Array<Cued>;
  notes: Array<Note>;
  parting: string;
  bot: string;
  others: Array<Offer>;
}
