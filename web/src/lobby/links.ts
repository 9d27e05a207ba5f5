import type { TableInfo } from "../transport";
import { stored } from "../ui";

/** A computer with several network addresses remembers the one that phones could open. */
const chosenHost = stored("address", "");

const hostOf = (link: string) => new URL(link).host;

/** Gives the place in `table.links` of the link to show. */
export const linkIndex = ({ links }: TableInfo) => Math.max(0, links.map(hostOf).indexOf(chosenHost.value));

export const linkOf = (table: TableInfo) => table.links[linkIndex(table)] ?? table.link;

export function chooseNextLink(table: TableInfo): void {
  chosenHost.value = hostOf(table.links[linkIndex(table) + 1] ?? table.link);
}
