import type { Session } from "../session";
import type { SeatInfo, TableInfo } from "../transport";

/** A component with these props is shown only once the table's first state has arrived. */
export interface TableProps {
  session: Session;
  table: TableInfo;
}

export interface SeatProps extends TableProps {
  seat: number;
  info: SeatInfo;
}

export interface TableSheetProps extends TableProps {
  onClose: () => void;
}
