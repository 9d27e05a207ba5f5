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

  createTable(table: Wire.NewTable): Promise<Result<Wire.Created>>;
  /** Gives the id of the table that has this six-digit code. */
  findTable(code: string): Promise<Result<string>>;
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
