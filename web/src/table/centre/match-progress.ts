import { signal } from "@preact/signals";
import type { GameEvent, LogEntry } from "../../transport";
import type { Step } from "../motion/steps";
import { Snapshot } from "../snapshot";
import type { Unshown } from "./match-scores";

/** These are shares of a throw's time: each die's, the wait for a match's last die, and the look at the total. */
const [DIE, SUSPENSE, TOTAL] = [1, 6, 2];

/** For a throw or a result, lists the seats that have entered its match so far. */
export function entrantsAt(event: GameEvent, log: readonly LogEntry[]): number[] {
  if (!["entered", "replayed", "cup_won"].includes(event.code)) return [];
  const events = log.flatMap((entry) => entry.events);
  const before = events.slice(0, events.indexOf(event) + 1);
  const match = before.slice(before.findLastIndex(({ code }) => code === "match_began") + 1);
  return match.flatMap(({ code, seat }) => (code === "entered" && typeof seat === "number" ? [seat] : []));
}

/** Lets a match's dice fall one by one, and keeps its result off the screen until the last has fallen. */
export class MatchProgress {
  /** The view already holds these throws and results, which the animation has yet to show, in order. */
  readonly unshown = signal<Unshown[]>([]);

  /** Gives the steps of an entrant's throw. The throw that `decides` the match holds its last die back. */
  throwSteps(event: GameEvent, decides: boolean): Step[] {
    const count = event.dice?.length ?? 0;
    const done = this.hold(event);
    const falls = Array.from({ length: count }, (_, fallen): Step => {
      const show = () => {
        this.unshown.value = this.unshown
          .peek()
          .map((held) => (held.event === event ? { event, fallen } : held));
      };
      return { ms: decides && fallen === count - 1 ? SUSPENSE : DIE, show, sound: fallen ? "hop" : "dice" };
    });
    return [...falls, { ms: TOTAL, show: done, sound: "knock" }];
  }

  /** Keeps an event off the screen until the function that this returns is called. */
  hold(event: GameEvent): () => void {
    this.unshown.value = [...this.unshown.peek(), { event, fallen: 0 }];
    return () => {
      this.unshown.value = this.unshown.peek().filter((held) => held.event !== event);
    };
  }

  /** Gives the win that is still to be shown, if there is one. */
  get unshownWin(): GameEvent | undefined {
    return this.unshown.value.find(({ event }) => event.code === "cup_won")?.event;
  }

  /** Cuts the log short before the first move whose dice are still falling. */
  shownOf(log: LogEntry[]): LogEntry[] {
    const next = this.unshown.value[0]?.event;
    const cut = next ? log.findLastIndex(({ events }) => events.includes(next)) : -1;
    return cut < 0 ? log : log.slice(0, cut);
  }

  /** Puts a cup whose win is still to be shown back with its last holder, and its prize back in the bank. */
  beforeResult(snapshot: Snapshot): Snapshot {
    const win = this.unshownWin;
    if (!win) return snapshot;
    const { square = 0, holder = null } = win;
    const { edition, view, seats, you } = snapshot;
    const { prize = 0 } = snapshot.square(square);
    const players = view.players.map((player, seat) => ({
      ...player,
      worth: player.worth - (seat === win.seat ? prize : 0),
      cups: [...(player.cups ?? []).filter((cup) => cup !== square), ...(seat === holder ? [square] : [])],
    }));
    const cups = { ...view.cups, [square]: { clubs: view.cups?.[square]?.clubs ?? [], holder } };
    return new Snapshot(edition, { ...view, players, cups, winners: [] }, seats, you);
  }
}
