export { BoardPreview } from "./BoardPreview";
export { useResign } from "./ConfirmLeaving";
export { useController } from "./controller";
export { useShowOdds } from "./odds/Odds";
export { Table } from "./Table";
export { TvTable } from "./TvTable";
