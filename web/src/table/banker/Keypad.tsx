import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { Button } from "../../ui";
import { Die, kindInRoll, sayFace } from "../centre/Die";
import { useController } from "../controller";

const FACES = [1, 2, 3, 4, 5, 6];

interface Props {
  /** The roll has this many dice, of which `faces` have been typed. */
  count: number;
  faces: number[];
  onChange: (faces: number[]) => void;
  onDone: (faces: number[]) => void;
  /** These buttons are shown until the first die is typed. */
  children?: ComponentChildren;
}

/** Takes the dice of one roll at a real board, with one tap for each. */
export function Keypad({ count, faces, onChange, onDone, children }: Props) {
  const { snapshot } = useController();
  const kindOf = (nth: number) => (snapshot.style.hasSpeedDie ? kindInRoll(nth) : "white");
  const kind = kindOf(faces.length);
  // The Speed Die's last two faces are the same.
  const keys = kind === "speed" ? FACES.slice(0, -1) : FACES;
  const label = t("banker-die", { nth: faces.length + 1, count });
  return (
    <>
      <fieldset class="keypad" aria-label={label}>
        {keys.map((face) => (
          <button
            key={face}
            type="button"
            data-key={face}
            aria-label={sayFace(face, kind)}
            onClick={() => (faces.length + 1 < count ? onChange : onDone)([...faces, face])}
          >
            <Die face={face} kind={kind} />
          </button>
        ))}
      </fieldset>
      <div class="typed">
        <span class="typed-dice" role="status">
          {Array.from({ length: count }, (_, nth) => (
            <Die key={nth} face={faces[nth]} kind={kindOf(nth)} />
          ))}
          <span class="sr-only">{label}</span>
        </span>
        {faces.length ? (
          <Button kind="quiet" data-do="retype" onClick={() => onChange([])}>
            {t("banker-clear")}
          </Button>
        ) : (
          children
        )}
      </div>
    </>
  );
}
