/** A tax with a percentage, and a card that may be paid or drawn for, each give the player two options. */

import { formatPercent, t } from "../../i18n";
import type { ChoiceOption } from "../../transport";
import { ActionButton } from "../ActionButton";
import { useController } from "../controller";
import type { Snapshot } from "../snapshot";
import { Answers, Ask } from "./Ask";
import type { AskProps } from "./props";

export function sayOption(snapshot: Snapshot, { amount = 0, percent, deck }: ChoiceOption): string {
  if (deck !== undefined) return t("choice-take-card", { deck: snapshot.deckName(deck) });
  const facts = { amount: snapshot.money(amount), share: formatPercent((percent ?? 0) / 100) };
  return t(percent ? "choice-pay-share" : "choice-pay", facts);
}

export function Choice({ pending: { square, options = [] } }: AskProps) {
  const { snapshot } = useController();
  const [first, second] = options;
  const share = formatPercent((second?.percent ?? 0) / 100);
  const isTax = square !== undefined;
  const suggested = isTax && (second?.amount ?? 0) < (first?.amount ?? 0) ? second : first;
  return (
    <Ask
      title={isTax ? t("choice-tax", { square: snapshot.title(square) }) : t("choice-draw")}
      line={isTax ? t("choice-tax-line", { share }) : t("choice-draw-line")}
    >
      <Answers>
        {options.map((option, nth) => (
          <ActionButton
            key={nth}
            action={`choose ${nth}`}
            kind={option === suggested ? "primary" : undefined}
            main
          >
            {sayOption(snapshot, option)}
          </ActionButton>
        ))}
      </Answers>
    </Ask>
  );
}
