import { batch, type Signal, signal } from "@preact/signals";
import type { GameEvent, Offer, Pace } from "../../transport";
import { reducedMotion } from "../../ui";
import { path } from "../board/ring";
import type { Scene } from "../scene";
import { flyMoney } from "./flight";
import { play, type Sound } from "./sound";

/** What the stage is showing. */
export type Spot =
  | { kind: "square"; square: number }
  | { kind: "card"; seat: number; deck: string; card: string }
  | { kind: "deal"; offer: Offer }
  | { kind: "match" };

/** One step of the show. Caught up, it only `show`s; in time, it also sounds, flourishes and is held. */
interface Beat {
  ms: number;
  show?: () => void;
  flourish?: () => void;
  sound?: Sound;
}

const FLASH_MS = 1800;
const HOP_MS = 105;
const LONGEST_WALK_MS = 1100;
/** With more than this still to show, the show speeds up to fit it. */
const BACKLOG_MS = 3200;
const TEMPO: Record<Pace, number> = { slow: 1.15, normal: 1, fast: 0.55, instant: 0.55 };
const SOUNDS: Record<string, Sound> = {
  bid: "knock",
  jailed: "jail",
  benched: "jail",
  went_out: "jail",
  won: "fanfare",
};

/**
 * Shows the way from one view to the next. It only ever lags behind the view, in what it lists
 * here, so the decision is never kept waiting for it.
 */
export class Director {
  readonly playing = signal(false);
  /** Where each token that is still on its way stands. */
  readonly travelling = signal<Record<number, number>>({});
  /** The part of each seat's cash that has not flown yet. */
  readonly unsettled = signal<Record<number, number>>({});
  /** These hold events, each of which is animated once, where it is drawn. */
  readonly roll = signal<GameEvent | null>(null);
  readonly payment = signal<GameEvent | null>(null);
  readonly toll = signal<GameEvent | null>(null);
  readonly cheer = signal<GameEvent | null>(null);
  readonly spot = signal<Spot | null>(null);

  private beats: Beat[] = [];
  private tempo = 1;
  private timer: ReturnType<typeof setTimeout> | undefined;

  show(events: GameEvent[], scene: Scene, pace: Pace = "normal"): void {
    const beats = events.flatMap((event) => this.beatsOf(event, scene));
    this.beats.push(...beats);
    if (document.hidden || reducedMotion.peek()) {
      const last = beats.findLast((beat) => beat.sound && beat.sound !== "hop");
      if (last?.sound && !document.hidden) play(last.sound);
      this.catchUp();
      return;
    }
    const backlog = this.beats.reduce((sum, beat) => sum + beat.ms, 0);
    this.tempo = TEMPO[pace] * Math.min(1, BACKLOG_MS / (backlog || 1));
    if (!this.playing.peek()) this.next();
  }

  /** Jumps to the end of the show. */
  catchUp(): void {
    clearTimeout(this.timer);
    batch(() => {
      for (const beat of this.beats.splice(0)) beat.show?.();
      this.playing.value = false;
      this.travelling.value = {};
      this.unsettled.value = {};
    });
  }

  /** Clears the stage of a move that has been taken back. */
  reset(): void {
    this.catchUp();
    this.roll.value = this.spot.value = null;
  }

  private next(): void {
    const beat = document.hidden ? undefined : this.beats.shift();
    if (!beat) {
      this.catchUp();
      return;
    }
    batch(() => {
      this.playing.value = true;
      beat.show?.();
      beat.flourish?.();
    });
    if (beat.sound) play(beat.sound);
    this.timer = setTimeout(() => this.next(), beat.ms * this.tempo);
  }

  /** Ends by the clock, so that one missed behind a panel does not start when the panel closes. */
  private flash(holder: Signal<GameEvent | null>, event: GameEvent): void {
    holder.value = event;
    setTimeout(() => {
      if (holder.peek() === event) holder.value = null;
    }, FLASH_MS);
  }

  private put(spot: Spot | null): () => void {
    return () => {
      this.spot.value = spot;
    };
  }

  private beatsOf(event: GameEvent, scene: Scene): Beat[] {
    const { square = 0, deck = "", card = "" } = event;
    const seat = event.seat ?? 0;
    switch (event.code) {
      case "rolled": {
        const show = () => {
          this.roll.value = event;
          if (event.why !== "utility") this.spot.value = null;
        };
        return [{ ms: 480, sound: "dice", show }];
      }
      case "moved":
        return this.walk(seat, event, scene);
      case "drew":
        return [{ ms: 1300, sound: "card", show: this.put({ kind: "card", seat, deck, card }) }];
      case "paid":
        return [this.pay(event, scene)];
      case "traded":
        return [{ ms: 900, sound: "gain", show: this.put({ kind: "deal", offer: event.offer as Offer }) }];
      case "auction_opened":
        return [{ ms: 0, sound: "knock", show: this.put({ kind: "square", square }) }];
      case "entered":
      case "replayed":
        return [{ ms: 550, sound: "dice", show: this.put({ kind: "match" }) }];
      case "cup_won": {
        const flourish = () => this.flash(this.cheer, event);
        return [{ ms: 500 }, { ms: 1200, sound: "fanfare", flourish }];
      }
      default:
        return event.code in SOUNDS ? [{ ms: 0, sound: SOUNDS[event.code] }] : [];
    }
  }

  private walk(seat: number, { origin = 0, square = 0, steps = 0 }: GameEvent, scene: Scene): Beat[] {
    const squares = path(origin, square, steps, scene.edition.squares.length);
    this.travelling.value = { [seat]: origin, ...this.travelling.peek() };
    const hops = squares.map((at): Beat => {
      const show = () => {
        this.travelling.value = { ...this.travelling.peek(), [seat]: at };
      };
      return { ms: Math.min(HOP_MS, LONGEST_WALK_MS / squares.length), sound: "hop", show };
    });
    const arrive = () => {
      // A card that leads to no deed stays up to be read.
      const card = this.spot.peek()?.kind === "card" && !scene.deed(square);
      if (!card && scene.square(square).kind !== "card") this.spot.value = { kind: "square", square };
    };
    return [...hops, { ms: 120, show: arrive }];
  }

  private pay(event: GameEvent, scene: Scene): Beat {
    const { seat = null, to = null, amount = 0 } = event;
    const hold = (change: number) => {
      const held = { ...this.unsettled.peek() };
      if (seat !== null) held[seat] = (held[seat] ?? 0) - change;
      if (to !== null) held[to] = (held[to] ?? 0) + change;
      this.unsettled.value = held;
    };
    hold(amount);
    const toll = seat !== null && to !== null && /^(rent|half_prize)/.test(event.why ?? "");
    return {
      ms: toll ? 600 : 260,
      sound: seat === null || (to !== null && to === scene.view.seat) ? "gain" : "loss",
      show: () => hold(-amount),
      flourish: () => {
        this.payment.value = event;
        if (toll) this.flash(this.toll, event);
        flyMoney(seat, to);
      },
    };
  }
}
