import { stored } from "../ui/stored";

/** This is the private token of the device's lasting player. A guest has none. */
export const playerToken = stored("player", "");
