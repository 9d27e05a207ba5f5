import { batch, type Signal, signal } from "@preact/signals";
import type { GameEvent, Offer, Pace } from "../../transport";
import { reducedMotion } from "../../ui";
import { path } from "../board/ring";
import type { Snapshot } from "../snapshot";
import { flyMoney } from "./flying-money";
import { playSound, type Sound } from "./sound";

/** The board's centre shows one of these. */
export type CentreCard =
  | { kind: "square"; square: number }
  | { kind: "card"; seat: number; deck: string; card: string }
  | { kind: "deal"; offer: Offer }
  | { kind: "match" };

/** Every step of an animation calls `show`. One that is not skipped also has its sound, effect and pause. */
interface Step {
  ms: number;
  show?: () => void;
  effect?: () => void;
  sound?: Sound;
}

const FLASH_MS = 1800;
const HOP_MS = 105;
const LONGEST_WALK_MS = 1100;
/** If more than this is waiting to be shown, the animation speeds up to fit into it. */
const BACKLOG_MS = 3200;
/** A step takes at least a frame however fast it goes, so all but this many last steps are skipped. */
const MOST_STEPS = 120;
const SLOWNESS: Record<Pace, number> = { slow: 1.15, normal: 1, fast: 0.55, instant: 0.55 };
const SOUNDS: Record<string, Sound> = {
  bid: "knock",
  jailed: "jail",
  benched: "jail",
  went_out: "jail",
  won: "fanfare",
};

/**
 * Animates the way from one view to the next. Only the signals here lag behind the view, so a
 * decision never waits for an animation.
 */
export class Animator {
  readonly playing = signal(false);
  /** This gives, by seat, the square that a moving token has reached so far. */
  readonly movingTokens = signal<Record<number, number>>({});
  /** This gives, by seat, the change of cash that the view has and the animation has yet to show. */
  readonly cashInTransit = signal<Record<number, number>>({});
  /** Each of these holds an event, which the component that draws it animates once. */
  readonly roll = signal<GameEvent | null>(null);
  readonly payment = signal<GameEvent | null>(null);
  readonly rentPaid = signal<GameEvent | null>(null);
  readonly cupWon = signal<GameEvent | null>(null);
  readonly centreCard = signal<CentreCard | null>(null);

  private steps: Step[] = [];
  private slowness = 1;
  private timer: ReturnType<typeof setTimeout> | undefined;

  show(events: GameEvent[], snapshot: Snapshot, pace: Pace = "normal"): void {
    const steps = events.flatMap((event) => this.stepsOf(event, snapshot));
    this.steps = this.steps.concat(steps);
    this.skip(this.steps.length - MOST_STEPS);
    if (document.hidden || reducedMotion.peek()) {
      const last = steps.findLast((step) => step.sound && step.sound !== "hop");
      if (last?.sound && !document.hidden) playSound(last.sound);
      this.catchUp();
      return;
    }
    const backlog = this.steps.reduce((sum, step) => sum + step.ms, 0);
    this.slowness = SLOWNESS[pace] * Math.min(1, BACKLOG_MS / (backlog || 1));
    if (!this.playing.peek()) this.next();
  }

  /** Jumps to the end of the animation. */
  catchUp(): void {
    clearTimeout(this.timer);
    batch(() => {
      this.skip(this.steps.length);
      this.playing.value = false;
      this.movingTokens.value = {};
      this.cashInTransit.value = {};
    });
  }

  /** Clears the board's centre after a move has been taken back. */
  reset(): void {
    this.catchUp();
    this.roll.value = this.centreCard.value = null;
  }

  /** Shows the outcome of the first steps at once. */
  private skip(count: number): void {
    batch(() => {
      for (const step of this.steps.splice(0, count)) step.show?.();
    });
  }

