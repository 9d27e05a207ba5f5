/** The session's tests run over this transport. Its tables know seats and salts, and no game. */

import { signal } from "@preact/signals";
import type * as Wire from "../transport";
import { OFFLINE, type Result, randomHex, type Transport } from "../transport";

const ok = <T>(value: T): Result<T> => ({ ok: true, value });
const refused = (code: string): Result<never> => ({ ok: false, code, message: code });

export class MemoryTable {
  readonly id = randomHex(5);
  readonly info = {
    id: this.id,
    phase: "lobby",
    commitment: "sealed",
    settings: { edition: "classic" },
    seats: [],
    rematch: null,
    rematch_of: [],
  } as unknown as Wire.TableInfo;
  readonly tokens: (string | null)[] = [];
  readonly received: Wire.Command[] = [];
  /** Each connection has the tokens that it has shown, as on a server. */
  readonly connections = new Map<Wire.ConnectionOptions, string[]>();
  /** While this is null, the log cannot be fetched. */
  log: Wire.LogEntry[] | null = null;
  view: Partial<Wire.View> = { waiting: [], winners: [] };
  /** A test sets this to have the next command refused. */
  refusal: string | null = null;

  seat(name: string, token: string | null, bot: string | null = null): void {
    const mark = this.tokens.push(token) - 1;
    this.info.seats.push({ id: mark, name, mark, bot, salted: false } as Wire.SeatInfo);
  }

  seatsOf(tokens: string[]): number[] {
    return this.tokens.flatMap((token, seat) => (token && tokens.includes(token) ? [seat] : []));
  }

  obey(command: Wire.Command): Result<Wire.Answer> {
    this.received.push(command);
    const { refusal } = this;
    this.refusal = null;
    if (refusal) return refused(refusal);
    if (command.type === "join") this.seat(command.name, command.token);
    if (command.type === "salt") Object.assign(this.info.seats[command.who ?? -1] ?? {}, { salted: true });
    if (command.type === "start") this.info.phase = "playing";
    this.tell();
    return ok(command.type === "rematch" ? { table: this.info.rematch ?? "" } : {});
  }

  /** Sends every connection the present state, with these fields replaced. */
  tell(changes: Partial<Wire.State> = {}, connections = [...this.connections.keys()]) {
    for (const connection of connections) {
      const seats = this.seatsOf(this.connections.get(connection) ?? []);
      const views = (seats.length ? seats : [null]).map((seat) => ({ ...this.view, seat }) as Wire.View);
      const table = structuredClone(this.info);
      connection.onState({
        type: "state",
        first: false,
        table,
        seats,
        seq: 0,
        views,
        log: [],
        chat: [],
        ...changes,
      });
    }
  }
}

export class MemoryTransport implements Transport {
  readonly tables = new Map<string, MemoryTable>();
  /** `review` gives these answers in turn. */
  reviews: Result<Wire.Reviewing>[] = [];

  add(): MemoryTable {
    const table = new MemoryTable();
    this.tables.set(table.id, table);
    return table;
  }

  async createTable({ seats }: Wire.NewTable) {
    const table = this.add();
    for (const { name, bot } of seats) table.seat(name ?? "", bot ? null : randomHex(8), bot);
    return ok({ id: table.id, tokens: table.tokens, table: structuredClone(table.info) });
  }

  async readTable(id: string, tokens: string[] = []) {
    const table = this.tables.get(id);
    return table
      ? ok({ ...table.view, table: table.info, seat: table.seatsOf(tokens)[0] } as Wire.Standing)
      : refused("no_table");
  }

  async sendOnce(id: string, _tokens: string[], command: Wire.Command) {
    return this.tables.get(id)?.obey(command) ?? refused("no_table");
  }

  connect(id: string, options: Wire.ConnectionOptions): Wire.Connection {
    const table = this.tables.get(id) as MemoryTable;
    const greet = () =>
      queueMicrotask(() => {
        table.connections.set(options, [...options.tokens()]);
        table.tell({ first: true }, [options]);
      });
    greet();
    return {
      status: signal("online"),
      failure: signal(null),
      send: async (command) => {
        if ("token" in command) table.connections.get(options)?.push(command.token);
        return table.obey(command);
      },
      reconnect: greet,
      close: () => table.connections.delete(options),
    };
  }

  async log(id: string) {
    const log = this.tables.get(id)?.log;
    return log ? ok(log) : OFFLINE;
  }

  review = async () => this.reviews.shift() ?? OFFLINE;
  qrCodeUrl = () => null;

  private readonly missing = async () => refused("not_found");
  catalog = this.missing;
  uploadEdition = this.missing;
  uploadBoard = this.missing;
  findTable = this.missing;
  record = this.missing;
  moment = this.missing;
  odds = this.missing;
  recordUrl = this.missing;
  editionUrl = this.missing;
}
