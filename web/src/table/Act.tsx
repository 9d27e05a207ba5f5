import type { ComponentProps } from "preact";
import { Button } from "../ui";
import { usePlay } from "./play";

type Props = Omit<ComponentProps<typeof Button>, "onClick" | "blocked" | "action"> & {
  action: string;
  /** For an action that the view does not list, such as a bid: why it is refused, or null. */
  refusal?: string | null;
  /** In place of playing the action at once. */
  onPress?: () => void;
};

/** The button of an action. One that the rules forbid stays in its place, and says why when pressed. */
export function Act({ action, refusal, onPress, ...button }: Props) {
  const play = usePlay();
  const refused = refusal === undefined ? play.refusalOf(action) : refusal;
  const press = () => {
    play.taps.spend();
    if (refused) play.explain(refused);
    else if (onPress) onPress();
    else void play.act(action);
  };
  return (
    <Button
      {...button}
      blocked={Boolean(refused)}
      data-act={action}
      data-hinted={play.hint.value?.action === action || undefined}
      onClick={press}
    />
  );
}
