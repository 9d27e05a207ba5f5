import type { ComponentChildren, ComponentProps } from "preact";
import { Icon } from "../../ui";

type Props = ComponentProps<"button"> & { checked: boolean; children: ComponentChildren };

/** A whole row that is ticked or not. */
export function Check({ checked, children, ...button }: Props) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a refused row must still take a tap, to say why.
    <button type="button" role="checkbox" class="check" aria-checked={checked} {...button}>
      {children}
      <span class="check-box">{checked && <Icon name="check" size={16} />}</span>
    </button>
  );
}
