import "./device.css";
import { isStatic } from "../app/site";
import { t } from "../i18n";
import { Icon } from "../ui";

/** Stands where a table on a server would invite other devices. */
export function OnlyThisDevice({ text = isStatic ? "device-no-server" : "device-only-here" }) {
  return (
    <p class="device-line" data-only-here>
      <Icon name="info" size={20} />
      {t(text)}
    </p>
  );
}
