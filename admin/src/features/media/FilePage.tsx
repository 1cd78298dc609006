import { Alert, AutoComplete, Form, Input } from "antd";
import { useLocation, useNavigate, useParams } from "react-router-dom";

import { call } from "@/api/client";
import { useMe } from "@/api/me";
import { change, queryClient } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { useAuthorName } from "@/shared/authors/useAuthorName";
import { useFile, WHOLE, type Box, type MediaFile } from "@/shared/media/files";
import type { Preset } from "@/shared/media/MediaPicker";
import { useTexts as useSharedTexts } from "@/shared/media/texts";
import { FileState } from "@/shared/media/UploadList";
import { DeleteButton } from "@/ui/DeleteButton";
import { TextField } from "@/ui/fields";
import { Loaded, Loading, NotFound } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { RecordForm } from "@/ui/RecordForm";
import { Section } from "@/ui/Section";
import { forgetUnsaved } from "@/ui/unsaved";

import "./file.css";
import { Framing } from "./Framing";
import { cropField, isDense, useFolders, usePresets, valuesOf, type FileValues, type Point } from "./values";
import { usePresetNames, useTexts } from "./texts";
import { Uses } from "./Uses";

export default function FilePage() {
  const t = useTexts();
  const shared = useSharedTexts();
  const navigate = useNavigate();
  const mayWrite = useMe().may("catalog.write");
  const back = `/media${useLocation().state ?? ""}`;
  const id = Number(useParams().id);
  const query = useFile(Number.isSafeInteger(id) ? id : null);
  const presets = usePresets();
  const file = query.data;
  const name = file ? (file.original_name ?? shared("unnamed")) : t("file");

  async function remove() {
    await call("delete_media", { file_id: id });
    // What this page reads is gone, so only the next page reads again.
    await queryClient.invalidateQueries({ refetchType: "none" });
    forgetUnsaved();
    navigate(back);
  }
  if (!Number.isSafeInteger(id)) return <NotFound />;
  return (
    <Page
      title={name}
      back={back}
      badge={file && file.state !== "READY" && <FileState state={file.state} />}
      actions={
        mayWrite &&
        file?.uses.length === 0 && (
          <DeleteButton name={name} consequence={t("forGood")} run={remove} done={t("deleted")} />
        )
      }
    >
      <Loaded query={query}>
        {(file) => (
          <Loaded query={presets}>
            {(all) => <FileForm key={file.id} file={file} presets={all.filter((one) => !isDense(one))} />}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}

function FileForm({ file, presets }: { file: MediaFile; presets: Preset[] }) {
  const readOnly = !useMe().may("catalog.write");
  const t = useTexts();
  const format = useFormats();
  const presetNames = usePresetNames();
  const folders = useFolders();
  const author = useAuthorName();
  const picture = file.pictures[WHOLE];
  const [amount, unit] =
    file.size_bytes < 2 ** 20
      ? [file.size_bytes / 2 ** 10, "kilobyte"]
      : [file.size_bytes / 2 ** 20, "megabyte"];
  const facts = [
    file.mime?.split("/")[1]?.toUpperCase(),
    file.width && `${file.width}×${file.height}`,
    format.number(amount, { style: "unit", unit, maximumFractionDigits: 1 }),
  ];

  function save(changes: Partial<FileValues>, version?: number) {
    const { original_name, alt, folder, focal } = changes;
    const crops = Object.fromEntries(presets.map(({ name }) => [name, changes[cropField(name)]]));
    return change("update_media", {
      file_id: file.id,
      version,
      changes: { original_name, alt, folder, focal_x: focal?.x, focal_y: focal?.y, crops },
    });
  }
  const percent = (share: number) => format.number(share, { style: "percent" });
  const cropNames = presets.map(({ name }) => [
    cropField(name),
    {
      label: t("cropOf", { name: presetNames.code(name) }),
      show: ({ x, y, width, height }: Box) => `${width}×${height} (${x}, ${y})`,
    },
  ]);

  return (
    <RecordForm<FileValues>
      values={valuesOf(file, presets)}
      version={file.version ?? 0}
      fields={{
        original_name: t("name"),
        alt: t("alt"),
        folder: t("folder"),
        focal: { label: t("focal"), show: ({ x, y }: Point) => `→ ${percent(x)} ↓ ${percent(y)}` },
        ...Object.fromEntries(cropNames),
      }}
      onSave={save}
      readOnly={readOnly}
    >
      <div className="stack">
        {file.error && (
          <Alert showIcon type={file.state === "REFUSED" ? "error" : "warning"} message={file.error} />
        )}
        {file.video_url && (
          <Section title={t("video")}>
            <div className="file-stage">
              <video controls preload="metadata" src={file.video_url} aria-label={file.alt ?? t("video")} />
            </div>
          </Section>
        )}
        {picture ? <Framing {...{ file, picture, presets, readOnly }} /> : !file.error && <Loading />}
        <div className="file-columns">
          <Section title={t("file")}>
            <TextField name="original_name" label={t("name")} />
            <Form.Item name="alt" label={t("alt")} extra={t("altHint")}>
              <Input.TextArea rows={3} maxLength={200} />
            </Form.Item>
            <Form.Item name="folder" label={t("folder")} extra={!readOnly && t("folderHint")}>
              <AutoComplete allowClear filterOption maxLength={200} options={folders} />
            </Form.Item>
            <div className="muted">{facts.filter(Boolean).join(" · ")}</div>
            <div className="muted">
              {t("added", { at: format.dateTime(file.created_at) })}
              {file.created_by && ` · ${author(file.created_by)}`}
            </div>
          </Section>
          <Uses uses={file.uses} />
        </div>
      </div>
    </RecordForm>
  );
}
