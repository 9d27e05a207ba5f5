import { t } from "../../i18n";
import type { Side } from "../../live";
import { SeatMark, Stepper } from "../../ui";
import { Stars, Swatch } from "../Marks";
import { Check } from "../panels/Check";
import { usePlay } from "../play";
import type { Scene } from "../scene";
import type { Way } from "./draft";

export function SideHeading({ scene, owner, way }: { scene: Scene; owner: number; way: Way }) {
  return (
    <h3>
      <SeatMark token={scene.mark(owner)} size={16} /> {t(`trade-${way}`)}
    </h3>
  );
}

/** A deed as an item of a trade. `change` says how it differs from the offer before. */
export function Item({ scene, index, change }: { scene: Scene; index: number; change?: string | false }) {
  const { price = 0 } = scene.square(index);
  const state = scene.deed(index)?.locked ? "trade-locked" : scene.isMortgaged(index) && "deed-mortgaged";
  return (
    <>
      <Swatch scene={scene} index={index} />
      <span class="deed-row-words">
        <b>{scene.title(index)}</b>
        <small>
          {state ? t(state) : t("deed-price", { amount: scene.money(price) })}
          {scene.stars(index) > 0 && <Stars count={scene.stars(index)} />}
        </small>
        {change && <span class="now-chip">{t(`trade-${change}`)}</span>}
      </span>
    </>
  );
}

interface Props {
  way: Way;
  owner: number;
  side: Side;
  /** The same side of the offer that is being countered. */
  before?: Side;
  onChange: (side: Side) => void;
}

/** What one player could put into a trade. */
export function Goods({ way, owner, side, before, onChange }: Props) {
  const play = usePlay();
  const { scene } = play;
  const { stars, jail_cards = [] } = scene.player(owner);
  const tokens = stars ?? jail_cards.length;
  const lock = (index: number) => scene.deed(index)?.locked;
  const deeds = scene.holdings(owner).sort((a, b) => Number(!lock(b)) - Number(!lock(a)));
  const toggle = (index: number) => {
    const others = side.squares.filter((other) => other !== index);
    const adding = others.length === side.squares.length;
    if (adding && lock(index)) play.explain(lock(index) as string);
    else onChange({ ...side, squares: adding ? [...others, index].sort((a, b) => a - b) : others });
  };
  const label = t(`trade-token-name-${scene.edition.game}`);
  return (
    <fieldset class="goods" data-way={way} aria-label={t(`trade-${way}`)}>
      <SideHeading scene={scene} owner={owner} way={way} />
      {deeds.map((index) => {
        const checked = side.squares.includes(index);
        const changed = before && before.squares.includes(index) !== checked;
        return (
          <Check
            key={index}
            checked={checked}
            data-item={index}
            aria-disabled={lock(index) ? true : undefined}
            onClick={() => toggle(index)}
          >
            <Item scene={scene} index={index} change={changed && (checked ? "added" : "removed")} />
          </Check>
        );
      })}
      {deeds.length === 0 && <p class="panel-empty">{t(`estate-none-${scene.edition.game}`)}</p>}
      {tokens > 0 && (
        <div class="goods-tokens">
          <small>{label}</small>
          <Stepper
            label={label}
            value={side.tokens}
            max={tokens}
            onChange={(count) => onChange({ ...side, tokens: count })}
          />
        </div>
      )}
    </fieldset>
  );
}
