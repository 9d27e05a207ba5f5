import { formatPercent, t } from "../i18n";
import type { Scene } from "../table/scene";
import { draftOf } from "../table/trade/draft";
import { saySide } from "../table/trade/words";
import type { Mistake, TurningPoint } from "../transport";

const ON_A_SQUARE = ["sell", "build", "place", "mortgage", "unmortgage", "goto", "enter"];

export const points = (change: number) => Math.round(100 * change);

/** A change of chance in points, with its sign on the left in every language. */
export function signedPoints(change: number): string {
  const whole = points(change);
  return `\u2066${whole > 0 ? "+" : whole < 0 ? "−" : ""}${formatPercent(Math.abs(whole) / 100)}\u2069`;
}

const titleOf = (scene: Scene, square?: number | null) =>
  typeof square === "number" ? scene.title(square) : "";

export function sayCause(scene: Scene, { cause, actor, other, square, amount = 0 }: TurningPoint): string {
  return t(`review-cause-${cause}`, {
    actor: scene.name(actor),
    other: scene.name(other),
    square: titleOf(scene, square),
    amount: scene.money(amount),
  });
}

/** One of a mistake's two actions, as a phrase: "buying Vanak". */
export function sayAction(scene: Scene, action: string, { square }: Pick<Mistake, "square">): string {
  const [verb = "", first, last] = action.split(" ");
  const number = Number(first);
  if (verb === "offer") {
    const { partner, give, get } = draftOf(action);
    return t("review-act-offer", {
      other: scene.name(partner),
      give: saySide(scene, give),
      get: saySide(scene, get),
    });
  }
  if (verb === "accept" || verb === "reject") return t(`review-act-${verb}`, { other: scene.name(number) });
  return t(`review-act-${verb}${last === "star" ? "-star" : ""}`, {
    game: scene.edition.game,
    square: titleOf(scene, ON_A_SQUARE.includes(verb) ? number : square),
    amount: scene.money(number || 0),
    steps: number || 0,
  });
}
