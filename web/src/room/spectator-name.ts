import { formatNumber, t } from "../i18n";

/** On a server with open tables, a number tells spectators apart. */
export function spectatorName(sender?: string): string {
  const number = sender ? ` ${formatNumber(Number.parseInt(sender, 16) % 1000)}` : "";
  return t("chat-spectator") + number;
}
