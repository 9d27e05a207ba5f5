import { BotFace } from "../../characters/BotFace";
import { t } from "../../i18n";
import type { Pending } from "../../transport";
import { Button, SeatMark } from "../../ui";
import { useController } from "../controller";
import { lastOutcome } from "../log/last-outcome";
import { Notches } from "../players/Notches";
import { Answers, Ask } from "./Ask";
import { PlayFor } from "./PlayFor";
import { StopWatching } from "./WentOut";

/** Says whose decision the game is waiting for. */
export function Waiting({ pending }: { pending: Pending }) {
  const controller = useController();
  const { snapshot } = controller;
  const seat = pending.seat ?? snapshot.view.turn;
  const name = snapshot.name(seat);
  const line = t(`ask-waiting-${pending.kind}`, {
    square: snapshot.title(pending.square ?? snapshot.player(seat).at),
    amount: snapshot.money(pending.amount ?? 0),
    creditor: snapshot.object(pending.creditor),
  });
  const title = (
    <>
      {snapshot.seats[seat]?.bot ? (
        <BotFace seats={snapshot.seats} seat={seat} />
      ) : (
        <SeatMark mark={snapshot.mark(seat)} />
      )}{" "}
      {t(seat === snapshot.view.turn ? "ask-turn-of" : "ask-waiting-for", { name })}
    </>
  );
  return (
    <Ask title={title} line={lastOutcome(controller) ?? line}>
      {!controller.isLocal(seat) && <Notches snapshot={snapshot} seat={seat} />}
      {controller.isLocal(seat) && (
        <Answers>
          <Button kind="primary" main data-do="hand-over" onClick={() => controller.handTo(seat)}>
            {t("ask-hand-to", { name })}
          </Button>
        </Answers>
      )}
      <PlayFor />
      <StopWatching />
    </Ask>
  );
}
