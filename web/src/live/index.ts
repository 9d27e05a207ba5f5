export type * from "../transport/protocol";
export { createTable, fetchCatalog, fetchEdition, findTable, refreshMyGames, uploadEdition } from "./api";
export type { Connection } from "./channel";
export { fetchMoment, fetchReview, playOn } from "./hindsight";
export type { Result, ServerCode } from "./result";
export { forgetGame, type MyGame, myGames, type Witness } from "./saved";
export { Session, type Typed } from "./session";
