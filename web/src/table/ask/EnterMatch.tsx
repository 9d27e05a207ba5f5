import { formatPercent, t } from "../../i18n";
import type { Pending } from "../../transport";
import { Button, Switch } from "../../ui";
import { ActionButton } from "../ActionButton";
import { useController } from "../controller";
import { Stars, StarToken } from "../Symbols";
import { useStateAcrossLayouts } from "../useStateAcrossLayouts";
import { Answers, Ask } from "./Ask";
import type { AskProps } from "./props";

/** Formats a chance in whole per cent, but never rounds it to 0 or 100. */
function sayChance(pending: Pending, square: number, star: boolean): string {
  const chance = pending.chances?.find((row) => row.square === square && row.star === star)?.chance ?? 0;
  const certain = chance < 1e-12 || chance > 1 - 1e-12;
  if (certain || (chance >= 0.005 && chance < 0.995)) return formatPercent(chance);
  return t(chance < 0.5 ? "ask-under" : "ask-over", { chance: formatPercent(chance < 0.5 ? 0.01 : 0.99) });
}

/** Asks which club to enter in a cup match, and whether to spend a star token on it. */
export function EnterMatch({ pending, seat }: AskProps) {
  const controller = useController();
  const { snapshot, cash } = controller;
  const { chances = [], entries = [], fee = 0 } = pending;
  const clubs = [...new Set(chances.map(({ square }) => square))].sort(
    (a, b) => snapshot.stars(b) - snapshot.stars(a),
  );
  const [picked, pick] = useStateAcrossLayouts("entrant", -1);
  const [wanted, want] = useStateAcrossLayouts("entrant star", false);
  const club = clubs.includes(picked) ? picked : (clubs[0] as number);
  const { stars: tokens = 0 } = snapshot.player(seat);
  const star = wanted && tokens > 0;
  const best = Math.max(0, ...entries.map(({ total }) => total));
  const dice = snapshot.stars(club) + Number(star);
  const standing = best ? t("ask-to-beat", { total: best + 1 }) : t("ask-first-entrant");
  return (
    <Ask
      title={t("ask-match")}
      line={cash < fee ? t("ask-fee-short", { amount: snapshot.money(fee - cash) }) : standing}
    >
      <fieldset class="options ask-list" aria-label={t("ask-match")}>
        {clubs.map((index) => (
          <button
            key={index}
            type="button"
            class="club"
            aria-pressed={index === club}
            onClick={() => pick(index)}
          >
            <b>{snapshot.shortTitle(index)}</b>
            <Stars count={snapshot.stars(index)} />
            <small>{t("ask-chance", { chance: sayChance(pending, index, star) })}</small>
          </button>
        ))}
      </fieldset>
      {tokens > 0 && (
        <div class="ask-token">
          <StarToken />
          <Switch
            name="star"
            label={t("ask-token")}
            note={t(star ? "ask-token-off" : "ask-token-on", { chance: sayChance(pending, club, !star) })}
            checked={star}
            onChange={want}
          />
        </div>
      )}
      <Answers>
        <ActionButton action={`enter ${club}${star ? " star" : ""}`} kind="primary" main>
          {t(fee ? "ask-enter" : "ask-enter-free", { amount: snapshot.money(fee), dice })}
        </ActionButton>
        {cash < fee && !controller.panel.value && (
          <Button main icon="sell" data-open="sell" onClick={() => controller.open({ kind: "sell" })}>
            {t("table-tab-sell")}
          </Button>
        )}
      </Answers>
    </Ask>
  );
}
