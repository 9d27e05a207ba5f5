import { t } from "../../i18n";
import { ActionButton } from "../ActionButton";
import { useController } from "../controller";
import type { Snapshot } from "../snapshot";
import { Answers, Ask } from "./Ask";
import type { AskProps } from "./props";

/** Says how much cash buying would leave, and whether it completes the buyer's set or blocks a rival's. */
function consequences(snapshot: Snapshot, seat: number, square: number): string {
  const left = snapshot.player(seat).cash - (snapshot.square(square).price ?? 0);
  const amount = snapshot.money(Math.abs(left));
  if (left + snapshot.player(seat).raisable < 0) return t("ask-buy-beyond", { amount });
  if (left < 0) return t(`ask-buy-short-${snapshot.edition.game}`, { amount });
  const [mine] = snapshot.completed(seat, [square]);
  if (mine) return t("ask-buy-completes", { amount, set: snapshot.setName(mine) });
  const rival = snapshot.view.players.find((_, other) => snapshot.completed(other, [square]).length);
  return rival ? t("ask-buy-blocks", { amount, name: rival.name }) : t("ask-buy-leaves", { amount });
}

export function Buy({ pending: { square = 0 }, seat }: AskProps) {
  const controller = useController();
  const { snapshot } = controller;
  const { options, players } = snapshot.view;
  const unsold = options.no_auctions || (options.two_player_auctions === false && players.length === 2);
  return (
    <Ask title={t("ask-buy", { square: snapshot.title(square) })} line={consequences(snapshot, seat, square)}>
      <Answers>
        <ActionButton action="buy" kind="primary" main>
          {t("ask-buy-for", { amount: snapshot.money(-controller.cashOf("buy")) })}
        </ActionButton>
        <ActionButton action="decline" main icon={unsold ? undefined : "gavel"}>
          {t(unsold ? "ask-decline" : "ask-to-auction")}
        </ActionButton>
      </Answers>
    </Ask>
  );
}
