import type { ComponentProps } from "preact";
import { Button } from "../ui";
import { useController } from "./controller";
import { Countdown } from "./pace/PaceButtons";

type Props = Omit<ComponentProps<typeof Button>, "onClick" | "blocked" | "action"> & {
  action: string;
  /** Give this for an action that the view does not list, such as a bid. Null means that it is allowed. */
  refusal?: string | null;
  /** This is called in place of playing the action. */
  onPress?: () => void;
};

/** Plays an action. If the rules forbid it, the button stays in its place and says why when pressed. */
export function ActionButton({ action, refusal, onPress, children, ...button }: Props) {
  const controller = useController();
  const refused = refusal === undefined ? controller.refusalOf(action) : refusal;
  const press = () => {
    controller.tapGuard.screenChanged();
    if (refused) controller.explain(refused);
    else if (onPress) onPress();
    else void controller.act(action);
  };
  return (
    <Button
      {...button}
      blocked={Boolean(refused)}
      data-act={action}
      data-hinted={controller.hint.value?.action === action || undefined}
      onClick={press}
    >
      {children}
      <Countdown action={action} />
    </Button>
  );
}
