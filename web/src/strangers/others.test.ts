import { expect, test } from "vitest";
import type { ChatLine, TableInfo } from "../transport";
import { othersAt } from "./others";

test("everyone else who can be heard is listed once, but no bot and nobody who was removed", () => {
  const table = {
    seats: ["Sara", "Bot", "Omid"].map((name, mark) => ({ name, mark })),
    strangers: { senders: ["s", null, "o"], watchers: ["me", "w"], removed: ["r"], you: "me" },
  } as TableInfo;
  const chat = [
    { sender: "o", name: "Omid", mark: 2 },
    { sender: "r", name: null, mark: null },
    { sender: "gone", name: "Mina", mark: 3 },
    { name: null, mark: null },
  ] as ChatLine[];
  expect(othersAt(table, [0], chat)).toEqual([
    { sender: "o", name: "Omid", mark: 2 },
    { sender: "w", name: null, mark: null },
    { sender: "gone", name: "Mina", mark: 3 },
  ]);
});
