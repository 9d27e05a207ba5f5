import { t } from "../../i18n";
import type { Side } from "../../transport";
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

interface ItemProps {
  scene: Scene;
  index: number;
  /** Who would get it. */
  taker: number;
  /** How it differs from the offer before. */
  change?: "added" | "removed" | false;
}

/** A deed as an item of a trade. */
export function Item({ scene, index, taker, change }: ItemProps) {
  const { price = 0 } = scene.square(index);
  const key = scene.owner(index) !== taker && scene.completed(taker, [index]).length > 0;
  return (
    <>
      <Swatch scene={scene} index={index} />
      <span class="deed-row-words">
        <b>{scene.title(index)}</b>
        <small>
          {scene.isMortgaged(index) ? t("deed-mortgaged") : t("deed-price", { amount: scene.money(price) })}
          {scene.stars(index) > 0 && <Stars count={scene.stars(index)} />}
        </small>
        {key && <small class="key-deed">{t("trade-key")}</small>}
        {change && <span class="now-chip">{t(`trade-${change}`)}</span>}
      </span>
    </>
  );
}

interface Props {
  way: Way;
  owner: number;
  taker: number;
  side: Side;
  /** The same side of the offer that is being countered. */
  before?: Side;
  onChange: (side: Side) => void;
}

/** What one player could put into a trade. */
export function Goods({ way, owner, taker, side, before, onChange }: Props) {
  const play = usePlay();
  const { scene } = play;
  const { stars, jail_cards = [] } = scene.player(owner);
  const tokens = stars ?? jail_cards.length;
  const lock = (index: number) => !side.squares.includes(index) && scene.deed(index)?.locked;
  const deeds = scene.holdings(owner);
  const builtOn = scene.wholeSets(owner).filter(([, streets]) => streets.some(lock));
  const toggle = (index: number) => {
    const others = side.squares.filter((other) => other !== index);
    const adding = others.length === side.squares.length;
    onChange({ ...side, squares: adding ? [...others, index].sort((a, b) => a - b) : others });
  };
  const label = t(`trade-token-name-${scene.edition.game}`);
  return (
    <fieldset class="goods" data-way={way} aria-label={t(`trade-${way}`)}>
      <SideHeading scene={scene} owner={owner} way={way} />
      {deeds
        .filter((index) => !lock(index))
        .map((index) => {
          const checked = side.squares.includes(index);
          const changed = before && before.squares.includes(index) !== checked;
          return (
            <Check key={index} checked={checked} data-item={index} onClick={() => toggle(index)}>
              <Item
                scene={scene}
                index={index}
                taker={taker}
                change={changed && (checked ? "added" : "removed")}
              />
            </Check>
          );
        })}
      {builtOn.map(([group, [first = 0]]) => (
        <button
          key={group}
          type="button"
          class="check"
          aria-disabled
          onClick={() => play.explain(scene.deed(first)?.locked ?? "not_now")}
        >
          <Swatch scene={scene} index={first} />
          <span class="deed-row-words">
            <b>{t("estate-whole-set", { set: scene.setName(group) })}</b>
            <small>{t("trade-locked")}</small>
          </span>
        </button>
      ))}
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
