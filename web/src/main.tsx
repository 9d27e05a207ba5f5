import "./ui/base.css";
import { render } from "preact";
import { App } from "./app/App";
import { followSettings } from "./app/page";
import { loadWords } from "./i18n";

followSettings();
loadWords().then(() => render(<App />, document.getElementById("app") ?? document.body));
