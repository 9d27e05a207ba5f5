import { batch, computed, signal } from "@preact/signals";
import type {
  ChatLine,
  Connection,
  Edition,
  LogEntry,
  State,
  TableInfo,
  Transport,
  View,
} from "../transport";
import { addEvidence } from "./fair-dice";
import { summaryOf } from "./my-games";
import { changeSaved, inheritTokens, savedTable } from "./saved-tables";
import { seatToShow } from "./seat-to-show";

const LOG_KEPT = 300;
const CHAT_KEPT = 100;

type Listener<T> = (items: T[]) => void;

function listen<T>(listeners: Set<Listener<T>>, listener: Listener<T>): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A banker's host is sent only the part of the others' views that differs from their own. */
function viewsIn({ views, others = [] }: State): View[] {
  return [...views, ...others.map((own) => ({ ...(views[0] as View), ...own }))];
}

/** Holds one table's latest state as signals. `Session` adds the commands. */
export class LiveTable {
  /** `table` and `edition` are null until the first state arrives. */
  readonly table = signal<TableInfo | null>(null);
  readonly edition = signal<Edition | null>(null);
  /** These seats are on this device. A spectator has none, and a shared phone has several. */
  readonly seats = signal<number[]>([]);
  /** The screen is for this seat. It follows the decision, and can also be set by hand. */
  readonly seat = signal<number | null>(null);
  /** There is a view for each seat that the device may play, or one for a spectator. A lobby has none. */
  readonly views = signal<View[]>([]);
  readonly view = computed(() => this.viewOf(this.seat.value));
  readonly seq = signal(0);
  /** These are the most recent entries, oldest first. */
  readonly log = signal<LogEntry[]>([]);
  readonly chat = signal<ChatLine[]>([]);
  readonly isHost = computed(() => this.seats.value.includes(this.table.value?.host ?? -1));
  /** This is the seat on the screen if it is someone else's, for whom a banker's host is playing. */
  readonly playingFor = computed(() =>
    this.seats.value.includes(this.seat.value ?? -1) ? null : this.seat.value,
  );

  protected readonly connection: Connection;
  private readonly logListeners = new Set<Listener<LogEntry>>();
  private readonly chatListeners = new Set<Listener<ChatLine>>();
  private receivedAt = 0;

  /** With `watching`, as on a TV, the device's seats are neither used nor saved. */
  constructor(
    protected readonly transport: Transport,
    readonly id: string,
    private readonly watching = false,
  ) {
    this.connection = transport.connect(id, {
      tokens: () => (watching ? [] : savedTable(id).tokens),
      onState: (state) => {
        // The state is not shown, or a player would be asked for a name before their seat appeared.
        if (this.findsEarlierSeat(state)) this.connection.reconnect();
        else this.receive(state);
      },
    });
  }

  get status() {
    return this.connection.status;
  }

  get failure() {
    return this.connection.failure;
  }

  viewOf(seat: number | null): View | null {
    return this.views.value.find((view) => view.seat === seat) ?? null;
  }

  isStillIn(seat: number): boolean {
    return this.view.value?.players[seat]?.out === false;
  }

  /** Calls back with entries as they happen, after `view` has changed, and never with history. */
  onEntries(listener: Listener<LogEntry>): () => void {
    return listen(this.logListeners, listener);
  }

  onChat(listener: Listener<ChatLine>): () => void {
    return listen(this.chatListeners, listener);
  }

  /** Gives the seconds left on a clock right now, or null if the table has no such clock. */
  secondsLeft(clock: "game_left" | "decision_left"): number | null {
    const clocks = this.table.value?.clocks;
    const left = clocks?.[clock] ?? null;
    if (left === null || !clocks?.running) return left;
    return Math.max(0, left - (performance.now() - this.receivedAt) / 1000);
  }

  close(): void {
    this.connection.close();
  }

  protected receive(state: State): void {
    this.receivedAt = performance.now();
    batch(() => {
      const [view] = this.views.peek();
      const shown = {
        seat: this.seat.peek(),
        seats: this.seats.peek(),
        view,
        log: this.log.peek(),
        undone: this.table.peek()?.to_redo?.seq,
      };
      this.seat.value = seatToShow(shown, state);
      this.table.value = state.table;
      if (state.edition) this.edition.value = state.edition;
      if (String(state.seats) !== String(this.seats.peek())) this.seats.value = state.seats;
      this.views.value = viewsIn(state);
      this.seq.value = state.seq;
      if (state.first || state.log.length) {
        this.log.value = [...(state.first ? [] : this.log.peek()), ...state.log].slice(-LOG_KEPT);
      }
      if (state.first || state.chat.length) {
        const earlier = state.first ? [] : this.chat.peek();
        this.chat.value = [...earlier, ...state.chat].slice(-CHAT_KEPT);
      }
    });
    if (!this.watching) this.save(state);
    if (state.first) return;
    if (state.log.length) for (const listener of this.logListeners) listener(state.log);
    if (state.chat.length) for (const listener of this.chatListeners) listener(state.chat);
  }

  /** Says whether this is a rematch, and the device has just found tokens that may hold a seat at it. */
  private findsEarlierSeat({ first, seats, table }: State): boolean {
    return first && !this.watching && seats.length === 0 && inheritTokens(this.id, table.rematch_of);
  }

  private save(state: State): void {
    changeSaved(this.id, (saved) => {
      addEvidence(saved.witness, state);
      saved.summary = summaryOf(state.table, state.seats, state.views[0], this.edition.peek()?.name ?? "");
    });
  }
}
