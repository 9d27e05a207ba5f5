import { t } from "../../i18n";
import type { Scene } from "../scene";

const ABOUT_A_SEAT = ["offer", "accept", "reject", "withdraw"];
const ABOUT_A_NUMBER = ["bid", "move"];

/** An action's text as a suggestion: "Mortgage Vanak." */
export function sayAction(scene: Scene, action: string): string {
  const [verb = "", word, more] = action.split(" ");
  const number = Number(word);
  const aboutSquare = word !== undefined && ![...ABOUT_A_SEAT, ...ABOUT_A_NUMBER].includes(verb);
  return t(`hint-do-${verb}`, {
    game: scene.edition.game,
    name: ABOUT_A_SEAT.includes(verb) ? scene.name(number) : "",
    square: aboutSquare ? scene.title(number) : "",
    amount: scene.money(number || 0),
    steps: number || 0,
    star: more === "star" ? "yes" : "no",
  });
}
