import { useContext } from "preact/hooks";
import { t } from "../i18n";
import { Confirm } from "../ui";
import { ControllerContext, useController } from "./controller";

/** Gives a function that asks whether to resign, or null if this device has no seat in play. */
export function useResign(): (() => void) | null {
  const controller = useContext(ControllerContext);
  return controller?.active ? () => controller.confirm("resign") : null;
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
