import type { Download, Inspection } from "../protocol";
import { allMessages, byId, element, joinLines } from "./dom";
import { loadingLines } from "./loading_lines";
import type { Result } from "./model";
import type { Picked } from "./picking";
import { commandLine } from "./shell";
import { sizeText, texts } from "./texts";

let offered: { zip: Blob; url: string } | undefined;

function urlOf(zip: Blob): string {
  if (offered?.zip !== zip) {
    URL.revokeObjectURL(offered?.url ?? "");
    offered = { zip, url: URL.createObjectURL(zip) };
  }
  return offered.url;
}

function downloadLink(name: string, { zip }: Download): HTMLElement {
  const link = element("a", "primary", texts.download(name, sizeText(zip.size)));
  return Object.assign(link, { id: "download", href: urlOf(zip), download: name });
}

function codeBlock(id: string, title: string, code: string): HTMLElement[] {
  const block = Object.assign(element("pre", "", code), { id });
  const copy = element("button", "", texts.copy);
  // A page that comes by plain HTTP has no clipboard.
  copy.hidden = !navigator.clipboard;
  copy.onclick = async () => {
    await navigator.clipboard.writeText(code);
    copy.textContent = texts.copied;
  };
  return [element("div", "titled", element("h3", "", title), copy), block];
}

function partsOf({ destination, job, conversion }: Result, inspection: Inspection, picked: Picked): HTMLElement[] {
  const { download } = conversion;
  if (!download) {
    return allMessages(conversion);
  }
  const files = download.files.map(({ name, size }) => `${job.output}/${name}  ${sizeText(size)}`);
  return [
    ...allMessages(conversion),
    downloadLink(`${job.output}.zip`, download),
    element("p", "code hint", joinLines(files)),
    ...codeBlock("loading-lines", texts.loadIt, loadingLines(destination, conversion, inspection).join("\n")),
    ...codeBlock("command", texts.sameCommand, commandLine(["pirbridge", "convert", job.path, ...job.flags])),
    ...(picked.isLoose ? [element("p", "hint", texts.looseFiles(picked.root))] : []),
  ];
}

export function showResult(result: Result, inspection: Inspection, picked: Picked): void {
  byId("result").replaceChildren(...partsOf(result, inspection, picked));
  byId("result-step").hidden = false;
}

export function hideResult(): void {
  byId("result").replaceChildren();
  byId("result-step").hidden = true;
}
