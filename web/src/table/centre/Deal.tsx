import { t } from "../../i18n";
import type { Offer } from "../../transport";
import { Icon } from "../../ui";
import { PlayerName, Swatch } from "../Symbols";
import type { Snapshot } from "../snapshot";
import { saySide } from "../trade/words";
import "./cards.css";

type Props = { snapshot: Snapshot; offer: Offer; title?: string };

/** Shows what each side gets from a trade. */
export function Deal({ snapshot, offer: { by, to, give, get }, title = t("board-deal") }: Props) {
  return (
    <article class="drawn deal">
      <h2>
        <Icon name="swap" />
        {title}
      </h2>
      {[
        { seat: by, side: get },
        { seat: to, side: give },
      ].map(({ seat, side }) => (
        <div key={seat}>
          <p>
            <PlayerName snapshot={snapshot} seat={seat} />
            {side.squares.slice(0, 4).map((index) => (
              <Swatch key={index} snapshot={snapshot} index={index} />
            ))}
          </p>
          {t("board-gets", { goods: saySide(snapshot, side) })}
        </div>
      ))}
    </article>
  );
}
