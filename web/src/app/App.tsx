import { CirclePages } from "../circles/screens";
import { Home } from "../home/Home";
import { t } from "../i18n";
import { Room } from "../room/Room";
import { Tv } from "../room/Tv";
import { Toast } from "../ui";
import { lazy } from "./lazy";
import { MessagePage } from "./Page";
import { address, rulesOverlay } from "./router";
import { routeOf } from "./routes";

const rules = () => import("../rules").then((pages) => pages.withWords());
const RulesPage = lazy(async () => (await rules()).RulesPage);
const RulesSheet = lazy(async () => (await rules()).RulesSheet);
const reviews = () => import("../review").then((pages) => pages.withWords());
const Review = lazy(async () => (await reviews()).ReviewPage);
const Practice = lazy(async () => (await reviews()).PracticePage);
const Boards = lazy(async () => (await import("../editor")).withWords());
const Cup = lazy(async () => (await import("../tournament")).withWords());

function Screen() {
  const { pathname, hash } = address.value;
  const route = routeOf(pathname);
  switch (route.page) {
    case "home":
      return <Home />;
    case "table":
      return <Room key={route.id} id={route.id} />;
    case "tv":
      return <Tv key={route.id} id={route.id} />;
    case "review":
      return <Review key={route.id} id={route.id} />;
    case "practice":
      return <Practice />;
    case "rules":
      return <RulesPage game={route.game} anchor={hash.slice(1)} />;
    case "boards":
      return <Boards id={route.id} packed={hash.slice(1)} />;
    case "cup":
      return <Cup key={route.id} id={route.id} tv={route.tv} secret={hash.slice(1)} />;
    case "circles":
      return <CirclePages id={route.id} />;
    case "missing":
      return <MessagePage title={t("app-missing")} text={t("error-not_found")} />;
  }
}

export function App() {
  return (
    <>
      <Screen />
      {rulesOverlay.value && <RulesSheet {...rulesOverlay.value} />}
      <Toast />
    </>
  );
}
