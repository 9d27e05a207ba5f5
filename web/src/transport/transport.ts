import type { ReadonlySignal } from "@preact/signals";
import type * as Wire from "./protocol";
import type { Result } from "./result";

/** An `offline` connection reconnects by itself. A `failed` one stays so, unless it is a device's and reconnects. */
export type ConnectionStatus = "connecting" | "online" | "offline" | "failed";

/** A connection carries commands to one table for as long as a screen shows it. */
export interface Connection {
  readonly status: ReadonlySignal<ConnectionStatus>;
  /** This says why, once the status is `failed`. */
  readonly failure: ReadonlySignal<Wire.Refusal | null>;
  /** Plays the command once. It waits while offline, and settles after the state that shows its effect. */
  send(command: Wire.Command): Promise<Result<Wire.Answer>>;
  /** Joins the table again, with the tokens that the device has now. */
  reconnect(): void;
  close(): void;
}

export interface ConnectionOptions {
  /** Gives this device's seat tokens. It is called at each reconnection, since seats come and go. */
  tokens(): string[];
  onState(state: Wire.State): void;
}

export type EditionFormat = "xlsx" | "csv" | "toml";

/** Screens reach tables only through this interface, so they do not know where a table runs. */
export interface Transport {
  catalog(): Promise<Result<Wire.Catalog>>;
  /** Checks an edition's file for a table. A `bad_edition` refusal lists the faults in its details. */
  uploadEdition(id: string, file: File): Promise<Result<Wire.Uploaded>>;
  /** Does the same for one of the player's own boards. `id` is "" for a table that is yet to be made. */
  uploadBoard(id: string, board: Wire.Edition): Promise<Result<Wire.Uploaded>>;

  createTable(table: Wire.NewTable): Promise<Result<Wire.Created>>;
  /** Gives the `id` of the table that has this six-digit code, or that of the `tournament`. */
  findTable(code: string): Promise<Result<{ id?: string; tournament?: string }>>;
  /** Reads a table once, as the first seat that these tokens hold, or else as a spectator. */
  readTable(id: string, tokens?: string[]): Promise<Result<Wire.Standing>>;
  /** Sends one command to a table that this page has no connection to. */
  sendOnce(id: string, tokens: string[], command: Wire.Command): Promise<Result<Wire.Answer>>;
  connect(id: string, options: ConnectionOptions): Connection;

  /** Gives every entry from the start of the game. */
  log(id: string): Promise<Result<Wire.LogEntry[]>>;
  /** Gives a finished game's record. It is refused while the host may still extend the game. */
  record(id: string): Promise<Result<unknown>>;
  /** Starts a finished game's review if need be, and gives it or its progress. */
  review(id: string): Promise<Result<Wire.Reviewing>>;
  /** Gives a finished game as it stood after this many moves. */
  moment(id: string, move: number): Promise<Result<Wire.Moment>>;
  odds(id: string): Promise<Result<Wire.Odds>>;

  /** Gives the URL of a QR code of `table.links[link]`, or null if no other device can join the table. */
  qrCodeUrl(id: string, link: number): string | null;
  /** Gives a URL to download from. It is asked for on a tap, since the file may have to be made first. */
  recordUrl(id: string): Promise<Result<string>>;
  editionUrl(id: string, edition: string, format: EditionFormat): Promise<Result<string>>;
}

/** The tables that are stored on this device, and the ways by which games come to it and leave it. */
export interface DeviceGames {
  /** Starts the engine ahead of its first use. */
  prepare(): void;
  ids(): Promise<Result<string[]>>;
  /** Gives a table's whole log, for `restore`. */
  changesOf(id: string): Promise<Result<string[]>>;
  /** Gives the id that now holds this game, or null if the device had all of it already. */
  restore(id: string, changes: string[]): Promise<Result<string | null>>;
  delete(id: string): Promise<Result<void>>;
  readRecord(file: Blob): Promise<Result<{ players: string[]; may_seat_bots: boolean }>>;
  /** Makes a table of a record, and gives its id. `levels` are by seat, with null for a person. */
  openRecord(file: Blob, levels: (string | null)[]): Promise<Result<string>>;
  packForServer(id: string): Promise<Result<Wire.MovedGame>>;
}

/** What some games between bots showed. docs/editor.md explains the grades of `fairness`. */
export interface Verdict {
  games: number;
  /** These are the lengths of a short, a middling and a long game. */
  minutes: [number, number, number];
  problems: string[];
  fairness: "fair" | "likely" | "unsure" | "unfair";
  /** Each place in the start order has a share of the wins, with its 95% interval. */
  shares: { value: number; low: number; high: number }[];
}

export interface Remedy {
  amounts: Record<string, number | number[]>;
  rent_times: number;
  price_rise: number;
  verdict: Verdict;
  edition: Wire.Edition;
}

/** `progress` is of the first run of games until there is a `verdict`, and then of the remedy being tried. */
export interface Trial {
  progress: number;
  /** The first run looked unfair, and is being made longer. */
  confirming?: boolean;
  verdict: Verdict | null;
  tried: number;
  remedy: Remedy | null;
  done: boolean;
}

/** `edition` is null if there are faults. Its cards' texts have placeholders, as an editor keeps them. */
export interface Findings {
  edition: Wire.Edition | null;
  faults: Wire.Fault[];
  warnings: Wire.Fault[];
}

/** The editor's work. It is done on the device, on every kind of site. */
export interface BoardTools {
  /** Gives `dorehami.editions.for_editor.editor_data()`, without the engine. */
  data(): Promise<Result<unknown>>;
  check(board: Wire.Edition): Promise<Result<Findings>>;
  /** Plays on for a moment, and says how the trial stands. It is asked again until it is done. */
  test(board: Wire.Edition, players: number, games: number): Promise<Result<Trial>>;
  read(file: File): Promise<Result<Findings>>;
  fileUrl(board: Wire.Edition, format: EditionFormat): Promise<Result<string>>;
  /** Gives the printed set as a page of HTML. */
  printed(board: Wire.Edition, language: string): Promise<Result<string>>;
}
