import { useState } from "preact/hooks";
import type { Session } from "../session";
import type { Settings, TableInfo, TableSettings } from "../transport";
import { attempt } from "../ui";

export type Change = (settings: Settings) => void;

/**
 * Gives the table's settings with the host's unanswered changes applied. On a slow connection a
 * switch then moves at once, and a second change does not undo the first.
 */
export function useSettings(session: Session, table: TableInfo): [TableSettings, Change] {
  const [unanswered, setUnanswered] = useState<Settings[]>([]);
  const change = async (settings: Settings) => {
    setUnanswered((others) => [...others, settings]);
    await attempt(session.configure(settings));
    setUnanswered((all) => all.filter((other) => other !== settings));
  };
  return [Object.assign({}, table.settings, ...unanswered), change];
}
