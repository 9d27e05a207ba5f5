import { t } from "../i18n";
import { Logo, Toast } from "../ui";

export function App() {
  return (
    <main>
      <h1>
        <Logo /> {t("app-name")}
      </h1>
      <Toast />
    </main>
  );
}