  private next(): void {
    const step = document.hidden ? undefined : this.steps.shift();
    if (!step) {
      this.catchUp();
      return;
    }
    batch(() => {
      this.playing.value = true;
      step.show?.();
      step.effect?.();
    });
    if (step.sound) playSound(step.sound);
    this.timer = setTimeout(() => this.next(), step.ms * this.slowness);
  }

  /** Shows an event for a fixed time, so that one that a panel hid does not start when the panel closes. */
  private flash(holder: Signal<GameEvent | null>, event: GameEvent): void {
    holder.value = event;
    setTimeout(() => {
      if (holder.peek() === event) holder.value = null;
    }, FLASH_MS);
  }

  private display(centreCard: CentreCard | null): () => void {
    return () => {
      this.centreCard.value = centreCard;
    };
  }

  private stepsOf(event: GameEvent, snapshot: Snapshot): Step[] {
    const { square = 0, deck = "", card = "" } = event;
    const seat = event.seat ?? 0;
    switch (event.code) {
      case "rolled": {
        const show = () => {
          this.roll.value = event;
          if (event.why !== "utility") this.centreCard.value = null;
        };
        return [{ ms: 480, sound: "dice", show }];
      }
      case "moved":
        return this.walk(seat, event, snapshot);
      case "drew":
        return [{ ms: 1300, sound: "card", show: this.display({ kind: "card", seat, deck, card }) }];
      case "paid":
        return [this.pay(event, snapshot)];
      case "traded":
        return [
          { ms: 900, sound: "gain", show: this.display({ kind: "deal", offer: event.offer as Offer }) },
        ];
      case "auction_opened":
        return [{ ms: 0, sound: "knock", show: this.display({ kind: "square", square }) }];
      case "entered":
      case "replayed":
        return [{ ms: 550, sound: "dice", show: this.display({ kind: "match" }) }];
      case "cup_won": {
        const effect = () => this.flash(this.cupWon, event);
        return [{ ms: 500 }, { ms: 1200, sound: "fanfare", effect }];
      }
      default:
        return event.code in SOUNDS ? [{ ms: 0, sound: SOUNDS[event.code] }] : [];
    }
  }

  private walk(
    seat: number,
    { origin = 0, square = 0, steps: distance = 0 }: GameEvent,
    snapshot: Snapshot,
  ): Step[] {
    const squares = path(origin, square, distance, snapshot.edition.squares.length);
    this.movingTokens.value = { [seat]: origin, ...this.movingTokens.peek() };
    const hops = squares.map((at): Step => {
      const show = () => {
        this.movingTokens.value = { ...this.movingTokens.peek(), [seat]: at };
      };
      return { ms: Math.min(HOP_MS, LONGEST_WALK_MS / squares.length), sound: "hop", show };
    });
    const arrive = () => {
      // A card that leads to no deed stays up to be read.
      const card = this.centreCard.peek()?.kind === "card" && !snapshot.deed(square);
      if (!card && snapshot.square(square).kind !== "card")
        this.centreCard.value = { kind: "square", square };
    };
    return [...hops, { ms: 120, show: arrive }];
  }

  private pay(event: GameEvent, snapshot: Snapshot): Step {
    const { seat = null, to = null, amount = 0 } = event;
    const holdBack = (change: number) => {
      const held = { ...this.cashInTransit.peek() };
      if (seat !== null) held[seat] = (held[seat] ?? 0) - change;
      if (to !== null) held[to] = (held[to] ?? 0) + change;
      this.cashInTransit.value = held;
    };
    holdBack(amount);
    const isRent = seat !== null && to !== null && /^(rent|half_prize)/.test(event.why ?? "");
    return {
      ms: isRent ? 600 : 260,
      sound: seat === null || (to !== null && to === snapshot.view.seat) ? "gain" : "loss",
      show: () => holdBack(-amount),
      effect: () => {
        this.payment.value = event;
        if (isRent) this.flash(this.rentPaid, event);
        flyMoney(seat, to);
      },
    };
  }
}
