import type { TableInfo } from "../transport";

/** Says whether the game rolls its own dice with no server's seal, as one that began on a device does. */
export const hasUnsealedDice = ({ commitment, settings }: TableInfo) =>
  commitment === null && !settings.banker;
