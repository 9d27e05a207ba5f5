import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";

type Native = Omit<ComponentProps<"button">, "class" | "icon">;

interface Props extends Native {
  kind?: "primary" | "secondary" | "quiet" | "danger";
  /** This makes it the taller button of a pending decision. */
  main?: boolean;
  /** A blocked button is dashed, but still takes the focus and a tap, so that it can say why. */
  blocked?: boolean;
  icon?: IconName;
  class?: string;
}

export function Button({
  kind = "secondary",
  main,
  blocked,
  icon,
  class: extra = "",
  children,
  ...rest
}: Props) {
  return (
    <button
      type="button"
      class={`button button-${kind} ${main ? "button-main" : ""} ${extra}`}
      aria-disabled={blocked || undefined}
      {...rest}
    >
      {icon && <Icon name={icon} size={20} />}
      {children}
    </button>
  );
}

export function IconButton(props: Native & { icon: IconName; label: string; class?: string }) {
  const { icon, label, class: extra = "", children, ...rest } = props;
  return (
    <button type="button" class={`icon-button ${extra}`} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
      {children}
    </button>
  );
}
