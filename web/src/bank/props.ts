import { t } from "../i18n";
import type { TableProps } from "../room/props";
import type { BankInfo } from "../transport";

/** This is a seat's id, or null for the bank itself. */
export type Party = number | null;

export interface BankProps extends TableProps {
  bank: BankInfo;
}

export function nameOf({ table }: TableProps, who: Party): string {
  return who === null ? t("bank-itself") : (table.seats.find(({ id }) => id === who)?.name ?? "");
}

export function isHere({ session, table }: TableProps, who: Party): boolean {
  return session.seats.value.some((seat) => table.seats[seat]?.id === who);
}

/** Says whether to offer this payment. The table holds to the same rule. */
export function mayPay(props: TableProps, payer: Party, payee: Party): boolean {
  return payer !== payee && (props.session.isHost.value || isHere(props, payer ?? payee));
}
