import { t } from "../../i18n";
import { ActionButton } from "../ActionButton";
import { useController } from "../controller";
import { Buildings, Stars, Swatch } from "../Symbols";
import type { Snapshot } from "../snapshot";
import "./panels.css";

export type Verb = "build" | "place" | "sell" | "mortgage" | "unmortgage";

/** Gives the next action that raises cash from a deed, or that lifts its mortgage. */
export function nextVerb(snapshot: Snapshot, index: number): Verb {
  if (snapshot.style.sellsDeeds || snapshot.level(index)) return "sell";
  return snapshot.isMortgaged(index) ? "unmortgage" : "mortgage";
}

/** Shows a deed's name, with its rent or mortgage under it. */
function DeedWords({ snapshot, index }: { snapshot: Snapshot; index: number }) {
  return (
    <span class="deed-row-words">
      <b>{snapshot.title(index)}</b>
      <small>
        {snapshot.isMortgaged(index)
          ? t("deed-mortgaged")
          : t("holdings-rent", { amount: snapshot.rent(index) })}
        {snapshot.level(index) > 0 && <Buildings level={snapshot.level(index)} />}
        {snapshot.stars(index) > 0 && <Stars count={snapshot.stars(index)} />}
      </small>
    </span>
  );
}

/** Shows a deed in a list, with a button for one action on it, or holds the place of one that is `gone`. */
export function DeedRow({ index, verb }: { index: number; verb?: Verb | "gone" }) {
  const controller = useController();
  const { snapshot } = controller;
  if (verb === "gone") {
    return (
      <li class="deed-row" data-row={index}>
        <Swatch snapshot={snapshot} index={index} />
        <s class="deed-row-words muted">{snapshot.title(index)}</s>
        <small class="muted">{t("holdings-gone")}</small>
      </li>
    );
  }
  const action = `${verb} ${index}`;
  const cash = snapshot.signed(controller.cashOf(action));
  const label = verb && t(`holdings-${verb}`, { level: snapshot.level(index) });
  return (
    <li class="deed-row" data-row={index}>
      <Swatch snapshot={snapshot} index={index} />
      <DeedWords snapshot={snapshot} index={index} />
      {verb && (
        <ActionButton
          action={action}
          class="deed-button"
          aria-label={`${label} ${cash}: ${snapshot.title(index)}`}
        >
          {label} <span>{cash}</span>
        </ActionButton>
      )}
    </li>
  );
}
