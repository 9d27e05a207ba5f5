import { formatNumber, t } from "../i18n";
import { Button, notify } from "../ui";
import { FieldGroup, More } from "./controls";
import type { Editing } from "./editing";
import { KeyFields } from "./KeyFields";
import { allRentsFromPrices, canScale, scaleMoney } from "./money";
import type { Keys } from "./schema";

const FACTORS = [2, 10, 1000, 1 / 2, 1 / 10, 1 / 1000];
/** These amounts are always shown, and the rest on request. */
const EVERYDAY = ["starting_cash", "salary", "bail", "note", "cups_to_win"];

const only = (keys: Keys, wanted: (key: string) => boolean) =>
  Object.fromEntries(Object.entries(keys).filter(([key]) => wanted(key)));

export function Amounts({ editing }: { editing: Editing }) {
  const { game, schema } = editing;
  const rare = only(game.amounts, (key) => !EVERYDAY.includes(key));
  const newRents = () => {
    editing.change(allRentsFromPrices);
    notify(t("editor-all-rents-done"));
  };
  return (
    <>
      <div class="editor-form">
        <KeyFields
          editing={editing}
          path={["amounts"]}
          keys={only(game.amounts, (key) => !(key in rare))}
          owner="amounts"
        />
        <KeyFields
          editing={editing}
          path={[]}
          keys={only(schema.edition, (key) => key !== "name")}
          optional
        />
        <FieldGroup label={t("editor-scale")} note={t("editor-scale-note")}>
          <div class="editor-series">
            {FACTORS.map((factor) => (
              <Button
                key={factor}
                dir="ltr"
                data-scale={factor}
                disabled={!canScale(editing.draft, factor)}
                onClick={() => editing.change((next) => scaleMoney(next, game, factor))}
              >
                {factor > 1 ? `× ${formatNumber(factor)}` : `÷ ${formatNumber(1 / factor)}`}
              </Button>
            ))}
          </div>
        </FieldGroup>
      </div>
      <Button icon="bulb" data-do="all-rents" onClick={newRents}>
        {t("editor-all-rents")}
      </Button>
      <More
        label={t("editor-amounts-more")}
        open={Object.keys(rare).some((key) => editing.findingsUnder(["amounts", key]).length)}
      >
        <KeyFields editing={editing} path={["amounts"]} keys={rare} owner="amounts" />
      </More>
    </>
  );
}
