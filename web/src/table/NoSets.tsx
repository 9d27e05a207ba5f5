import { t } from "../i18n";
import { Button, IconButton } from "../ui";
import { useController } from "./controller";
import { draftOf } from "./trade/draft";

/** Once closed, the notice stays away for this many rounds. */
const QUIET_ROUNDS = 10;

/** Says that many rounds have gone by with nobody able to build, and offers to find a trade. */
export function NoSets() {
  const controller = useController();
  const { session, snapshot, me, active, noSetsQuietUntil } = controller;
  const table = session.table.value;
  const { turns, players } = snapshot.view;
  if (!table?.no_sets || turns < noSetsQuietUntil.value || controller.panel.value) return null;
  const close = () => {
    controller.tapGuard.screenChanged();
    noSetsQuietUntil.value = turns + QUIET_ROUNDS * players.length;
  };
  const suggest = async () => {
    const answer = await controller.attempt(session.hint(me as number, "deal"));
    if (!answer.ok) return;
    if (answer.value) controller.open({ kind: "trade", draft: draftOf(answer.value.action) }, me);
    else controller.explain("no_deal");
  };
  return (
    <div class="room-notice no-sets" data-notice="no-sets">
      <p role="status">{t("trade-no-sets")}</p>
      {active && table.settings.hints && (
        <Button kind="quiet" data-do="suggest-deal" onClick={suggest}>
          {t("trade-suggest")}
        </Button>
      )}
      <IconButton icon="x" label={t("ui-close")} data-do="dismiss-notice" onClick={close} />
    </div>
  );
}
