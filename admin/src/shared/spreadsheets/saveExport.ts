import { saveFile } from "@/ui/saveFile";

import { whenReady } from "./whenReady";

/** Waits for the file that a call has started, and saves it. */
export async function saveExport(started: unknown, download: (id: number) => Promise<unknown>) {
  const { id } = started as { id: number };
  const { name, base64 } = await whenReady<{ name: string; base64: string }>(() => download(id));
  saveFile(name, new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
}
