import { t } from "../../i18n";
import { Act } from "../Act";
import { currentTurn } from "../log/turns";
import { StarToken } from "../Marks";
import { usePlay } from "../play";
import type { Scene } from "../scene";
import { Answers, Ask } from "./Ask";
import { news } from "./news";
import type { Asked } from "./props";

function Jailed({ seat }: Asked) {
  const { scene } = usePlay();
  const { jail = 1, jail_cards = [] } = scene.player(seat);
  const { bail, jail_tries = 1 } = scene.edition.amounts;
  const amount = scene.money(bail);
  return (
    <Ask title={t("ask-jailed")} line={t("ask-jailed-line", { left: jail_tries - jail + 1, amount })}>
      <Answers>
        <Act action="roll" kind="primary" main>
          {t("ask-roll-doubles")}
        </Act>
        <Act action="bail" main>
          {t("ask-bail", { amount })}
        </Act>
        {jail_cards.length > 0 && (
          <Act action="card" main>
            {t("ask-card")}
          </Act>
        )}
      </Answers>
    </Ask>
  );
}

function Benched() {
  const { scene } = usePlay();
  return (
    <Ask title={t("ask-benched")} line={t("ask-benched-line")}>
      <Answers>
        <Act action="end" kind="primary" main>
          {t("ask-miss-turn")}
        </Act>
        <Act action="bail" main>
          {t("ask-bail", { amount: scene.money(scene.edition.amounts.bail) })}
        </Act>
      </Answers>
    </Ask>
  );
}

/** A rival who is one cup from winning. */
function threat(scene: Scene, seat: number): string | undefined {
  const { players, cups_to_win } = scene.view;
  const rival = players.find(({ cups }, other) => other !== seat && cups && cups.length + 1 === cups_to_win);
  return rival && t("ask-threat", { name: rival.name });
}

export function Roll(asked: Asked) {
  const play = usePlay();
  const { scene, session } = play;
  const { jail, benched, at } = scene.player(asked.seat);
  if (jail) return <Jailed {...asked} />;
  if (benched) return <Benched />;
  const again = currentTurn(session.log.value).some(({ code }) => code === "rolled");
  const line = news(play) ?? threat(scene, asked.seat) ?? t("ask-roll-line", { square: scene.title(at) });
  return (
    <Ask title={t(again ? "ask-roll-again" : "ask-your-turn")} line={line}>
      <Answers>
        <Act action="roll" kind="primary" main icon="dice">
          {t(session.table.value?.settings.banker ? "banker-roll" : "ask-roll")}
        </Act>
      </Answers>
    </Ask>
  );
}

export function End({ seat }: Asked) {
  const play = usePlay();
  const { scene } = play;
  const end = (
    <Act action="end" kind="primary" main>
      {t("ask-end")}
    </Act>
  );
  if (scene.view.choices.star) {
    return (
      <Ask title={t("ask-star")} line={t("ask-star-line")}>
        <Answers>
          {end}
          <Act action="star" main>
            <StarToken />
            {t("ask-buy-for", { amount: scene.money(-play.cashOf("star")) })}
          </Act>
        </Answers>
      </Ask>
    );
  }
  const builds = scene.view.legal.some((action) => action.startsWith("build"));
  const line = news(play) ?? threat(scene, seat) ?? t(builds ? "ask-end-build" : "ask-end-line");
  return (
    <Ask title={t("ask-end-title")} line={line}>
      <Answers>{end}</Answers>
    </Ask>
  );
}
