import { batch, computed, signal } from "@preact/signals";
import {
  type ChatLine,
  type Connection,
  type Edition,
  isOnDevice,
  type LogEntry,
  mapResult,
  type Result,
  type State,
  type TableInfo,
  type Transport,
  type View,
} from "../transport";
import { addEvidence } from "./fair-dice";
import { isHeard } from "./muted";
import { summaryOf } from "./my-games";
import { changeSaved, inheritTokens, savedTable } from "./saved-tables";
import { seatToShow } from "./seat-to-show";

/** A page that has just opened is sent this many of each, so one that stayed open shows no more. */
const RECENT_ENTRIES = 120;
const CHAT_KEPT = 100;

/** `missed` says that the items came while the connection was down. */
type Listener<T> = (items: T[], missed: boolean) => void;

function listen<T>(listeners: Set<Listener<T>>, listener: Listener<T>): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A banker's host is sent only the part of the others' views that differs from their own. */
function viewsIn({ views, others = [], table }: State): View[] {
  const all = [...views, ...others.map((own) => ({ ...(views[0] as View), ...own }))];
  return table.round ? all.map((view) => withNamesOf(table, view)) : all;
}

/** A game keeps the names that it began with, but a late arrival at a tournament takes a seat over. */
const withNamesOf = ({ seats }: TableInfo, view: View) =>
  ({
    ...view,
    players: view.players.map((player, seat) => ({ ...player, name: seats[seat]?.name })),
  }) as View;

/** Puts what is known of the log before a later part of it, unless entries are missing in between. */
function joined(earlier: LogEntry[], later: LogEntry[]): LogEntry[] {
  const from = later[0]?.seq ?? 0;
  const before = earlier.filter(({ seq }) => seq < from);
  return before.at(-1)?.seq === from - 1 ? [...before, ...later] : later;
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
  /** These entries lead up to the present with no gap, oldest first. `loadWholeLog` adds the rest. */
  readonly knownLog = signal<LogEntry[]>([]);
  /** These are the most recent entries. */
  readonly log = computed(() => this.knownLog.value.slice(-RECENT_ENTRIES));
  readonly wholeChat = signal<ChatLine[]>([]);
  /** These are the lines of those who are not muted. */
  readonly chat = computed(() => this.wholeChat.value.filter(isHeard));
  /** Counts what others have written since this device last had the chat open. */
  readonly unreadChat = computed(() => {
    const own = this.seats.value.map((seat) => this.table.value?.seats[seat]?.mark);
    const isUnread = ({ id, mark, text }: ChatLine) =>
      text && id > this.lastChatRead.value && !own.includes(mark ?? -1);
    return this.chat.value.filter(isUnread).length;
  });
  readonly isHost = computed(() => this.seats.value.includes(this.table.value?.host ?? -1));
  /** This is the seat on the screen if it is someone else's, for whom a banker's host is playing. */
  readonly playingFor = computed(() =>
    this.seats.value.includes(this.seat.value ?? -1) ? null : this.seat.value,
  );

  protected readonly connection: Connection;
  private readonly logListeners = new Set<Listener<LogEntry>>();
  private readonly chatListeners = new Set<Listener<ChatLine>>();
  private readonly lastChatRead = signal(0);
  /** The table has been shown these tokens. */
  protected shownTokens: string[] = [];
  private receivedAt = 0;

  /** With `watching`, as on a TV, the device's seats are neither used nor saved. */
  constructor(
    protected readonly transport: Transport,
    readonly id: string,
    private readonly watching = false,
  ) {
    this.lastChatRead.value = savedTable(id).lastChatRead ?? 0;
    this.connection = transport.connect(id, {
      tokens: () => {
        this.shownTokens = watching ? [] : [...savedTable(id).tokens];
        return this.shownTokens;
      },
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

  /** Calls back with each entry that is new to this page, after `view` has changed. */
  onEntries(listener: Listener<LogEntry>): () => void {
    return listen(this.logListeners, listener);
  }

  onChat(listener: Listener<ChatLine>): () => void {
    return listen(this.chatListeners, listener);
  }

  /** Fetches the entries from the start of the game, unless the page has them. */
  async loadWholeLog(): Promise<Result<null>> {
    if (this.knownLog.peek()[0]?.seq === 0) return { ok: true, value: null };
    return mapResult(await this.transport.log(this.id), (whole) => {
      this.knownLog.value = joined(whole, this.knownLog.peek());
      return null;
    });
  }

  markChatRead(): void {
    const id = this.wholeChat.peek().at(-1)?.id ?? 0;
    this.lastChatRead.value = id;
    changeSaved(this.id, (saved) => {
      saved.lastChatRead = id;
    });
  }

  /** Takes up what another tab of this browser has saved, such as the token of a seat that it took. */
  followOtherTabs(): void {
    // A device's table needs no tokens, and joining it again would take it from the tab that is playing.
    if (this.watching || isOnDevice(this.id)) return;
    const { tokens, lastChatRead = 0 } = savedTable(this.id);
    this.lastChatRead.value = Math.max(lastChatRead, this.lastChatRead.peek());
    if (tokens.every((token) => this.shownTokens.includes(token))) return;
    this.shownTokens = [...tokens];
    this.connection.reconnect();
  }

  /** Gives the seconds left on a clock right now, or null if the table has no such clock. */
  secondsLeft(clock: "game_left" | "decision_left"): number | null {
    const clocks = this.table.value?.clocks;
    const left = clocks?.[clock] ?? null;
    if (left === null || !clocks?.running) return left;
    return Math.max(0, left - (performance.now() - this.receivedAt) / 1000);
  }

  reconnect(): void {
    this.connection.reconnect();
  }

  close(): void {
    this.connection.close();
  }

  protected receive(state: State): void {
    this.receivedAt = performance.now();
    const opening = this.table.peek() === null;
    const [lastEntry, lastLine] = [
      this.knownLog.peek().at(-1)?.seq ?? -1,
      this.wholeChat.peek().at(-1)?.id ?? 0,
    ];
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
      if (state.first) this.knownLog.value = joined(this.knownLog.peek(), state.log);
      else if (state.log.length) this.knownLog.value = this.knownLog.peek().concat(state.log);
      if (state.first || state.chat.length) {
        const earlier = state.first ? [] : this.wholeChat.peek();
        this.wholeChat.value = [...earlier, ...state.chat].slice(-CHAT_KEPT);
      }
    });
    if (!this.watching) this.save(state);
    if (opening) return;
    const entries = state.log.filter(({ seq }) => seq > lastEntry);
    const lines = state.chat.filter((line) => line.id > lastLine && isHeard(line));
    if (entries.length) for (const listener of this.logListeners) listener(entries, state.first);
    if (lines.length) for (const listener of this.chatListeners) listener(lines, state.first);
  }

  /** Says whether this is a rematch, and the device has just found tokens that may hold a seat at it. */
  private findsEarlierSeat({ first, seats, table }: State): boolean {
    return first && !this.watching && seats.length === 0 && inheritTokens(this.id, table.rematch_of);
  }

  private save(state: State): void {
    changeSaved(this.id, (saved) => {
      addEvidence(saved.witness, state);
      // A seat of "Play now" is kept only while its page is open, so there is no lobby to come back to.
      if (state.table.play_now && state.table.phase === "lobby") return;
      saved.summary = summaryOf(state.table, state.seats, state.views[0], this.edition.peek()?.name ?? "");
    });
  }
}
