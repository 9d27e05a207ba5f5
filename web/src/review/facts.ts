import { formatPercent, has, loadWords, t } from "../i18n";
import type { Snapshot } from "../table/snapshot";
import type { Fact } from "../transport";

const WORDS = import.meta.glob<string>("./*/review/facts.ftl", {
  base: "../../../src/dorehami/locales",
  query: "?raw",
  import: "default",
});

/** A hint needs these words without the rest of the review's. */
export const loadFactWords = () => loadWords(WORDS);

/** A fact from another release may have no words here, and is then left out. */
export function sayFact(snapshot: Snapshot, { code, square, group, other, ...figures }: Fact): string {
  if (!has(`fact-${code}`)) return "";
  const { amount = 0, before = 0, after = 0, count = 0, total = 0, chance = 0, otherwise = 0 } = figures;
  return t(`fact-${code}`, {
    square: square === undefined ? "" : snapshot.title(square),
    group: snapshot.setName(group ?? ""),
    other: snapshot.name(other),
    amount: snapshot.money(amount),
    before: snapshot.money(before),
    after: snapshot.money(after),
    count,
    total,
    chance: formatPercent(chance),
    otherwise: formatPercent(otherwise),
  });
}

export const sayFacts = (snapshot: Snapshot, facts: Fact[]) =>
  facts.map((fact) => sayFact(snapshot, fact)).join(" ");
