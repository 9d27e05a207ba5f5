import { t } from "../i18n";
import { MARKS, SeatMark, stored } from "../ui";
import "./token-picker.css";

/** The device's owner takes this token to the tables that they open. */
export const myMark = stored("mark", 0, (mark) => MARKS.includes(mark as number));

interface Props {
  chosen: number | undefined;
  /** This gives the name of whoever has a token, if it cannot be taken from them. */
  holderOf?: (mark: number) => string | undefined;
  onPick: (mark: number) => void;
}

export function TokenPicker({ chosen, holderOf, onPick }: Props) {
  return (
    <fieldset class="token-picker" name="token" aria-label={t("lobby-token")}>
      {MARKS.map((mark) => {
        const holder = holderOf?.(mark);
        const token = t(`token-${mark}`);
        return (
          <button
            type="button"
            key={mark}
            value={mark}
            aria-label={holder && t("token-taken", { token, name: holder })}
            aria-pressed={mark === chosen}
            disabled={holder !== undefined}
            style={{ "--tint": `var(--seat-${mark}-soft)` }}
            onClick={() => onPick(mark)}
          >
            <SeatMark mark={mark} size={30} />
            <bdi>{holder ?? token}</bdi>
          </button>
        );
      })}
    </fieldset>
  );
}

export function MyToken() {
  const pick = (mark: number) => {
    myMark.value = mark;
  };
  return <TokenPicker chosen={myMark.value} onPick={pick} />;
}
