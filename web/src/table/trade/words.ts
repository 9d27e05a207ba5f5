import { formatList, t } from "../../i18n";
import type { Offer, Side } from "../../transport";
import type { Scene } from "../scene";

const MOST_NAMED = 3;

export const sayTokens = (scene: Scene, count: number): string =>
  t(`trade-tokens-${scene.edition.game}`, { count });

/** "Punak, Vanak and M150". */
export function saySide(scene: Scene, { squares, cash, tokens }: Side): string {
  const count = squares.length;
  const items =
    count > MOST_NAMED ? [t("trade-deeds", { count })] : squares.map((index) => scene.title(index));
  if (tokens) items.push(sayTokens(scene, tokens));
  if (cash) items.push(t("trade-cash", { amount: scene.money(cash) }));
  return items.length ? formatList(items) : t("trade-nothing");
}

export function sayOpenOffer(scene: Scene, { by, to }: Offer): string {
  return t(by === scene.you ? "trade-awaited" : "trade-offered", {
    name: scene.name(by),
    other: scene.object(to),
  });
}
