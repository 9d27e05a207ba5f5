import { formatList, t } from "../../i18n";
import { Icon } from "../../ui";
import "./dice.css";

const PIPS = [
  "M12 12h0",
  "M17 7h0M7 17h0",
  "M17 7h0M12 12h0M7 17h0",
  "M7 7h0M17 7h0M7 17h0M17 17h0",
  "M7 7h0M17 7h0M12 12h0M7 17h0M17 17h0",
  "M7.5 6.5h0M16.5 6.5h0M7.5 12h0M16.5 12h0M7.5 17.5h0M16.5 17.5h0",
];
const BUS = 4;

export type DieKind = "white" | "speed" | "star";

/** In a roll of Monopoly, the third die is the Speed Die. */
export const kindInRoll = (nth: number): DieKind => (nth === 2 ? "speed" : "white");

export function sayFace(face: number, kind: DieKind): string {
  if (kind !== "speed" || face < BUS) return t("board-face", { face });
  return t(face === BUS ? "board-bus" : "board-mister");
}

export function sayRoll(faces: readonly number[], kindOf: (nth: number) => DieKind = kindInRoll): string {
  return formatList(faces.map((face, nth) => sayFace(face, kindOf(nth))));
}

/** Draws a die. One with no face has yet to be rolled. */
export function Die({ face, kind = "white" }: { face?: number; kind?: DieKind }) {
  return (
    <span class="die" data-kind={kind} data-face={face}>
      {face && kind === "speed" && face >= BUS ? (
        <Icon name={face === BUS ? "bus" : "hat"} />
      ) : (
        <svg class="pips" viewBox="0 0 24 24" aria-hidden="true">
          <path d={face ? PIPS[face - 1] : undefined} />
        </svg>
      )}
    </span>
  );
}

interface Props {
  faces: readonly number[];
  kindOf?: (nth: number) => DieKind;
}

/** The dice tumble whenever this is mounted, so each roll needs its own key. */
export function Dice({ faces, kindOf = kindInRoll }: Props) {
  return (
    <span class="dice" role="img" aria-label={sayRoll(faces, kindOf)}>
      {faces.map((face, nth) => (
        <Die key={nth} face={face} kind={kindOf(nth)} />
      ))}
    </span>
  );
}
