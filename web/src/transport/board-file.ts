import type { Edition } from "./protocol";

export const boardFile = (board: Edition) => new File([JSON.stringify(board)], "board.json");
