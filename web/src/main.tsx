import "./ui/base.css";
import { render } from "preact";
import { App } from "./app/App";
import { loadCatalog } from "./app/catalog";
import { followSettings } from "./app/document";
import { catchInstallPrompt } from "./app/install";
import { prepareForOffline } from "./app/offline-page";
import { followLinks } from "./app/router";
import { loadWords } from "./i18n";
import { supportOldBrowsers } from "./old-browsers";

const RELOAD_MS = 3000;

supportOldBrowsers();
followSettings();
followLinks();
catchInstallPrompt();
loadCatalog();
loadWords().then(
  () => {
    render(<App />, document.getElementById("app") ?? document.body);
    prepareForOffline();
  },
  // No error can be shown without the translations. On a bad connection the next try usually works.
  () => setTimeout(() => location.reload(), RELOAD_MS),
);
