import { useQueries } from "@tanstack/react-query";
import { Button, Progress } from "antd";

import { ApiError } from "@/api/ApiError";
import { Status } from "@/ui/Status";

import { fileQuery, isTooSmall, type MediaFile } from "./files";
import { FilePicture } from "./Picture";
import { useTexts } from "./texts";
import { forget, retry, type Upload } from "./uploads";

type Followed = Upload & { stored: MediaFile | null | undefined };

/** Uploads, each with what the library has made of it so far. */
export function useFollowed(uploads: Upload[]): Followed[] {
  const ids = [...new Set(uploads.flatMap(({ id }) => id ?? []))];
  const files = useQueries({ queries: ids.map(fileQuery) });
  return uploads
    .map((upload) => ({ ...upload, stored: files[ids.indexOf(upload.id ?? 0)]?.data }))
    .filter(({ stored }) => stored !== null);
}

export function FileState({ state }: { state: string }) {
  const tone = state === "READY" ? "good" : state === "REFUSED" ? "bad" : "info";
  return <Status tone={tone}>{useTexts().code(state)}</Status>;
}

const stateOf = ({ error, stored }: Followed) => (error ? "REFUSED" : (stored?.state ?? "PENDING"));

/** `preset` is that of the place which the uploads are meant for. */
export function UploadList({ uploads, preset }: { uploads: Followed[]; preset?: string }) {
  const t = useTexts();
  if (!uploads.length) return null;
  const ready = uploads.filter((upload) => stateOf(upload) === "READY");
  const refused = uploads.filter((upload) => stateOf(upload) === "REFUSED");

  function reason({ error, stored }: Followed) {
    if (!isTooSmall(stored, preset)) return error?.message ?? stored?.error;
    return t("notChosen", { width: stored?.width, height: stored?.height });
  }

  function progress(upload: Followed) {
    const { key, file, sent, id, error } = upload;
    if (error instanceof ApiError && (error.status === 0 || error.status >= 429))
      return (
        <Button size="small" onClick={() => retry(key)}>
          {t("retry")}
        </Button>
      );
    if (isTooSmall(upload.stored, preset)) return <Status tone="warn">{t("tooSmall")}</Status>;
    if (error || id) return <FileState state={stateOf(upload)} />;
    if (sent === undefined) return <Status>{t("waiting")}</Status>;
    return (
      <Progress
        size="small"
        status="normal"
        percent={Math.floor(sent * 100)}
        aria-label={t("sending", { name: file.name })}
      />
    );
  }

  return (
    <section className="uploads" aria-label={t("uploads")}>
      <div className="row between">
        <div className="row" role="status">
          <strong>{t("progress", { ready: ready.length, total: uploads.length })}</strong>
          {refused.length > 0 && <Status tone="bad">{t("refusedCount", { n: refused.length })}</Status>}
        </div>
        <Button size="small" onClick={() => forget([...ready, ...refused].map(({ key }) => key))}>
          {t("clear")}
        </Button>
      </div>
      <ul tabIndex={0}>
        {[...refused, ...uploads.filter((upload) => stateOf(upload) !== "REFUSED")].map((upload) => (
          <li key={upload.key} className="row tight">
            <FilePicture file={upload.stored} size={32} />
            <div className="grow">
              <div className="clip">{upload.file.name}</div>
              <small className="upload-error">{reason(upload)}</small>
            </div>
            {progress(upload)}
          </li>
        ))}
      </ul>
    </section>
  );
}
