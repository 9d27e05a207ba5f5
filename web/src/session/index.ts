export { forgetGame, listDeviceGames, moveToServer } from "./device-games";
export { muted } from "./muted";
export { type MyGame, myGames, refreshMyGames } from "./my-games";
export { createTable } from "./new-table";
export { waitForReview } from "./review";
export type { DiceEvidence } from "./saved-tables";
export { Session, type Typed } from "./session";
