import { signal } from "@preact/signals";
import ReconnectingSocket from "partysocket/ws";
import type {
  Answer,
  ClientMessage,
  Command,
  Moved,
  Refusal,
  ServerMessage,
  State,
} from "../transport/protocol";
import { tablePath } from "./api";
import { randomHex } from "./random";
import { OFFLINE, type Result } from "./result";
import { savedTable } from "./saved";

/** `offline` mends itself. `failed` is final, and `failure` says why. */
export type Connection = "connecting" | "online" | "offline" | "failed";

const PING_MS = 5_000;
const SILENCE_MS = 14_000;
const FINAL = ["no_table", "damaged", "bad_origin"];

interface Unanswered {
  command: Command;
  settle: (result: Result<Answer>) => void;
}

/** The whole state that a `moved` stands for. */
function after({ table, seats, views }: State, moved: Moved): State {
  return {
    type: "state",
    first: false,
    table: { ...table, ...moved.table },
    seats,
    seq: moved.seq,
    views: views.map((view, index) => ({ ...view, ...moved.view, ...moved.own?.[index] })),
    log: moved.log,
    chat: [],
  };
}

/** One table's live channel. It reconnects, and sends each command until it is answered. */
export class Channel {
  readonly connection = signal<Connection>("connecting");
  readonly failure = signal<Refusal | null>(null);
  private readonly unanswered = new Map<string, Unanswered>();
  private readonly socket: ReconnectingSocket;
  private readonly heartbeat = setInterval(() => this.beat(), PING_MS);
  private readonly closing = new AbortController();
  /** When the oldest ping that nothing has followed was sent. */
  private asked: number | null = null;
  private state: State | null = null;

  constructor(
    id: string,
    private readonly onState: (state: State) => void,
    watching = false,
  ) {
    const url = `${location.origin.replace(/^http/, "ws")}/api${tablePath(id)}/live`;
    this.socket = new ReconnectingSocket(url, [], {
      minReconnectionDelay: 400 + Math.random() * 400,
      maxReconnectionDelay: 5_000,
      connectionTimeout: 10_000,
      maxEnqueuedMessages: 0,
    });
    this.socket.onopen = () => {
      this.asked = Date.now();
      this.post({ type: "hello", tokens: watching ? [] : savedTable(id).tokens.slice(-16) });
    };
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = () => this.dropped();
    const until = { signal: this.closing.signal };
    addEventListener("online", () => this.socket.reconnect(), until);
    addEventListener("offline", () => this.socket.reconnect(), until);
    document.addEventListener("visibilitychange", () => this.beat(), until);
  }

  /** The key makes a resend safe: the server plays it once, and answers the same again. */
  order(command: Command): Promise<Result<Answer>> {
    if (this.closing.signal.aborted) return Promise.resolve(OFFLINE);
    const key = randomHex(12);
    return new Promise((settle) => {
      this.unanswered.set(key, { command, settle });
      if (this.connection.peek() === "online") this.post({ type: "order", key, command });
    });
  }

  close(): void {
    this.closing.abort();
    clearInterval(this.heartbeat);
    this.socket.close();
    for (const key of this.unanswered.keys()) this.settle(key, OFFLINE);
  }

  private post(message: ClientMessage): void {
    this.socket.send(JSON.stringify(message));
  }

  private dropped(): void {
    this.asked = null;
    if (!this.closing.signal.aborted) this.connection.value = "offline";
  }

  /** Browsers hide the protocol's pings, and a dead connection can look open for minutes. */
  private beat(): void {
    if (this.socket.readyState !== ReconnectingSocket.OPEN) return;
    this.asked ??= Date.now();
    if (Date.now() - this.asked < SILENCE_MS) {
      this.post({ type: "ping" });
    } else {
      this.dropped();
      this.socket.reconnect();
    }
  }

  private receive(message: ServerMessage): void {
    this.asked = null;
    if (message.type === "state") {
      if (message.first) {
        for (const [key, { command }] of this.unanswered) this.post({ type: "order", key, command });
        this.connection.value = "online";
      }
      this.take(message);
    } else if (message.type === "moved") {
      if (this.state) this.take(after(this.state, message));
      if (message.done) this.receive(message.done);
    } else if (message.type === "done") {
      this.settle(message.key, { ok: true, value: message.answer });
    } else if (message.type === "refused") {
      this.refused(message.key, message.refusal);
    }
  }

  private take(state: State): void {
    this.state = state;
    this.onState(state);
  }

  private refused(key: string | null, refusal: Refusal): void {
    if (key !== null) {
      this.settle(key, { ok: false, ...refusal });
    } else if (FINAL.includes(refusal.code)) {
      this.close();
      this.failure.value = refusal;
      this.connection.value = "failed";
    }
  }

  private settle(key: string, result: Result<Answer>): void {
    this.unanswered.get(key)?.settle(result);
    this.unanswered.delete(key);
  }
}
