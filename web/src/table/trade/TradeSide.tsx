import { t } from "../../i18n";
import type { Side } from "../../transport";
import { SeatMark, Stepper } from "../../ui";
import { useController } from "../controller";
import { CheckRow } from "../panels/CheckRow";
import { Stars, Swatch } from "../Symbols";
import type { Snapshot } from "../snapshot";
import type { Way } from "./draft";

export function SideHeading({ snapshot, owner, way }: { snapshot: Snapshot; owner: number; way: Way }) {
  return (
    <h3>
      <SeatMark mark={snapshot.mark(owner)} size={16} /> {t(`trade-${way}`)}
    </h3>
  );
}

interface ItemProps {
  snapshot: Snapshot;
  index: number;
  /** This seat would get the deed. */
  taker: number;
  /** This says how the deed differs from the offer before. */
  change?: "added" | "removed" | false;
}

/** Shows a deed as an item of a trade. */
export function Item({ snapshot, index, taker, change }: ItemProps) {
  const { price = 0 } = snapshot.square(index);
  const key = snapshot.owner(index) !== taker && snapshot.completed(taker, [index]).length > 0;
  return (
    <>
      <Swatch snapshot={snapshot} index={index} />
      <span class="deed-row-words">
        <b>{snapshot.title(index)}</b>
        <small>
          {snapshot.isMortgaged(index)
            ? t("deed-mortgaged")
            : t("deed-price", { amount: snapshot.money(price) })}
          {snapshot.stars(index) > 0 && <Stars count={snapshot.stars(index)} />}
        </small>
        {key && <small class="completes-set">{t("trade-key")}</small>}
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
  /** This is the same side of the offer that is being countered. */
  before?: Side;
  onChange: (side: Side) => void;
}

/** Lists what one player could put into a trade. */
export function TradeSide({ way, owner, taker, side, before, onChange }: Props) {
  const controller = useController();
  const { snapshot } = controller;
  const { stars, jail_cards = [] } = snapshot.player(owner);
  const tokens = stars ?? jail_cards.length;
  const lock = (index: number) => !side.squares.includes(index) && snapshot.deed(index)?.locked;
  const deeds = snapshot.holdings(owner);
  const builtOn = snapshot.wholeSets(owner).filter(([, streets]) => streets.some(lock));
  const toggle = (index: number) => {
    const others = side.squares.filter((other) => other !== index);
    const adding = others.length === side.squares.length;
    onChange({ ...side, squares: adding ? [...others, index].sort((a, b) => a - b) : others });
  };
  const label = t(`trade-token-name-${snapshot.edition.game}`);
  return (
    <fieldset class="trade-side" data-way={way} aria-label={t(`trade-${way}`)}>
      <SideHeading snapshot={snapshot} owner={owner} way={way} />
      {deeds
        .filter((index) => !lock(index))
        .map((index) => {
          const checked = side.squares.includes(index);
          const changed = before && before.squares.includes(index) !== checked;
          return (
            <CheckRow key={index} checked={checked} data-item={index} onClick={() => toggle(index)}>
              <Item
                snapshot={snapshot}
                index={index}
                taker={taker}
                change={changed && (checked ? "added" : "removed")}
              />
            </CheckRow>
          );
        })}
      {builtOn.map(([group, [first = 0]]) => (
        <button
          key={group}
          type="button"
          class="check"
          aria-disabled
          onClick={() => controller.explain(snapshot.deed(first)?.locked ?? "not_now")}
        >
          <Swatch snapshot={snapshot} index={first} />
          <span class="deed-row-words">
            <b>{t("holdings-whole-set", { set: snapshot.setName(group) })}</b>
            <small>{t("trade-locked")}</small>
          </span>
        </button>
      ))}
      {deeds.length === 0 && <p class="panel-empty">{t(`holdings-none-${snapshot.edition.game}`)}</p>}
      {tokens > 0 && (
        <div class="trade-tokens-field">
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
