import { byId } from "./dom";
import { Engine } from "./engine";
import { Page } from "./page";
import { fromDrop, fromInput } from "./picking";
import { switchLanguage, type Texts, texts } from "./texts";

const page = new Page();

function showLanguage(): void {
  document.documentElement.lang = texts.language;
  document.title = texts.title;
  for (const place of document.querySelectorAll<HTMLElement>("[data-text]")) {
    place.textContent = String(texts[place.dataset.text as keyof Texts]);
  }
  page.refreshAll();
}

function listenToPicker(buttonId: string, inputId: string): void {
  const input = byId<HTMLInputElement>(inputId);
  byId(buttonId).onclick = () => input.click();
  input.onchange = () => page.open(() => fromInput(input));
}

/** Anywhere on the page, since the browser would else open the file in its place. */
function listenToDrops(): void {
  document.ondragover = (event) => {
    event.preventDefault();
    document.body.classList.add("dragging");
  };
  document.ondragleave = () => document.body.classList.remove("dragging");
  document.ondrop = (event) => {
    const { dataTransfer, target } = event;
    document.body.classList.remove("dragging");
    // A kit's field takes its own file.
    if (target instanceof HTMLInputElement && target.type === "file") {
      return;
    }
    event.preventDefault();
    if (dataTransfer?.types.includes("Files")) {
      page.open((signal) => fromDrop(dataTransfer, signal));
    }
  };
}

/** This also finds out whether the browser can run the module. */
async function showVersion(): Promise<void> {
  const engine = new Engine([]);
  try {
    byId("version").textContent = `pirbridge ${(await engine.ask("about", {})).version} ·`;
  } catch {
    byId("too-old").hidden = false;
  }
  engine.stop();
}

listenToPicker("pick-folder", "folder-input");
listenToPicker("pick-files", "files-input");
listenToDrops();
byId("choice-select").onchange = () => page.openChoice(byId<HTMLSelectElement>("choice-select").value);
byId("convert").onclick = () => page.convert();
byId("cancel").onclick = () => {
  page.cancel();
  byId(byId("destination-step").hidden ? "pick-folder" : "convert").focus();
};
byId("language").onclick = () => {
  switchLanguage();
  showLanguage();
};
showLanguage();
showVersion();
