export { useResign } from "./Confirmation";
export { useShowOdds } from "./odds/Odds";
export { Preview as Board } from "./Preview";
export { Table } from "./Table";
export { TvTable } from "./TvTable";
