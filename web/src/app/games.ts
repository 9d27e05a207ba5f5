import type { GameName } from "../transport";
import type { IconName } from "../ui";

export type Tab = "build" | "sell" | "mortgage" | "trade" | "clubs" | "cups";

/** The screens ask this how to draw a game, and never which game it is. */
export interface GameStyle {
  clockwise: boolean;
  /** The arrow on the first square points the way that tokens leave it. */
  startIcon: IconName;
  hasPitch: boolean;
  /** A set's colour band is at least this many pixels deep. Buildings need a deeper one. */
  bandPixels: number;
  hasBuildings: boolean;
  hasCups: boolean;
  hasSpeedDie: boolean;
  /** Deeds are sold to the bank if this is true, and mortgaged if it is not. */
  sellsDeeds: boolean;
  /** An offer's text uses this word for the token that can be traded. */
  tradeToken: "card" | "star";
  /** This message gives the reason for the rent of a whole set. */
  setRentMessage: string;
  tabs: Record<"watching" | "wide" | "narrow", Tab[]>;
}

export const GAME_STYLES: Record<GameName, GameStyle> = {
  monopoly: {
    clockwise: true,
    startIcon: "left",
    hasPitch: false,
    bandPixels: 11,
    hasBuildings: true,
    hasCups: false,
    hasSpeedDie: true,
    sellsDeeds: false,
    tradeToken: "card",
    setRentMessage: "pay-rent_set",
    tabs: { watching: [], wide: ["build", "trade"], narrow: ["build", "sell", "mortgage", "trade"] },
  },
  championspoly: {
    clockwise: false,
    startIcon: "up",
    hasPitch: true,
    bandPixels: 9,
    hasBuildings: false,
    hasCups: true,
    hasSpeedDie: false,
    sellsDeeds: true,
    tradeToken: "star",
    setRentMessage: "pay-rent_set-clubs",
    tabs: { watching: ["cups"], wide: ["cups", "trade"], narrow: ["clubs", "cups", "sell", "trade"] },
  },
};

export const GAMES = Object.keys(GAME_STYLES) as GameName[];

export const DEFAULT_GAME: GameName = "monopoly";
