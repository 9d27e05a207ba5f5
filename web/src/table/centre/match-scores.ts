/** Reads a cup match from its events, as far as the animation has shown it. */

import type { GameEvent } from "../../transport";

/** The animation has yet to show this event, apart from the dice of it that have `fallen`. */
export interface Unshown {
  event: GameEvent;
  fallen: number;
}

export interface Throw {
  seat: number;
  club: number;
  star: boolean;
  /** A die that has yet to fall is undefined. */
  dice: (number | undefined)[];
  total: number;
}

export interface Scores {
  cup: number;
  entrants: number[];
  /** The first round has every entrant's throw. Each further one is a replay among those who tied. */
  rounds: Throw[][];
  winner: number | null;
}

export type Commentary =
  | { say: "kick-off" }
  | { say: "level"; total: number }
  | { say: "leads" | "ahead" | "beaten"; seat: number; total: number }
  | { say: "needs"; seat: number; face: number }
  | { say: "wins"; seat: number; total: number; second: number };

const HIGHEST_FACE = 6;

function throwOf({ seat, square = 0, star = false, dice = [] }: GameEvent, fallen = dice.length): Throw {
  const total = dice.slice(0, fallen).reduce((sum, face) => sum + face, 0);
  const shown = dice.map((face, nth) => (nth < fallen ? face : undefined));
  return { seat: seat ?? 0, club: square, star, dice: shown, total };
}

/** Reads the match that the `next` unshown event belongs to, or else the last one. */
export function scoresOf(events: readonly GameEvent[], next?: Unshown): Scores | null {
  const until = next && events.includes(next.event) ? events.indexOf(next.event) : events.length;
  const start = events.findLastIndex(({ code }, nth) => code === "match_began" && nth < until);
  if (start < 0) return null;
  const scores: Scores = { cup: events[start]?.square ?? 0, entrants: [], rounds: [[]], winner: null };
  for (let nth = start + 1; nth < events.length; nth++) {
    const event = events[nth] as GameEvent;
    const seat = event.seat ?? 0;
    if (event.code === "cup_won") return { ...scores, winner: nth < until ? seat : null };
    if (event.code === "entered") scores.entrants.push(seat);
    if (nth > until || (event.code !== "entered" && event.code !== "replayed")) continue;
    if (scores.rounds.at(-1)?.some((thrown) => thrown.seat === seat)) scores.rounds.push([]);
    scores.rounds.at(-1)?.push(throwOf(event, nth === until ? next?.fallen : undefined));
  }
  return scores;
}

/** Lists those whose total is the highest of these throws. */
export function leadersOf(throws: readonly Throw[]): Throw[] {
  const best = Math.max(...throws.map(({ total }) => total));
  return throws.filter(({ total }) => total === best && total > 0);
}

/** Lists who throws in the latest round. */
export function contendersOf({ entrants, rounds }: Scores): number[] {
  const before = rounds.at(-2);
  return before ? leadersOf(before).map(({ seat }) => seat) : entrants;
}

export function commentaryOn(scores: Scores): Commentary {
  const round = scores.rounds.at(-1) ?? [];
  const last = round.at(-1);
  const toFall = last?.dice.filter((face) => face === undefined).length ?? 0;
  const finished = toFall ? round.slice(0, -1) : round;
  const [leader, level] = leadersOf(finished);
  if (!last || !leader) {
    const tied = leadersOf(scores.rounds.at(-2) ?? [])[0];
    return tied ? { say: "level", total: tied.total } : { say: "kick-off" };
  }
  if (scores.winner !== null) {
    const second = Math.max(0, ...round.filter((thrown) => thrown !== leader).map(({ total }) => total));
    return { say: "wins", seat: leader.seat, total: leader.total, second };
  }
  if (toFall === 1 && round.length === contendersOf(scores).length) {
    const { seat, total } = last;
    const face = leader.total - total + 1;
    if (face <= 1) return { say: "ahead", seat, total };
    return face > HIGHEST_FACE + 1 ? { say: "beaten", seat, total } : { say: "needs", seat, face };
  }
  return level
    ? { say: "level", total: leader.total }
    : { say: "leads", seat: leader.seat, total: leader.total };
}
