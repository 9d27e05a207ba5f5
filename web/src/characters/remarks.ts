import type { TimedEvent } from "../table/motion/pacing";
import type { Snapshot } from "../table/snapshot";
import { stored } from "../ui";
import { type Character, characterOf } from "./characters";

export const remarksOn = stored("remarks", true);

export const MOMENTS = ["set", "cup", "pays", "collects", "out"] as const;
type Moment = (typeof MOMENTS)[number];

export interface BotRemark {
  seat: number;
  character: Character;
  moment: Moment;
}

/** After a remark, the bots keep quiet for this many rounds, unless one goes out. */
const QUIET_ROUNDS = 4;
/** Rent is worth a remark from this share of the starting cash. */
const STEEP_RENT = 1 / 6;

/** Lists who might speak of an event, the likeliest first. */
function speakers({ event, kind }: TimedEvent, snapshot: Snapshot): [number | null | undefined, Moment][] {
  const { seat, to, amount = 0, holder, offer } = event;
  if (kind === "set") return [[seat, "set"]];
  if (kind === "cup_won" && holder !== seat) return [[seat, "cup"]];
  if (kind === "went_out") return [[seat, "out"]];
  if (kind === "rent" && seat !== null && amount >= snapshot.edition.amounts.starting_cash * STEEP_RENT) {
    return [
      [to, "collects"],
      [seat, "pays"],
    ];
  }
  if (kind !== "traded" || !offer) return [];
  if (snapshot.completed(offer.by, offer.get.squares).length) return [[offer.by, "set"]];
  return snapshot.completed(offer.to, offer.give.squares).length ? [[offer.to, "set"]] : [];
}

/** Chooses the bots' remarks in one game. None is made twice. */
export class Remarks {
  private readonly made = new Set<string>();
  private quietUntil = 0;

  on(timed: TimedEvent, snapshot: Snapshot): BotRemark | null {
    if (!remarksOn.peek()) return null;
    const { turns, players } = snapshot.view;
    for (const [seat, moment] of speakers(timed, snapshot)) {
      if (typeof seat !== "number" || (turns < this.quietUntil && moment !== "out")) continue;
      const character = characterOf(snapshot.seats, seat);
      if (!character || this.made.has(`${character} ${moment}`)) continue;
      this.made.add(`${character} ${moment}`);
      this.quietUntil = turns + QUIET_ROUNDS * players.length;
      return { seat, character, moment };
    }
    return null;
  }
}
