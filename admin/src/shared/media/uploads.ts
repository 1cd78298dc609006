import { ApiError } from "@/api/ApiError";
import { address } from "@/api/http";
import { queryClient } from "@/api/queries";
import { authorized } from "@/api/session";
import { store } from "@/api/store";
import { language } from "@/i18n/language";

import type { Kind } from "./files";

/** `sent` runs from 0 to 1, and is undefined while the file waits its turn. */
export type Upload = { key: number; file: File; kind: Kind; sent?: number; id?: number; error?: Error };

/** Outside React, so that files go on uploading while their sender is on another page. */
export const uploads = store<Upload[]>([]);

const MAX_BYTES = 64 * 2 ** 20;
const AT_ONCE = 2;
let lastKey = 0;

const isSending = (upload: Upload) => upload.id === undefined && !upload.error;

addEventListener("beforeunload", (event) => {
  if (uploads.get().some(isSending)) event.preventDefault();
});

function update(key: number, changes: Partial<Upload>) {
  uploads.set(uploads.get().map((upload) => (upload.key === key ? { ...upload, ...changes } : upload)));
}

// fetch does not report an upload's progress.
function send({ key, file, kind }: Upload, token: string): Promise<number> {
  return new Promise((resolve, reject) => {
    // nginx hangs up on a larger body, and a browser may report that as a lost connection.
    if (file.size > MAX_BYTES)
      throw new ApiError(413, "BODY_TOO_LARGE", [
        "A file may be at most 64 MB.",
        "Файл должен быть не больше 64 МБ.",
      ]);
    const request = new XMLHttpRequest();
    request.open("POST", address("admin", `rpc/upload_${kind}?name=${encodeURIComponent(file.name)}`));
    request.setRequestHeader("Authorization", `Bearer ${token}`);
    request.setRequestHeader("Vitrina-Language", language.get());
    request.upload.onprogress = ({ loaded, total }) => update(key, { sent: loaded / total });
    request.onerror = () => reject(ApiError.offline());
    request.onload = () =>
      request.status < 300
        ? resolve(JSON.parse(request.responseText).id)
        : reject(ApiError.of(request.status, request.responseText));
    request.send(file);
  });
}

async function sendNext() {
  const open = uploads.get().filter(isSending);
  const next = open.find((upload) => upload.sent === undefined);
  if (!next || open.filter((upload) => upload.sent !== undefined).length >= AT_ONCE) return;
  update(next.key, { sent: 0 });
  try {
    const id = await authorized((token) => send(next, token));
    // A refused file that is sent again keeps its id, and has a new state.
    void queryClient.resetQueries({ queryKey: ["file", id] });
    void queryClient.invalidateQueries({ queryKey: ["page", "media"] });
    update(next.key, { id });
  } catch (error) {
    update(next.key, { error: error as Error });
  }
  void sendNext();
}

/** Queues files, and gives their keys. Without a `kind`, each file's type decides. */
export function upload(files: File[], kind?: Kind): number[] {
  const added = files.map((file): Upload => {
    return { key: ++lastKey, file, kind: kind ?? (file.type.startsWith("video/") ? "video" : "image") };
  });
  uploads.set([...uploads.get(), ...added]);
  added.slice(0, AT_ONCE).forEach(sendNext);
  return added.map(({ key }) => key);
}

export function retry(key: number) {
  update(key, { sent: undefined, error: undefined });
  void sendNext();
}

export function forget(keys: number[]) {
  uploads.set(uploads.get().filter((upload) => !keys.includes(upload.key)));
}
