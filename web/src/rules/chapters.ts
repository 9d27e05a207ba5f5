import type { GameName } from "../transport";

/** This lists each game's chapters in order, with their rules. `side` and `house` hold other content. */
export const CHAPTERS: Record<GameName, Record<string, string[]>> = {
  monopoly: {
    start: ["G1", "M1", "G11"],
    turn: ["G2", "M2", "G3", "M7"],
    buy: ["G5", "G6", "M3"],
    rent: ["M4", "M5", "M6"],
    cards: ["G4", "G8"],
    jail: ["M8", "M9", "M10"],
    build: ["M11", "M12", "M13", "M14", "M15"],
    mortgage: ["M16", "G15"],
    trade: ["G9", "M17", "M18", "G10"],
    side: [],
    debt: ["G7", "M19", "M20", "G13"],
    end: ["G12", "G14", "M21"],
    speed: ["S1", "S2", "S3", "S4", "S5", "S6", "S7", "S8"],
    own: ["E1", "E2", "E3"],
    house: [],
  },
  championspoly: {
    start: ["G1", "C1", "G11"],
    turn: ["G2", "G3", "C14"],
    buy: ["G5", "G6", "C5"],
    clubs: ["C6", "C15", "G15"],
    cups: ["C9", "C10", "C11", "C12", "C13", "C8"],
    stars: ["C7"],
    cards: ["G4", "G8"],
    trade: ["G9", "C16", "G10"],
    side: [],
    debt: ["G7", "C17", "G13"],
    end: ["C2", "C3", "C4", "G12", "G14"],
    own: ["E1", "E2", "E3"],
  },
};
