import type { Session, TableInfo } from "../live";

/** A session whose first state has come. */
export interface AtTable {
  session: Session;
  table: TableInfo;
}

export interface InSheet extends AtTable {
  onClose: () => void;
}
