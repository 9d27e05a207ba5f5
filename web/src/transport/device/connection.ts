import { signal } from "@preact/signals";
import { applyMoved } from "../messages";
import type { Answer, Command, Refusal, ServerMessage, State } from "../protocol";
import { randomHex } from "../random";
import { OFFLINE, type Result } from "../result";
import type { Connection, ConnectionOptions, ConnectionStatus } from "../transport";
import { call, listen } from "./engine";

/** A tab says on this channel which table it is taking, so that the tab that had it can say so at once. */
const TAKING = "dorehami.taking";

/** The worker shows this connection's table. */
let shown: DeviceConnection | null = null;

/**
 * Shows one of this device's tables. The tab that last came into view plays it. A hidden tab lets it go,
 * so that no clock or bot plays on while the phone sleeps.
 */
export class DeviceConnection implements Connection {
  readonly status = signal<ConnectionStatus>("connecting");
  readonly failure = signal<Refusal | null>(null);
  private readonly closing = new AbortController();
  private readonly tabs = new BroadcastChannel(TAKING);
  private state: State | null = null;

  constructor(
    private readonly id: string,
    private readonly options: ConnectionOptions,
  ) {
    this.tabs.onmessage = ({ data }) => data === id && this.fail({ code: "open_elsewhere", message: "" });
    const follow = () => (document.hidden ? this.letGo() : this.reconnect());
    document.addEventListener("visibilitychange", follow, { signal: this.closing.signal });
    follow();
  }

  async send(command: Command): Promise<Result<Answer>> {
    if (this.closing.signal.aborted) return OFFLINE;
    const answer = await call<Answer>("order", [this.id, randomHex(12), command]);
    if (!answer.ok && answer.code === "open_elsewhere") this.fail(answer);
    return answer;
  }

  reconnect(): void {
    shown = this;
    this.state = null;
    this.tabs.postMessage(this.id);
    if (this.failure.peek()) {
      this.failure.value = null;
      this.status.value = "connecting";
    }
    listen((message) => shown?.receive(message));
    void call("connect", [this.id]).then((connected) => connected.ok || this.fail(connected));
  }

  close(): void {
    this.closing.abort();
    this.tabs.close();
    this.letGo();
  }

  private letGo(): void {
    if (shown !== this) return;
    shown = null;
    void call("disconnect");
  }

  private fail(refusal: Refusal): void {
    this.letGo();
    this.failure.value = refusal;
    this.status.value = "failed";
  }

  private receive(message: ServerMessage): void {
    if (message.type === "refused") this.fail(message.refusal);
    // Messages for the table that was shown before may still be on their way.
    if (message.type === "state" && message.table.id === this.id && (message.first || this.state)) {
      this.state = message;
    } else if (message.type === "moved" && this.state) {
      this.state = applyMoved(this.state, message);
    } else {
      return;
    }
    this.status.value = "online";
    this.options.onState(this.state);
  }
}
