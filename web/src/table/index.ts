export { useResign } from "./Confirmation";
export { Preview as Board } from "./Preview";
export { Table } from "./Table";
export { TvTable } from "./TvTable";
