import { lazy } from "../app/lazy";

/** The plain bank's code is loaded only when one of these is shown. */
export const Bank = lazy(async () => (await import(".")).Bank);
export const NewBank = lazy(async () => (await import(".")).NewBank);
