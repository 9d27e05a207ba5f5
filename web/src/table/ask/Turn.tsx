import { t } from "../../i18n";
import { ActionButton } from "../ActionButton";
import { type Controller, useController } from "../controller";
import { currentTurn } from "../log/entries";
import { lastOutcome } from "../log/last-outcome";
import { autoMove } from "../pace/useAutoMove";
import { StarToken } from "../Symbols";
import { Answers, Ask } from "./Ask";
import type { AskProps } from "./props";

function Jailed({ seat }: AskProps) {
  const { snapshot } = useController();
  const { jail = 1, jail_cards = [] } = snapshot.player(seat);
  const { bail, jail_tries = 1 } = snapshot.edition.amounts;
  const amount = snapshot.money(bail);
  return (
    <Ask title={t("ask-jailed")} line={t("ask-jailed-line", { left: jail_tries - jail + 1, amount })}>
      <Answers>
        <ActionButton action="roll" kind="primary" main>
          {t("ask-roll-doubles")}
        </ActionButton>
        <ActionButton action="bail" main>
          {t("ask-bail", { amount })}
        </ActionButton>
        {jail_cards.length > 0 && (
          <ActionButton action="card" main>
            {t("ask-card")}
          </ActionButton>
        )}
      </Answers>
    </Ask>
  );
}

function Benched() {
  const { snapshot } = useController();
  return (
    <Ask title={t("ask-benched")} line={t("ask-benched-line")}>
      <Answers>
        <ActionButton action="end" kind="primary" main>
          {t("ask-miss-turn")}
        </ActionButton>
        <ActionButton action="bail" main>
          {t("ask-bail", { amount: snapshot.money(snapshot.edition.amounts.bail) })}
        </ActionButton>
      </Answers>
    </Ask>
  );
}

/** Warns of a rival who is one cup from winning, but not before the match that gave them the last is shown. */
function threat({ snapshot, animator }: Controller, seat: number): string | undefined {
  const { players, cups_to_win } = animator.match.beforeResult(snapshot).view;
  const rival = players.find(({ cups }, other) => other !== seat && cups && cups.length + 1 === cups_to_win);
  return rival && t("ask-threat", { name: rival.name });
}

export function Roll(asked: AskProps) {
  const controller = useController();
  const { snapshot, session } = controller;
  const { jail, benched, at } = snapshot.player(asked.seat);
  if (jail) return <Jailed {...asked} />;
  if (benched) return <Benched />;
  const again = currentTurn(session.log.value).some(({ code }) => code === "rolled");
  const line =
    lastOutcome(controller) ??
    threat(controller, asked.seat) ??
    t("ask-roll-line", { square: snapshot.title(at) });
  return (
    <Ask title={t(again ? "ask-roll-again" : "ask-your-turn")} line={line}>
      <Answers>
        <ActionButton action="roll" kind="primary" main icon="dice">
          {t("ask-roll")}
        </ActionButton>
      </Answers>
    </Ask>
  );
}

export function End({ seat }: AskProps) {
  const controller = useController();
  const { snapshot } = controller;
  const end = (
    <ActionButton action="end" kind="primary" main>
      {t("ask-end")}
    </ActionButton>
  );
  if (autoMove.value) {
    return (
      <Ask title={t("pace-ending")} line={lastOutcome(controller) ?? t("pace-ending-line")}>
        <Answers>{end}</Answers>
      </Ask>
    );
  }
  if (snapshot.view.choices.star) {
    return (
      <Ask title={t("ask-star")} line={t("ask-star-line")}>
        <Answers>
          {end}
          <ActionButton action="star" main>
            <StarToken />
            {t("ask-buy-for", { amount: snapshot.money(-controller.cashOf("star")) })}
          </ActionButton>
        </Answers>
      </Ask>
    );
  }
  const builds = snapshot.view.legal.some((action) => action.startsWith("build"));
  const line =
    lastOutcome(controller) ?? threat(controller, seat) ?? t(builds ? "ask-end-build" : "ask-end-line");
  return (
    <Ask title={t("ask-end-title")} line={line}>
      <Answers>{end}</Answers>
    </Ask>
  );
}
