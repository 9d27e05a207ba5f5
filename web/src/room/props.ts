import type { Session } from "../session";
import type { TableInfo } from "../transport";

/** A session whose first state has come. */
export interface AtTable {
  session: Session;
  table: TableInfo;
}

export interface InSheet extends AtTable {
  onClose: () => void;
}
