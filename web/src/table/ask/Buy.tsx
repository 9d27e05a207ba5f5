import { t } from "../../i18n";
import { Act } from "../Act";
import { usePlay } from "../play";
import type { Scene } from "../scene";
import { Answers, Ask } from "./Ask";
import type { Asked } from "./props";

/** What buying would mean: for a set, the buyer's or a rival's, and for the purse. */
function outlook(scene: Scene, seat: number, square: number): string {
  const left = scene.player(seat).cash - (scene.square(square).price ?? 0);
  const amount = scene.money(Math.abs(left));
  if (left < 0) return t(`ask-buy-short-${scene.edition.game}`, { amount });
  const [mine] = scene.completed(seat, [square]);
  if (mine) return t("ask-buy-completes", { amount, set: scene.setName(mine) });
  const rival = scene.view.players.find((_, other) => scene.completed(other, [square]).length);
  return rival ? t("ask-buy-blocks", { amount, name: rival.name }) : t("ask-buy-leaves", { amount });
}

export function Buy({ pending: { square = 0 }, seat }: Asked) {
  const play = usePlay();
  const { scene } = play;
  const { options, players } = scene.view;
  const unsold = options.no_auctions || (options.two_player_auctions === false && players.length === 2);
  return (
    <Ask title={t("ask-buy", { square: scene.title(square) })} line={outlook(scene, seat, square)}>
      <Answers>
        <Act action="buy" kind="primary" main>
          {t("ask-buy-for", { amount: scene.money(-play.cashOf("buy")) })}
        </Act>
        <Act action="decline" main icon={unsold ? undefined : "gavel"}>
          {t(unsold ? "ask-decline" : "ask-to-auction")}
        </Act>
      </Answers>
    </Ask>
  );
}
