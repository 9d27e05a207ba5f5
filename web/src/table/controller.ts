import { batch, computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../i18n";
import type { Session, Typed } from "../session";
import type { Details, Edition, GameEvent, Hint, LogEntry, Odds, Offer, Result, View } from "../transport";
import { openLayers } from "../ui";
import { DoubleTapGuard } from "./double-tap";
import { Animator } from "./motion/animator";
import { Snapshot } from "./snapshot";
import { type Draft, emptyDraft, isBlank } from "./trade/draft";
import { KeptDrafts } from "./trade/kept-drafts";

type Plain = "build" | "sell" | "mortgage" | "clubs" | "cups" | "log" | "plan" | "story" | "odds";

/** A panel is shown in place of the board. */
export type Panel =
  | { kind: Plain }
  | { kind: "player"; player: number }
  | { kind: "trade"; draft?: Draft; answers?: Offer }
  | { kind: "offer"; offer: Offer };

/** This holds a banker's action, what has been typed in for it so far, and what it still needs. */
export interface Typing extends Typed {
  seat: number;
  action: string;
  needs: Details;
  /** These dice have been typed so far for the present roll. */
  faces: number[];
}

type Leaving = "resign" | "bankrupt";

const MOVES = /^(roll|end|buy|decline|pay|move|goto|enter|choose)/;
const ANSWERS = ["traded", "rejected", "lapsed"];

/** Holds what the game's screen has open, and sends every action that it plays. */
export class Controller {
  readonly animator: Animator = new Animator(this);
  readonly tapGuard = new DoubleTapGuard();
  /** A panel keeps the seat that opened it, even when the decision passes to another on this device. */
  readonly panel = signal<(Panel & { seat: number | null }) | null>(null);
  readonly tappedSquare = signal<number | null>(null);
  /** This is the code of the refusal that is being explained. */
  readonly refusal = signal<string | null>(null);
  readonly confirming = signal<{ action: Leaving; seat: number } | null>(null);
  readonly typing = signal<Typing | null>(null);
  readonly hint = signal<Hint | null>(null);
  /** This event answered the device's last offer. */
  readonly answer = signal<GameEvent | null>(null);
  /** These are the ids of open offers whose notes the player has closed. */
  readonly dismissedOffers = signal<number[]>([]);
  /** This is the `seq` of the undone move whose note the player has closed. */
  readonly dismissedUndo = signal<number | null>(null);
  readonly drafts = new KeptDrafts();
  /** The debtor ticked these steps, in place of the proposed ones, in this position. */
  readonly debtTicks = signal<{ position: string; ticked: number[] } | null>(null);
  /** By seat, the page bids up to `most` in the auction that has this `decision`. */
  readonly bidLimits = signal<Record<number, { decision: number; most: number } | undefined>>({});
  /** The notice that nobody has a set stays closed until this many turns have ended. */
  readonly noSetsQuietUntil = signal(0);
  readonly odds = signal<Odds | null>(null);
  readonly busy = signal(false);

  private readonly seat = computed(() => this.panel.value?.seat ?? this.session.seat.value);
  private readonly current = computed(() => {
    const { session } = this;
    const seats = session.seats.value;
    const view = session.viewOf(this.seat.value) ?? session.views.value[0];
    const you = seats.length === 1 && session.playingFor.value === null ? (seats[0] as number) : null;
    return new Snapshot(
      session.edition.value as Edition,
      view as View,
      session.table.value?.seats ?? [],
      you,
    );
  });

  constructor(readonly session: Session) {}

  get snapshot(): Snapshot {
    return this.current.value;
  }

  /** The screen is for this seat. It is null for a spectator. */
  get me(): number | null {
    return this.snapshot.view.seat;
  }

  /** Says whether that seat is still in the game, and the game is not over. */
  get active(): boolean {
    const { me, snapshot } = this;
    return me !== null && !snapshot.player(me).out && snapshot.view.pending !== null;
  }

  get deciding(): boolean {
    return this.snapshot.view.waiting.includes(this.me ?? -1);
  }

  get cash(): number {
    return this.me === null ? 0 : this.snapshot.player(this.me).cash;
  }

  /** Says whether the screen must name its player, because the device may play for more than one. */
  get shared(): boolean {
    return this.session.views.value.length > 1;
  }

  /** Gives the heading over this seat's deeds. */
  get myDeeds(): string {
    const { snapshot } = this;
    return t(`holdings-of-${snapshot.edition.game}`, snapshot.subject(this.me));
  }

  /** Lists the open offers that this seat made or must answer. */
  get offers(): Offer[] {
    return this.snapshot.view.offers.filter(({ by, to }) => by === this.me || to === this.me);
  }

  /**
   * Says whether the player is in the middle of something: a panel or a sheet is open, an offer waits
   * for an answer, or a trade has been drafted in this turn.
   */
  get engaged(): boolean {
    const kept = this.drafts.of(this.me);
    const drafting = kept?.turns === this.snapshot.view.turns && !isBlank(kept.draft);
    const covered = openLayers.value.some(({ passive }) => !passive);
    return this.panel.value !== null || covered || this.offers.length > 0 || drafting;
  }

  /** After a triple, the tapped square is where the player will go, so it stays until they have gone. */
  private get choosingSquare(): boolean {
    const { pending } = this.snapshot.view;
    return pending?.kind === "triple" && this.isLocal(pending.seat);
  }

  /** Says whether the player has tapped a square to read its card. */
  get readingSquare(): boolean {
    return this.tappedSquare.value !== null && !this.choosingSquare;
  }

  /** Says whether a seat is this device's own, or the one that a banker's host is playing for. */
  isLocal(seat: number | null | undefined): boolean {
    const { seats, playingFor } = this.session;
    return typeof seat === "number" && (seats.value.includes(seat) || seat === playingFor.value);
  }

  /** Says whether this device, as a banker's host, could turn to someone else's seat. */
  mayPlayFor(seat: number): boolean {
    return !this.isLocal(seat) && this.session.viewOf(seat) !== null;
  }

  /**
   * Says whether the page may send a move for a seat without a tap. One sent while offline could not be
   * called back, and any move of a player's dismisses their stand-in.
   */
  mayMoveFor(seat: number): boolean {
    const { session, snapshot } = this;
    const live = session.status.value === "online" && !session.table.value?.paused;
    return live && session.viewOf(seat) !== null && !snapshot.seats[seat]?.stand_in;
  }

  allows(action: string): boolean {
    return this.snapshot.view.legal.includes(action);
  }

  /** Gives the code for why the rules refuse an action just now, or null if they allow it. */
  refusalOf(action: string): string | null {
    return this.allows(action) ? null : (this.snapshot.view.choices[action]?.refusal ?? "not_now");
  }

  /** Gives what an action would add to this seat's cash. A cost is negative. */
  cashOf(action: string): number {
    return this.snapshot.view.choices[action]?.cash ?? 0;
  }

  open(panel: Panel, seat = this.me): void {
    this.tapGuard.screenChanged();
    batch(() => {
      this.refusal.value = this.hint.value = null;
      this.panel.value = { ...panel, seat };
      if (panel.kind === "trade" && panel.draft && seat !== null) {
        const { draft, answers } = panel;
        this.drafts.keep(seat, { draft, answers, turns: this.snapshot.view.turns });
      }
    });
  }

  close(): void {
    this.tapGuard.screenChanged();
    this.panel.value = this.refusal.value = null;
  }

  /** Opens the kept draft, unless another `partner` is asked for. */
  openTrade(partner?: number, seat = this.me): void {
    const { draft, answers } = this.drafts.of(seat) ?? {};
    if (partner !== undefined && partner !== draft?.partner) {
      this.open({ kind: "trade", draft: emptyDraft(partner) }, seat);
    } else {
      const stillOpen = this.snapshot.view.offers.find(({ id }) => id === answers?.id);
      this.open({ kind: "trade", draft, answers: stillOpen }, seat);
    }
  }

  toggle(kind: Plain | "trade"): void {
    if (this.panel.value?.kind === kind) this.close();
    else if (kind === "trade") this.openTrade();
    else this.open({ kind });
  }

  /** Closes whatever is on top. */
  back(): void {
    const square = this.choosingSquare ? [] : [this.tappedSquare];
    const top = [this.refusal, this.hint, this.typing, this.panel, ...square].find((s) => s.value !== null);
    if (top) top.value = null;
  }

  /** Turns the device to another of the seats that it may play. */
  handTo(seat: number): void {
    this.close();
    this.typing.value = this.hint.value = null;
    this.session.seat.value = seat;
  }

  readonly tapSquare = (square: number): void => {
    const refusal = this.choosingSquare && this.deciding && this.refusalOf(`goto ${square}`);
    if (refusal) this.explain(refusal);
    else this.tappedSquare.value = this.tappedSquare.value === square && !this.choosingSquare ? null : square;
  };

  explain(refusal: string): void {
    this.refusal.value = refusal;
  }

  confirm(action: Leaving): void {
    this.tapGuard.screenChanged();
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
    for (const action of actions) if (!(await this.send(action, {}, seat))) return false;
    return true;
  }

  /** Sends one action. In banker mode a refusal may only be asking for dice or a card. */
  async send(action: string, typed: Typed, seat = this.me): Promise<boolean> {
    if (seat === null || this.busy.value) return false;
    this.tapGuard.screenChanged();
    this.busy.value = true;
    this.refusal.value = null;
    const result = await this.session.act(seat, action, typed);
    batch(() => {
      this.busy.value = false;
      if (result.ok) return;
      const asks = result.code === "need_die" || result.code === "need_card";
      if (asks) this.typing.value = { ...typed, seat, action, needs: result.details ?? {}, faces: [] };
      else this.explain(result.code);
    });
    return result.ok;
  }

  /** Follows the game until the function that it returns is called. */
  follow(): () => void {
    const stop = this.session.onEntries((entries, missed) => batch(() => this.receive(entries, missed)));
    return () => {
      stop();
      this.animator.catchUp();
    };
  }

  private receive(entries: LogEntry[], missed: boolean): void {
    const undone = entries.some(({ undoes }) => undoes !== undefined);
    const mine =
      undone ||
      entries.some(({ seat, by }) =>
        by === "host" ? this.session.isHost.value : by === "player" && this.isLocal(seat),
      );
    const events = entries.flatMap((entry) => entry.events);
    const moved = events.some(({ code }) => code === "rolled");
    const open = this.panel.value?.kind;
    if ((mine && !this.choosingSquare) || (moved && (mine || open !== "odds")))
      this.tappedSquare.value = null;
    const traded = events.flatMap(({ code, offer }) => (code === "traded" && offer ? [offer] : []));
    this.drafts.discard(
      (...pair) =>
        pair.some((seat) => this.snapshot.player(seat).out) ||
        traded.some(({ by, to }) => pair.includes(by) && pair.includes(to)),
    );
    if (mine) this.answer.value = null;
    if (!open && events.some(({ code }) => code === "turn_began" || code === "offered"))
      this.refusal.value = null;
    // Answering the decision closes any open panel, so that the player sees the result.
    const answered = entries.some(({ seat, action }) => this.isLocal(seat) && MOVES.test(action));
    if (mine && answered) this.close();
    if (mine || (!this.deciding && open !== "offer")) this.hint.value = this.typing.value = null;
    // The seat's own phone may make the move that the host is typing in for it.
    if (entries.some(({ seat }) => seat === this.typing.value?.seat)) this.typing.value = null;
    const answer = events.findLast(({ code, offer }) => ANSWERS.includes(code) && this.isLocal(offer?.by));
    if (answer && !(mine && this.isLocal(answer.seat))) this.answer.value = answer;
    // A player's own move is shown at once, and cuts short any animation.
    if (mine) this.animator.cutShort();
    if (undone) this.dismissedUndo.value = null;
    if (undone || missed) this.animator.reset();
    else this.animator.show(entries);
  }
}

export const ControllerContext = createContext<Controller | null>(null);

export function useController(): Controller {
  return useContext(ControllerContext) as Controller;
}

/** Makes a controller that follows the session for as long as the component is mounted. */
export function useNewController(session: Session): Controller {
  const controller = useMemo(() => new Controller(session), [session]);
  useLayoutEffect(() => controller.follow(), [controller]);
  return controller;
}
