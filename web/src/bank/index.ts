import "./bank.css";

export { Bank } from "./Bank";
export { NewBank } from "./NewBank";
