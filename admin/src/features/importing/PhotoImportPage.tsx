import { Button, Progress } from "antd";
import { useState } from "react";
import { Link } from "react-router-dom";

import { call } from "@/api/client";
import { change } from "@/api/queries";
import { Picture } from "@/shared/media/Picture";
import { forget, upload, uploads, type Upload } from "@/shared/media/uploads";
import { Loading } from "@/ui/Loaded";
import { Refusal } from "@/ui/Refusal";
import { useDone } from "@/ui/useDone";

import { FileChoice } from "./FileChoice";
import { Findings } from "./Findings";
import { ImportFrame } from "./ImportFrame";
import { useTexts } from "./texts";
import { useRehearsal } from "./useRehearsal";

type Match = {
  path: string;
  file_id: number;
  product_id: number;
  product_name: string;
  role: "MAIN" | "HOVER" | "GALLERY";
  problem: string | null;
};

function Matches({ sent, onAttached }: { sent: Upload[]; onAttached: () => void }) {
  const t = useTexts();
  const done = useDone();
  const stored = sent.flatMap(({ id, file }) => (id ? [{ id, name: file.name }] : []));
  const args = { file_ids: stored.map(({ id }) => id), names: stored.map(({ name }) => name) };
  const { preview, applying, isCurrent } = useRehearsal<Match[], void>(
    [args],
    () => call("attach_pictures", { ...args, dry_run: true }),
    async () => {
      const outcomes = (await change("attach_pictures", args)) as Match[];
      done(t("attached", { n: outcomes.filter(({ problem }) => !problem).length, total: sent.length }));
      onAttached();
    },
  );
  if (!preview.data) return preview.error ? <Refusal error={preview.error} /> : <Loading />;
  const matched = preview.data.filter(({ problem }) => !problem);
  const left = [
    ...sent.flatMap(({ file, error }) => (error ? [{ place: file.name, message: error.message }] : [])),
    ...preview.data.flatMap(({ path, problem }) => (problem ? [{ place: path, message: problem }] : [])),
  ];
  return (
    <>
      <Findings
        type="warning"
        title={t("unmatched", { n: left.length })}
        findings={left}
        total={left.length}
      />
      <ul className="photo-matches">
        {matched.map((match, index) => (
          <li key={index}>
            <Picture id={match.file_id} size={56} />
            <div>
              <Link to={`/products/${match.product_id}`}>{match.product_name}</Link>
              <small className="muted">
                {match.path} · {t(match.role)}
              </small>
            </div>
          </li>
        ))}
      </ul>
      <Refusal error={preview.error ?? applying.error} />
      <div className="dock">
        <strong>{t("matched", { n: matched.length })}</strong>
        <Button
          type="primary"
          disabled={!matched.length || !isCurrent}
          loading={applying.isPending}
          onClick={() => applying.mutate()}
        >
          {t("attach")}
        </Button>
      </div>
    </>
  );
}

export default function PhotoImportPage() {
  const t = useTexts();
  const [keys, setKeys] = useState<number[]>([]);
  const sent = uploads.useValue().filter(({ key }) => keys.includes(key));
  const ended = sent.filter(({ id, error }) => id || error).length;
  const progress = t("uploading", { n: ended, total: sent.length });
  return (
    <ImportFrame lead={t("photosLead")}>
      <FileChoice isForPhotos onFiles={(files) => setKeys(upload(files, "image"))} />
      {ended < sent.length ? (
        <div role="status">
          {progress}
          <Progress percent={(100 * ended) / sent.length} showInfo={false} aria-label={progress} />
        </div>
      ) : (
        ended > 0 && <Matches key={keys[0]} sent={sent} onAttached={() => forget(keys)} />
      )}
    </ImportFrame>
  );
}
