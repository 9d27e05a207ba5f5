import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  icon: IconName;
  title: string;
  note?: string;
  /** Tests find the row by this name. */
  name: string;
  href?: string;
  onClick?: () => void;
}

/** Shows a full-width row, which is a link with `href` and a button without. */
export function Row({ icon, title, note, name, ...action }: Props) {
  const inside = (
    <>
      <Icon name={icon} class="row-icon" />
      <span class="row-words">
        <strong>{title}</strong>
        {note && <small>{note}</small>}
      </span>
      <Icon name="next" size={20} />
    </>
  );
  return action.href ? (
    <a class="row" data-do={name} {...action}>
      {inside}
    </a>
  ) : (
    <button type="button" class="row" data-do={name} onClick={action.onClick}>
      {inside}
    </button>
  );
}

/** Puts a visible label over a control. The control must name itself to screen readers. */
export function Labelled({
  label,
  note,
  children,
}: {
  label: string;
  note?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <div class="labelled">
      <strong>{label}</strong>
      {children}
      {note && <small>{note}</small>}
    </div>
  );
}
