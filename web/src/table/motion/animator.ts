import { batch, computed, type Signal, signal } from "@preact/signals";
import { type BotRemark, Remarks } from "../../characters/remarks";
import type { Session } from "../../session";
import type { GameEvent, LogEntry } from "../../transport";
import { reducedMotion } from "../../ui";
import { path } from "../board/ring";
import { entrantsAt, MatchProgress } from "../centre/match-progress";
import type { Snapshot } from "../snapshot";
import { type CentreCard, cardAfter, cardAtRest } from "./centre-card";
import { flyMoney } from "./flying-money";
import { concerns, LONGEST_MOVE_MS, slowness, type TimedEvent, timeEvents } from "./pacing";
import { playSound, type Sound } from "./sound";
import { fitBacklog, type QueuedStep, type Step, scaleTo, skip, totalMs } from "./steps";

export type { CentreCard };

const FLASH_MS = 1800;
const REMARK_MS = 4000;
/** A walk's time is shared out as if each hop took the first of these, and the rest on arrival the second. */
const [HOP_MS, ARRIVAL_MS] = [70, 400];
const SOUNDS: Record<string, Sound> = {
  drew: "card",
  traded: "gain",
  auction_opened: "knock",
  bid: "knock",
  jailed: "jail",
  benched: "jail",
  went_out: "jail",
  won: "fanfare",
};

/** The animator reads this much of the controller. */
interface Game {
  readonly session: Pick<Session, "log" | "table">;
  readonly snapshot: Snapshot;
  isLocal(seat: number): boolean;
}

/**
 * Animates the way from one view to the next. Only the signals here lag behind the view, so a
 * decision never waits for an animation.
 */
export class Animator {
  readonly playing = signal(false);
  /** While this is on, only what concerns this device is animated. */
  readonly skipping = signal(false);
  /** This gives, by seat, the square that a moving token has reached so far. */
  readonly movingTokens = signal<Record<number, number>>({});
  /** This gives, by seat, the change of cash that the view has and the animation has yet to show. */
  readonly cashInTransit = signal<Record<number, number>>({});
  /** Each of these holds an event, which the component that draws it animates once. */
  readonly roll = signal<GameEvent | null>(null);
  readonly payment = signal<GameEvent | null>(null);
  readonly rentPaid = signal<GameEvent | null>(null);
  readonly setCompleted = signal<GameEvent | null>(null);
  readonly cupWon = signal<GameEvent | null>(null);
  readonly remark = signal<BotRemark | null>(null);
  readonly match = new MatchProgress();
  readonly centreCard = computed(() =>
    this.playing.value ? this.cardSoFar.value : cardAtRest(this.game.session.log.value, this.game.snapshot),
  );

