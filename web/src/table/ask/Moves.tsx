/** The Speed Die's two choices of where to go. */

import { t } from "../../i18n";
import { Act } from "../Act";
import { usePlay } from "../play";
import type { Scene } from "../scene";
import { Answers, Ask } from "./Ask";
import type { Asked } from "./props";

/** What awaits `seat` on a square, where there is money in it. */
function awaiting(scene: Scene, seat: number, index: number): string {
  const { price, amount } = scene.square(index);
  const owner = scene.owner(index);
  if (price === undefined) return amount ? t("ask-bail", { amount: scene.money(amount) }) : "";
  if (owner === null) return t("ask-for-sale", { amount: scene.money(price) });
  if (owner === seat) return t("ask-own");
  return scene.isMortgaged(index) ? t("deed-mortgaged") : t("estate-rent", { amount: scene.rent(index) });
}

export function Bus({ pending: { moves = [] }, seat }: Asked) {
  const { scene } = usePlay();
  return (
    <Ask title={t("ask-bus")} line={t("ask-bus-line")}>
      <div class="options">
        {moves.map((steps) => {
          const index = (scene.player(seat).at + steps) % scene.edition.squares.length;
          return (
            <Act
              key={steps}
              action={`move ${steps}`}
              class="stop"
              style={scene.deed(index) && scene.colours(index)}
            >
              <small>{t("ask-steps", { steps })}</small>
              {scene.shortTitle(index)}
              <small>{awaiting(scene, seat, index)}</small>
            </Act>
          );
        })}
      </div>
    </Ask>
  );
}

export function Triple({ seat }: Asked) {
  const { scene, looking } = usePlay();
  const { at } = scene.player(seat);
  const size = scene.edition.squares.length;
  const ahead = Array.from({ length: size - 1 }, (_, steps) => (at + steps + 1) % size);
  const chosen = looking.value !== null && looking.value !== at ? looking.value : (ahead[0] as number);
  return (
    <Ask title={t("ask-triple")} line={t("ask-triple-line")}>
      <select
        class="field"
        aria-label={t("ask-destination")}
        value={chosen}
        onChange={(event) => {
          looking.value = Number(event.currentTarget.value);
        }}
      >
        {ahead.map((index) => (
          <option key={index} value={index}>
            {[scene.title(index), awaiting(scene, seat, index)].filter(Boolean).join(t("table-comma"))}
          </option>
        ))}
      </select>
      <Answers>
        <Act action={`goto ${chosen}`} kind="primary" main>
          {t("ask-goto", { square: scene.title(chosen) })}
        </Act>
      </Answers>
    </Ask>
  );
}
