import { t } from "../../i18n";
import type { Offer } from "../../transport";
import { Icon } from "../../ui";
import { Swatch, Who } from "../Marks";
import type { Scene } from "../scene";
import { saySide } from "../trade/words";
import "./cards.css";

/** A trade that has just been made, for the whole table to see: what each side got. */
export function Deal({ scene, offer: { by, to, give, get } }: { scene: Scene; offer: Offer }) {
  return (
    <article class="drawn deal">
      <h2>
        <Icon name="swap" />
        {t("board-deal")}
      </h2>
      {[
        { seat: by, side: get },
        { seat: to, side: give },
      ].map(({ seat, side }) => (
        <div key={seat}>
          <p>
            <Who scene={scene} seat={seat} />
            {side.squares.slice(0, 4).map((index) => (
              <Swatch key={index} scene={scene} index={index} />
            ))}
          </p>
          {t("board-gets", { goods: saySide(scene, side) })}
        </div>
      ))}
    </article>
  );
}
