import { t } from "../../i18n";
import { sayOption } from "../ask/Choice";
import type { Snapshot } from "../snapshot";

const ABOUT_A_SEAT = ["offer", "accept", "reject", "withdraw"];
const ABOUT_A_NUMBER = ["bid", "move", "choose"];

/** Words an action as a suggestion, such as "Mortgage Vanak." */
export function sayAction(snapshot: Snapshot, action: string): string {
  const [verb = "", word, more] = action.split(" ");
  const number = Number(word);
  const aboutSquare = word !== undefined && ![...ABOUT_A_SEAT, ...ABOUT_A_NUMBER].includes(verb);
  const option = verb === "choose" && snapshot.view.pending?.options?.[number];
  return t(`hint-do-${verb}`, {
    game: snapshot.edition.game,
    name: ABOUT_A_SEAT.includes(verb) ? snapshot.name(number) : "",
    square: aboutSquare ? snapshot.title(number) : "",
    amount: snapshot.money(number || 0),
    steps: number || 0,
    option: option ? sayOption(snapshot, option) : "",
    star: more === "star" ? "yes" : "no",
  });
}
