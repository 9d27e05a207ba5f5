import { stored } from "../ui";

/** This is the id of the tournament whose tables this device goes to, from any page. It may be empty. */
export const followed = stored("followed-tournament", "");
