import type { ComponentChildren, ComponentProps } from "preact";
import { Icon } from "../../ui";

type Props = ComponentProps<"button"> & { checked: boolean; children: ComponentChildren };

/** Shows a checkbox that fills a whole row. */
export function CheckRow({ checked, children, ...button }: Props) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a refused row must still take a tap, to say why.
    <button type="button" role="checkbox" class="check" aria-checked={checked} {...button}>
      {children}
      <span class="check-box">{checked && <Icon name="check" size={16} />}</span>
    </button>
  );
}
