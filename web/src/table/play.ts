import { batch, computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../i18n";
import type { Session, Typed } from "../session";
import type { Details, Edition, GameEvent, Hint, LogEntry, Odds, Offer, Result, View } from "../transport";
import { Director } from "./motion/director";
import { Scene } from "./scene";
import { TapGuard } from "./taps";
import type { Draft } from "./trade/draft";

type Plain = "build" | "sell" | "mortgage" | "clubs" | "cups" | "log" | "plan" | "story" | "odds";

/** What can stand in place of the board. */
export type Panel =
  | { kind: Plain }
  | { kind: "player"; player: number }
  | { kind: "trade"; draft?: Draft; answers?: Offer }
  | { kind: "offer"; offer: Offer };

/** A banker's action, what has been typed in for it so far, and what it still needs. */
export interface Typing extends Typed {
  action: string;
  needs: Details;
  /** The dice of the roll that is being typed. */
  faces: number[];
}

type Leaving = "resign" | "bankrupt";

/** The panels that are of no use to a player who is out. */
const ACTING = ["build", "sell", "mortgage", "trade", "offer"];
const MOVES = /^(roll|end|buy|decline|pay|move|goto|enter)/;
const ANSWERS = ["traded", "rejected", "lapsed"];

/** This device's part in a game: what it shows, and the one way by which it acts. */
export class Play {
  readonly director = new Director();
  readonly taps = new TapGuard();
  /** A panel keeps the seat that opened it, even when the decision passes to another on this device. */
  readonly panel = signal<(Panel & { seat: number | null }) | null>(null);
  /** The square that was tapped. */
  readonly looking = signal<number | null>(null);
  /** The code of a refusal that is being explained. */
  readonly refusal = signal<string | null>(null);
  readonly confirming = signal<{ action: Leaving; seat: number } | null>(null);
  readonly typing = signal<Typing | null>(null);
  readonly hint = signal<Hint | null>(null);
  /** How this device's last offer was answered. */
  readonly answer = signal<GameEvent | null>(null);
  /** The ids of open offers whose notes have been put away. */
  readonly shelved = signal<number[]>([]);
  /** The trade being composed. It is kept here to outlast a turn of the screen. */
  readonly draft = signal<Draft | null>(null);
  readonly odds = signal<Odds | null>(null);
  readonly busy = signal(false);

  private readonly seat = computed(() => this.panel.value?.seat ?? this.session.seat.value);
  private readonly current = computed(() => {
    const { session } = this;
    const seats = session.seats.value;
    const view = session.viewOf(this.seat.value) ?? session.views.value[0];
    const you = seats.length === 1 ? (seats[0] as number) : null;
    return new Scene(session.edition.value as Edition, view as View, session.table.value?.seats ?? [], you);
  });

  constructor(readonly session: Session) {}

  get scene(): Scene {
    return this.current.value;
  }

  /** The seat that the screen is for; none for a spectator. */
  get me(): number | null {
    return this.scene.view.seat;
  }

  /** Whether that seat is still in a game that is still on. */
  get active(): boolean {
    const { me, scene } = this;
    return me !== null && !scene.player(me).out && scene.view.pending !== null;
  }

  get deciding(): boolean {
    return this.scene.view.waiting.includes(this.me ?? -1);
  }

  get cash(): number {
    return this.me === null ? 0 : this.scene.player(this.me).cash;
  }

  /** Whether several people play on this device. */
  get shared(): boolean {
    return this.session.seats.value.length > 1;
  }

  /** The heading over this seat's deeds. */
  get myDeeds(): string {
    const { scene } = this;
    return t(`estate-of-${scene.edition.game}`, scene.subject(this.me));
  }

  /** The open offers that this seat made or must answer. */
  get offers(): Offer[] {
    return this.scene.view.offers.filter(({ by, to }) => by === this.me || to === this.me);
  }

  isLocal(seat: number | null | undefined): boolean {
    return this.session.seats.value.includes(seat ?? -1);
  }

  allows(action: string): boolean {
    return this.scene.view.legal.includes(action);
  }

  /** Why the rules refuse an action just now, or null if they allow it. */
  refusalOf(action: string): string | null {
    return this.allows(action) ? null : (this.scene.view.choices[action]?.refusal ?? "not_now");
  }

  /** What an action would add to this seat's cash; a cost is negative. */
  cashOf(action: string): number {
    return this.scene.view.choices[action]?.cash ?? 0;
  }

  open(panel: Panel, seat = this.me): void {
    this.taps.spend();
    batch(() => {
      this.refusal.value = this.draft.value = this.hint.value = null;
      this.panel.value = { ...panel, seat };
    });
  }

  close(): void {
    this.taps.spend();
    this.panel.value = this.refusal.value = null;
  }

  toggle(kind: Plain | "trade"): void {
    if (this.panel.value?.kind === kind) this.close();
    else this.open({ kind });
  }

  /** Puts away whatever was brought up last. */
  back(): void {
    const top = [this.refusal, this.hint, this.typing, this.panel, this.looking].find(
      (s) => s.value !== null,
    );
    if (top) top.value = null;
  }

  /** Turns a shared device to another of its players. */
  handTo(seat: number): void {
    this.close();
    this.session.seat.value = seat;
  }

  readonly look = (square: number): void => {
    this.looking.value = this.looking.value === square ? null : square;
  };

  explain(refusal: string): void {
    this.refusal.value = refusal;
  }

  confirm(action: Leaving): void {
    if (this.me !== null) this.confirming.value = { action, seat: this.me };
  }

  /** Waits for a command, and explains its refusal. */
  async attempt<T>(command: Promise<Result<T>>): Promise<Result<T>> {
    const result = await command;
    if (!result.ok) this.explain(result.code);
    return result;
  }

  /** Plays actions in order, for as long as they are accepted, and says whether all were. */
  async act(...actions: string[]): Promise<boolean> {
    const seat = this.me;
    for (const action of actions) {
      if (!(await this.send(action, {}, seat))) return false;
      // Asking for the bank's last house opens an auction, which the rest must not run into.
      if (this.scene.view.pending?.building) return action === actions.at(-1);
    }
    return true;
  }

  /** Sends one action. In banker mode a refusal may only be asking for dice or a card. */
  async send(action: string, typed: Typed, seat = this.me): Promise<boolean> {
    if (seat === null || this.busy.value) return false;
    this.taps.spend();
    this.busy.value = true;
    this.refusal.value = null;
    const result = await this.session.act(seat, action, typed);
    batch(() => {
      this.busy.value = false;
      if (result.ok) return;
      const asks = result.code === "need_die" || result.code === "need_card";
      if (asks) this.typing.value = { ...typed, action, needs: result.details ?? {}, faces: [] };
      else this.explain(result.code);
    });
    return result.ok;
  }

  /** Follows the game until the function that it returns is called. */
  follow(): () => void {
    const stop = this.session.onEntries((entries) => batch(() => this.take(entries)));
    return () => {
      stop();
      this.director.catchUp();
    };
  }

  private take(entries: LogEntry[]): void {
    const undone = entries.some(({ undoes }) => undoes !== undefined);
    const mine = undone || entries.some(({ seat, by }) => by === "player" && this.isLocal(seat));
    const events = entries.flatMap((entry) => entry.events);
    const moved = events.some(({ code }) => code === "rolled");
    const open = this.panel.value?.kind;
    if (mine || (moved && open !== "odds")) this.looking.value = null;
    if (mine) this.answer.value = null;
    if (!open && events.some(({ code }) => code === "turn_began" || code === "offered"))
      this.refusal.value = null;
    // Whoever answers the decision from under a panel wants to see what comes of it.
    const answered = entries.some(({ seat, action }) => this.isLocal(seat) && MOVES.test(action));
    if ((mine && answered) || (open === "plan" && !this.deciding)) this.close();
    if (ACTING.includes(open ?? "") && !this.active) this.close();
    if (open === "story" && this.scene.view.pending) this.close();
    if (mine || (!this.deciding && open !== "offer")) this.hint.value = this.typing.value = null;
    const answer = events.findLast(({ code, offer }) => ANSWERS.includes(code) && this.isLocal(offer?.by));
    if (answer && !(mine && this.isLocal(answer.seat))) this.answer.value = answer;
    // What a player has just done is shown at once, whatever was still moving.
    if (mine) this.director.catchUp();
    if (undone) this.director.reset();
    else this.director.show(events, this.scene, this.session.table.value?.settings.pace);
  }
}

export const PlayContext = createContext<Play | null>(null);

export function usePlay(): Play {
  return useContext(PlayContext) as Play;
}

/** A `Play` that follows the session for as long as the component is mounted. */
export function useFollow(session: Session): Play {
  const play = useMemo(() => new Play(session), [session]);
  useLayoutEffect(() => play.follow(), [play]);
  return play;
}
