import { afterEach, beforeEach, expect, test, vi } from "vitest";
import SAMPLE from "../../../tests/samples/browser-storage/practice-1.json?raw";
import { OFFLINE, ok } from "../transport";
import type { KeptGame } from "./kept-mistakes";

const DAY_MS = 24 * 60 * 60 * 1000;
const game: KeptGame = JSON.parse(SAMPLE).games[0];
const [{ mistake, moment }] = game.mistakes as [KeptGame["mistakes"][number]];
const storage = new Map<string, string>();

/** Loads the module afresh, as a new visit to the page does. */
async function visit() {
  vi.resetModules();
  return { ...(await import("./kept-mistakes")), ...(await import("./has-practice")) };
}

async function review(hash: string, online = true) {
  const transport = { moment: async () => (online ? ok(moment) : OFFLINE) };
  const table = { id: "t", last_hash: hash, seats: game.seats };
  await (await visit()).keepMistakes(transport, table, game.edition, [mistake]);
}

beforeEach(() => {
  storage.clear();
  vi.useFakeTimers({ toFake: ["Date"] });
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => storage.get(key),
    setItem: storage.set.bind(storage),
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("the first version opens, and damage is left out", async () => {
  storage.set("dorehami.1.practice", SAMPLE);
  expect((await visit()).exercises().map((each) => each.mistake.better_line.at(-1))).toEqual(["buy"]);
  storage.set("dorehami.1.practice", SAMPLE.replaceAll('"choices"', '"lost"'));
  expect((await visit()).exercises()).toEqual([]);
});

test("a mistake comes back after a day and a week, starts again if missed, and is then gone for good", async () => {
  await review("a", false);
  expect((await visit()).hasPractice.value).toBe(false);
  await review("a");
  const { exercises, noteAnswer, hasPractice } = await visit();
  const answer = (days: number, right: boolean) => {
    vi.setSystemTime(Date.now() + days * DAY_MS);
    for (const each of exercises()) noteAnswer(each, right);
    return exercises().map(({ due }) => (due - Date.now()) / DAY_MS)[0];
  };
  expect(hasPractice.value).toBe(true);
  expect([answer(0, true), answer(0.5, true), answer(0.5, true), answer(7, false)]).toEqual([1, 0.5, 7, 0]);
  expect([answer(0, true), answer(1, true), answer(7, true)]).toEqual([1, 7, undefined]);
  await review("a");
  expect((await visit()).hasPractice.value).toBe(false);
});

test("only the last twelve games are kept", async () => {
  const { keepMistakes, exercises } = await visit();
  for (const last_hash of "abcdefghijklm")
    await keepMistakes({ moment: async () => ok(moment) }, { ...game, id: "t", last_hash }, game.edition, [
      mistake,
    ]);
  expect(exercises().map((each) => each.game.hash)).toEqual([..."bcdefghijklm"]);
});

test("saved practice joins a device's own, and leaves what was learnt there alone", async () => {
  await review("a");
  await review("b");
  const saved = JSON.parse(JSON.stringify((await visit()).savePractice()));
  storage.clear();
  await review("b");
  await review("c");
  const { exercises, forget, isPractice, restorePractice } = await visit();
  for (const each of exercises()) if (each.game.hash === "b") forget(each);
  restorePractice(saved);
  restorePractice(saved);
  expect(exercises().map((each) => each.game.hash)).toEqual(["a", "c"]);
  expect([saved, null, { seen: [], games: [{}] }].map(isPractice)).toEqual([true, false, false]);
});
