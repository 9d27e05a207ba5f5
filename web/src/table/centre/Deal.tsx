import { t } from "../../i18n";
import type { Offer } from "../../transport";
import { Icon } from "../../ui";
import { PlayerName, Swatch } from "../Symbols";
import type { Snapshot } from "../snapshot";
import { saySide } from "../trade/words";
import "./cards.css";

type Props = { snapshot: Snapshot; offer: Offer; open?: boolean };

/** Shows what each side got from a trade, or would get from an `open` offer, in the review's words. */
export function Deal({ snapshot, offer: { by, to, give, get }, open }: Props) {
  return (
    <article class="drawn deal">
      <h2>
        <Icon name="swap" />
        {t(open ? "practice-offer" : "board-deal")}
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
          {t(open ? "practice-would-get" : "board-gets", { goods: saySide(snapshot, side) })}
        </div>
      ))}
    </article>
  );
}