  private readonly cardSoFar = signal<CentreCard | null>(null);
  private readonly remarks = new Remarks();
  private steps: QueuedStep[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private stepEndsAt = 0;

  constructor(private readonly game: Game) {}

  /** Gives the time until all has been shown. With reduced motion, it is the time to read the outcome. */
  get msLeft(): number {
    return Math.max(0, this.stepEndsAt - performance.now()) + totalMs(this.steps);
  }

  /** Animates entries that the view and the log already hold. */
  show(entries: LogEntry[]): void {
    const { snapshot, session } = this.game;
    const pace = session.table.peek()?.settings.pace ?? "normal";
    if (!this.playing.peek()) {
      const before = session.log.peek().filter((entry) => !entries.includes(entry));
      this.cardSoFar.value = cardAtRest(before, snapshot);
    }
    const steps = timeEvents(entries, snapshot, pace).flatMap((timed) => this.queuedSteps(timed));
    this.steps = this.steps.concat(steps);
    if (this.skipping.peek()) this.skipAhead();
    if (this.asksAPerson(entries)) this.skipping.value = false;
    fitBacklog(this.steps, LONGEST_MOVE_MS * slowness(pace));
    if (document.hidden || reducedMotion.peek()) {
      const last = steps.filter(({ sound, skipped }) => sound && sound !== "hop" && !skipped).pop();
      if (last?.sound && !document.hidden) playSound(last.sound);
      const ms = totalMs(this.steps);
      this.catchUp();
      this.stepEndsAt += ms;
    } else if (!this.playing.peek()) {
      this.next();
    }
  }

  /** Leaves out what does not concern this device, until a person is next asked something. */
  skipAhead(): void {
    this.skipping.value = true;
    skip(this.steps.filter(({ mine }) => !mine));
  }

  /** Jumps to the end of the animation. */
  catchUp(): void {
    clearTimeout(this.timer);
    this.stepEndsAt = performance.now();
    batch(() => {
      for (const step of this.steps.splice(0)) step.show?.();
      this.playing.value = false;
      this.movingTokens.value = {};
      this.cashInTransit.value = {};
    });
  }

  /** Also takes the banners down, which would seem to be about the move that comes next. */
  cutShort(): void {
    this.catchUp();
    this.rentPaid.value = this.setCompleted.value = this.cupWon.value = null;
  }

  /** Forgets what was last shown, after a move was taken back or the page missed some. */
  reset(): void {
    this.cutShort();
    this.skipping.value = false;
    this.roll.value = this.payment.value = this.remark.value = null;
  }

  /** The table stops skipping ahead at the same moment. */
  private asksAPerson(entries: LogEntry[]): boolean {
    const { view, seats } = this.game.snapshot;
    const offered = entries.flatMap(({ events }) => events).filter(({ code }) => code === "offered");
    const asked = [...view.waiting, ...offered.map(({ offer }) => offer?.to ?? -1)];
    const decides = (seat: number) => this.game.isLocal(seat) || !(seats[seat]?.bot || seats[seat]?.stand_in);
    return !view.pending || asked.some(decides);
  }

  private next(): void {
    const nth = document.hidden ? -1 : this.steps.findIndex(({ skipped }) => !skipped);
    const step = this.steps[nth];
    if (!step) {
      this.catchUp();
      return;
    }
    batch(() => {
      this.playing.value = true;
      for (const passed of this.steps.splice(0, nth + 1)) passed.show?.();
      step.effect?.();
    });
    if (step.sound) playSound(step.sound);
    this.stepEndsAt = performance.now() + step.ms;
    this.timer = setTimeout(() => this.next(), step.ms);
  }

  /** Shows something for a fixed time, so that what a panel hid does not start when the panel closes. */
  private flash<T>(holder: Signal<T | null>, value: T, ms = FLASH_MS): void {
    holder.value = value;
    setTimeout(() => {
      if (holder.peek() === value) holder.value = null;
    }, ms);
  }

  private queuedSteps(timed: TimedEvent): QueuedStep[] {
    const { snapshot, session } = this.game;
    const { event } = timed;
    const isLocal = (seat: number) => this.game.isLocal(seat);
    const mine = concerns(event, isLocal) || entrantsAt(event, session.log.peek()).some(isLocal);
    const steps: QueuedStep[] = this.stepsOf(timed).map((step) => ({ ...step, mine }));
    scaleTo(steps, timed.ms);
    const remark = this.skipping.peek() && !mine ? null : this.remarks.on(timed, snapshot);
    const show = () => {
      this.cardSoFar.value = cardAfter(this.cardSoFar.peek(), event, snapshot);
      if (remark) this.flash(this.remark, remark, REMARK_MS);
    };
    // A square's card comes up when the token gets there, and any other as its event begins.
    steps.splice(event.code === "moved" ? -1 : 0, 0, { ms: 0, show, mine, skipped: true });
    return steps;
  }

  /** The steps' times are only proportions, since the event as a whole takes what the pacing gives it. */
  private stepsOf({ event, kind, ms }: TimedEvent): Step[] {
    switch (event.code) {
      case "rolled": {
        const show = () => {
          this.roll.value = event;
        };
        return [{ ms, sound: "dice", show }];
      }
      case "moved":
        return this.walk(event);
      case "paid":
        return [{ ms, ...this.pay(event, kind) }];
      case "entered":
      case "replayed":
        return this.match.throwSteps(event, kind === "last_roll");
      case "cup_won": {
        const effect = () => this.flash(this.cupWon, event);
        return [
          { ms: 600, show: this.match.hold(event) },
          { ms: 1100, sound: "fanfare", effect },
        ];
      }
      default:
        return ms || event.code in SOUNDS ? [{ ms, sound: SOUNDS[event.code] }] : [];
    }
  }

  private walk(event: GameEvent): Step[] {
    const { origin = 0, square = 0, steps: distance = 0 } = event;
    const seat = event.seat ?? 0;
    const squares = path(origin, square, distance, this.game.snapshot.edition.squares.length);
    this.movingTokens.value = { [seat]: origin, ...this.movingTokens.peek() };
    const hops = squares.map((at): Step => {
      const show = () => {
        this.movingTokens.value = { ...this.movingTokens.peek(), [seat]: at };
      };
      return { ms: HOP_MS, sound: "hop", show };
    });
    return [...hops, { ms: ARRIVAL_MS }];
  }

  private pay(event: GameEvent, kind: string): Omit<Step, "ms"> {
    const { seat = null, to = null, amount = 0 } = event;
    const holdBack = (change: number) => {
      const held = { ...this.cashInTransit.peek() };
      if (seat !== null) held[seat] = (held[seat] ?? 0) - change;
      if (to !== null) held[to] = (held[to] ?? 0) + change;
      this.cashInTransit.value = held;
    };
    holdBack(amount);
    const gains = seat === null || (to !== null && to === this.game.snapshot.view.seat);
    return {
      sound: kind === "set" ? "fanfare" : gains ? "gain" : "loss",
      show: () => holdBack(-amount),
      effect: () => {
        this.payment.value = event;
        if (kind === "rent" && seat !== null && to !== null) this.flash(this.rentPaid, event);
        if (kind === "set") this.flash(this.setCompleted, event);
        flyMoney(seat, to);
      },
    };
  }
}
