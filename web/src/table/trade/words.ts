import { formatList, t } from "../../i18n";
import type { Offer, Side } from "../../transport";
import type { Snapshot } from "../snapshot";

const MOST_NAMED = 3;

export const sayTokens = (snapshot: Snapshot, count: number): string =>
  t(`trade-tokens-${snapshot.edition.game}`, { count });

/** Words one side of a trade, as in "Punak, Vanak and M150". More deeds than `mostNamed` are counted. */
export function saySide(snapshot: Snapshot, { squares, cash, tokens }: Side, mostNamed = MOST_NAMED): string {
  const count = squares.length;
  const items =
    count > mostNamed ? [t("trade-deeds", { count })] : squares.map((index) => snapshot.title(index));
  if (tokens) items.push(sayTokens(snapshot, tokens));
  if (cash) items.push(t("trade-cash", { amount: snapshot.money(cash) }));
  return items.length ? formatList(items) : t("trade-nothing");
}

export function sayOpenOffer(snapshot: Snapshot, { by, to }: Offer): string {
  return t(by === snapshot.you ? "trade-awaited" : "trade-offered", {
    name: snapshot.name(by),
    other: snapshot.object(to),
  });
}
