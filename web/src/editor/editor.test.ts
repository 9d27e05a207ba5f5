import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isDraft, isSavedBoard, myBoards, restoreBoards } from "../session/my-boards";
import type { Edition } from "../transport";
import { packBoard, unpackBoard } from "./board-link";
import { addSquare, changeDeck, copyOf, moveSquare, putSetBefore, removeSet } from "./edits";
import { canScale, rentsFromPrice, scaleMoney } from "./money";
import { namesIn } from "./pasted-names";
import type { GameSchema, Keys, Rule } from "./schema";

const SAMPLE = JSON.parse(readFileSync("../tests/samples/my-boards-1.json", "utf8"));
const town = (): Edition => copyOf(SAMPLE.boards[0].draft);

const MONEY: Rule = { type: "whole", least: 0, most: 1e10, money: true, square: false };
const rents = (fewest: number, most: number): Rule => ({ type: "series", each: MONEY, fewest, most });
const takes = (required: Keys) => ({ required, optional: {}, one_of: [] });
const GAME: GameSchema = {
  kinds: {
    street: takes({ group: { type: "word", of: "group" }, price: MONEY, rent: rents(6, 6), house: MONEY }),
    station: takes({ price: MONEY, rent: rents(1, 60) }),
  },
  effects: {
    advance: takes({ to: { ...MONEY, money: false, square: true } }),
    pay: takes({ amount: MONEY }),
  },
  amounts: { salary: MONEY },
  tables: [],
  built_in: { town: town() },
  blanks: [],
};

const cardsOf = ({ decks }: Edition) => Object.values(decks).flat();
const targets = (draft: Edition) => cardsOf(draft).map(({ to }) => draft.squares[to ?? -1]?.name);

test("cards stay with their squares when squares and sets are added and moved", () => {
  const draft = town();
  addSquare(draft, GAME, 1, "station", "Metro");
  moveSquare(draft, GAME, 20, 3);
  putSetBefore(draft, GAME, "group-2", "group-1");
  expect(cardsOf(draft)).not.toEqual(cardsOf(town()));
  expect(targets(draft)).toEqual(targets(town()));
  expect(draft.squares.filter(({ kind }) => kind === "station").map(({ rent }) => rent)).toEqual(
    Array(3).fill([25, 50, 50]),
  );
});

test("a card whose square is removed leads nowhere, and never to another square", () => {
  const draft = town();
  const last = draft.squares[19];
  removeSet(draft, GAME, last?.group ?? "");
  const names = draft.squares.map(({ name }) => JSON.stringify(name));
  expect(names).not.toContain(JSON.stringify(last?.name));
  expect(targets(draft)).toEqual(
    targets(town()).map((name) => (names.includes(JSON.stringify(name)) ? name : undefined)),
  );
});

test("a square that changes its deck takes that deck's name", () => {
  const draft = town();
  const [chance, chest] = ["chance", "chest"].map((id) => draft.squares.findIndex(({ deck }) => deck === id));
  changeDeck(draft, Number(chance), "chest");
  expect(draft.squares[Number(chance)]).toEqual(town().squares[Number(chest)]);
});

test("money is scaled with the smallest note, and back", () => {
  const draft = town();
  scaleMoney(draft, GAME, 1000);
  expect([draft.amounts.salary, draft.amounts.note, draft.squares[1]?.price]).toEqual([
    200_000, 1000, 360_000,
  ]);
  scaleMoney(draft, GAME, 1 / 1000);
  expect(draft).toEqual(town());
});

test("money is not divided until its prices are lost", () => {
  expect([1000, 1 / 10, 1 / 1000].map((factor) => canScale(town(), factor))).toEqual([true, true, false]);
});

test("rents follow the deed of the nearest price", () => {
  const draft = town();
  Object.assign(draft.squares[1] ?? {}, { price: 1400 });
  rentsFromPrice(draft, GAME, 1);
  expect(draft.squares[1]?.rent).toEqual([100, 400, 1200, 2800, 3400, 4000]);
});

test.each([
  ["۱. زند\r\n\r\n۲) ارم \n- ۱۵ خرداد", ["زند", "ارم", "۱۵ خرداد"]],
  ["زند، ارم,5th Avenue", ["زند", "ارم", "5th Avenue"]],
  ["۱ـ زند\n۲-ارم\n۳ ۱۵ خرداد", ["زند", "ارم", "۱۵ خرداد"]],
  ["۱۵ خرداد\n۱۷ شهریور", ["۱۵ خرداد", "۱۷ شهریور"]],
  ["Washington, DC\nRome", ["Washington, DC", "Rome"]],
])("a pasted list is read as names: %s", (text, names) => expect(namesIn(text)).toEqual(names));

test("boards and links of format 1 still open, and a board is restored only once", async () => {
  expect(SAMPLE.boards.every(isSavedBoard)).toBe(true);
  expect([restoreBoards(SAMPLE.boards), restoreBoards(SAMPLE.boards)]).toEqual([1, 0]);
  expect(myBoards.value[0]?.draft).toEqual(town());
  expect(await unpackBoard(SAMPLE.link)).toEqual({ ok: true, value: town() });
});

test("a link that is cut, too large or no board is refused", async () => {
  const link = await packBoard(town());
  expect(await unpackBoard(link)).toEqual({ ok: true, value: town() });
  const odd = {
    ...town(),
    squares: Array(20).fill({ kind: "club", name: "x", kit: 5 }),
  } as unknown as Edition;
  expect([odd, { ...town(), squares: town().squares.slice(0, 3) }].map(isDraft)).toEqual([false, false]);
  for (const bad of [
    link.slice(0, -20),
    "",
    await packBoard(odd),
    await packBoard({ ...town(), name: "x".repeat(1e6) }),
  ])
    expect(await unpackBoard(bad)).toMatchObject({ ok: false, code: "bad_board_link" });
});
