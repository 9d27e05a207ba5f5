import "./ui/base.css";
import { render } from "preact";
import { App } from "./app/App";
import { loadCatalog } from "./app/catalog";
import { followSettings } from "./app/document";
import { catchInstallPrompt } from "./app/install";
import { prepareForOffline } from "./app/offline-page";
import { followLinks } from "./app/router";
import { openKeptGame, stayReadyForOffline } from "./device/offline";
import { loadWords } from "./i18n";
import { supportOldBrowsers } from "./old-browsers";
import { followed } from "./tournament/followed";

const RELOAD_MS = 3000;

supportOldBrowsers();
followSettings();
followLinks();
catchInstallPrompt();
const opened = openKeptGame();
void opened.then(loadCatalog);
Promise.all([loadWords(), opened]).then(
  () => {
    render(<App />, document.getElementById("app") ?? document.body);
    prepareForOffline();
    stayReadyForOffline();
    // Only a device that plays in a tournament loads the code that takes it to its tables.
    if (followed.peek()) import("./tournament").then((pages) => pages.withWords()).catch(() => {});
  },
  // No error can be shown without the translations. On a bad connection the next try usually works.
  () => setTimeout(() => location.reload(), RELOAD_MS),
);
