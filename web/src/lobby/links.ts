import type { TableInfo } from "../transport";
import { stored } from "../ui";

export type Linked = Pick<TableInfo, "links">;

/** A computer with several network addresses remembers the one that phones could open. */
const chosenHost = stored("address", "");

const hostOf = (link: string) => new URL(link).host;

/** Gives the place in `table.links` of the link to show. */
export const linkIndex = ({ links }: Linked) => Math.max(0, links.map(hostOf).indexOf(chosenHost.value));

export const linkOf = (table: Linked) => table.links[linkIndex(table)] ?? "";

export function chooseNextLink(table: Linked): void {
  chosenHost.value = hostOf(table.links[linkIndex(table) + 1] ?? table.links[0] ?? "");
}
