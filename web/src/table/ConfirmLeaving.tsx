import { useContext } from "preact/hooks";
import { t } from "../i18n";
import { Confirm } from "../ui";
import { ControllerContext, useController } from "./controller";

/** Gives the label and the action of a button that resigns, or null if this device has no seat in play. */
export function useResign(): { label: string; ask: () => void } | null {
  const controller = useContext(ControllerContext);
  if (!controller?.active) return null;
  const { snapshot, me } = controller;
  const label = snapshot.you === me ? t("ask-resign") : t("ask-resign-for", { name: snapshot.name(me) });
  return { label, ask: () => controller.confirm("resign") };
}

/** Asks before resigning or going bankrupt, since neither can be undone. */
export function ConfirmLeaving() {
  const controller = useController();
  const asked = controller.confirming.value;
  if (!asked) return null;
  const { action, seat } = asked;
  const close = () => {
    controller.confirming.value = null;
  };
  const confirm = () => {
    close();
    controller.close();
    void controller.send(action, {}, seat);
  };
  return (
    <Confirm
      title={t(`ask-${action}-sure`, { name: controller.snapshot.name(seat) })}
      action={t(`ask-${action}`)}
      onConfirm={confirm}
      onClose={close}
    >
      <p>{t(`ask-${action}-means`)}</p>
    </Confirm>
  );
}
