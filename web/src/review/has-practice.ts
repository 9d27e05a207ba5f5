import { stored } from "../ui";

/** The first page reads this alone, and so loads nothing of the practice itself. */
export const hasPractice = stored("has-practice", false);
