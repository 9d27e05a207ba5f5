import type * as Wire from "./protocol";
import type { Result } from "./result";

type Answer = Promise<Result<Wire.CircleAnswer>>;

/** Players and circles live on the server, or on the device where the site has none. */
export interface CircleHost {
  createPlayer(token: string, player: Wire.NewPlayer): Answer;
  me(token: string): Promise<Result<Wire.Me>>;
  exportMe(token: string): Promise<Result<unknown>>;
  aboutMe(token: string, command: Wire.PlayerCommand): Answer;
  createCircle(token: string, circle: Wire.NewCircle): Answer;
  /** Null gives the open season, and its latest games. */
  circle(
    token: string,
    id: string,
    season: number | null,
    before: number | null,
  ): Promise<Result<Wire.CircleInfo>>;
  aboutCircle(token: string, id: string, command: Wire.CircleCommand): Answer;
}
