import { t } from "../../i18n";
import type { Pending } from "../../transport";
import { Button, SeatMark } from "../../ui";
import { usePlay } from "../play";
import { Notches } from "../players/Players";
import { Answers, Ask } from "./Ask";
import { news } from "./news";

/** Somebody else's decision. */
export function Waiting({ pending }: { pending: Pending }) {
  const play = usePlay();
  const { scene } = play;
  const seat = pending.seat ?? scene.view.turn;
  const name = scene.name(seat);
  const line = t(`ask-waiting-${pending.kind}`, {
    square: pending.square === undefined ? "" : scene.title(pending.square),
    amount: scene.money(pending.amount ?? 0),
    creditor: scene.object(pending.creditor),
  });
  const title = (
    <>
      <SeatMark token={scene.mark(seat)} />{" "}
      {t(seat === scene.view.turn ? "ask-turn-of" : "ask-waiting-for", { name })}
    </>
  );
  return (
    <Ask title={title} line={news(play) ?? line}>
      {!play.isLocal(seat) && <Notches scene={scene} seat={seat} />}
      {play.isLocal(seat) && (
        <Answers>
          <Button kind="primary" main data-do="hand-over" onClick={() => play.handTo(seat)}>
            {t("ask-hand-to", { name })}
          </Button>
        </Answers>
      )}
    </Ask>
  );
}
