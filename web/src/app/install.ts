import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** This holds the browser's offer to add the game to the home screen. There is none on plain http or iOS. */
export const installPrompt = signal<InstallPrompt | null>(null);

export function catchInstallPrompt(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt.value = event as InstallPrompt;
  });
}
