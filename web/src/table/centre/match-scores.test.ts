import { expect, test } from "vitest";
import type { GameEvent } from "../../transport";
import { commentaryOn, contendersOf, type Scores, scoresOf } from "./match-scores";

const began: GameEvent = { code: "match_began", seat: 0, square: 30 };
const entered = (seat: number, ...dice: number[]): GameEvent => ({ code: "entered", seat, square: 2, dice });
const replayed = (seat: number, ...dice: number[]): GameEvent => ({
  code: "replayed",
  seat,
  square: 2,
  dice,
});
const won = (seat: number): GameEvent => ({ code: "cup_won", seat, square: 30 });
const totals = ({ rounds }: Scores) => rounds.map((round) => round.map(({ seat, total }) => [seat, total]));

const TIED = [
  ...[began, entered(1, 6, 4), entered(2, 1, 2), entered(3, 5, 5), entered(4, 4, 4), entered(0, 4, 6)],
  ...[replayed(1, 1, 1), replayed(3, 2, 1), replayed(0, 1, 2), replayed(3, 1, 1), replayed(0, 2, 2), won(0)],
];

test("each replay is a round of its own, among those who tied", () => {
  const scores = scoresOf(TIED) as Scores;
  expect(totals(scores).map(String)).toEqual(["1,10,2,3,3,10,4,8,0,10", "1,2,3,3,0,3", "3,2,0,4"]);
  expect(contendersOf(scores)).toEqual([3, 0]);
  expect(commentaryOn(scores)).toEqual({ say: "wins", seat: 0, total: 4, second: 2 });
});

test("nothing that the animation has yet to reach is given away", () => {
  for (const [nth, event] of [...TIED.entries()].slice(1)) {
    const scores = scoresOf(TIED, { event, fallen: 1 }) as Scores;
    const fallen = scores.rounds.flat().flatMap(({ dice }) => dice.filter(Boolean));
    const before = TIED.slice(0, nth).flatMap(({ dice = [] }) => dice);
    expect(fallen).toEqual([...before, ...(event.dice?.slice(0, 1) ?? [])]);
    expect(scores.winner).toBeNull();
    expect(scores.entrants).toEqual([1, 2, 3, 4, 0]);
  }
});

test("the match being animated is read, even if a later one has begun", () => {
  const scores = scoresOf([...TIED, { ...began, square: 1 }], { event: TIED[2] as GameEvent, fallen: 0 });
  expect(scores?.cup).toBe(30);
});

test.each([
  [[6, 5], { say: "ahead", seat: 0, total: 11 }],
  [[5, 5], { say: "ahead", seat: 0, total: 10 }],
  [[5, 4], { say: "needs", seat: 0, face: 2 }],
  [[2, 3], { say: "needs", seat: 0, face: 6 }],
  [[2, 2], { say: "needs", seat: 0, face: 7 }],
  [[2, 1], { say: "beaten", seat: 0, total: 3 }],
])("against 10, the last die after %j is announced truly", (dice, commentary) => {
  const last = entered(0, ...dice, 1);
  const scores = scoresOf([began, entered(1, 6, 4), last, won(1)], { event: last, fallen: 2 });
  expect(commentaryOn(scores as Scores)).toEqual(commentary);
});

test("an entrant's last die is not the match's while another has yet to throw", () => {
  const scores = scoresOf(TIED, { event: TIED[3] as GameEvent, fallen: 1 });
  expect(commentaryOn(scores as Scores)).toEqual({ say: "leads", seat: 1, total: 10 });
});
