import { Button, Form } from "antd";
import { useEffect, useState } from "react";

import { usePage } from "@/api/queries";
import type { Row } from "@/api/types";
import type { MediaFile, Rendition } from "@/shared/media/files";
import type { Preset } from "@/shared/media/MediaPicker";
import { isSame } from "@/ui/changes";
import { LoadFailure } from "@/ui/Loaded";
import { Section } from "@/ui/Section";
import { Status } from "@/ui/Status";

import { Crop } from "./Crop";
import { FocalPoint } from "./FocalPoint";
import { cropField, valuesOf, type FileValues, type Point } from "./values";
import { PresetTile } from "./PresetTile";
import { usePresetNames, useTexts } from "./texts";

type Cut = Row<"preview_crops", "preset" | "x" | "y" | "width" | "height">;

/** The database's box for each preset around a point, asked once the point has come to rest. */
function useCuts(fileId: number, { x, y }: Point) {
  const [rested, setRested] = useState({ focal_x: x, focal_y: y });
  useEffect(() => {
    const timer = setTimeout(() => setRested({ focal_x: x, focal_y: y }), 80);
    return () => clearTimeout(timer);
  }, [x, y]);
  return usePage<Cut>("preview_crops", {}, { args: { file_id: fileId, ...rested } });
}

type Props = { file: MediaFile; picture: Rendition; presets: Preset[]; readOnly: boolean };

/** Edits the focal point and the crops of the form around it. */
export function Framing({ file, picture, presets, readOnly }: Props) {
  const t = useTexts();
  const presetNames = usePresetNames();
  const form = Form.useFormInstance<FileValues>();
  const saved = valuesOf(file, presets);
  const values = Form.useWatch((all) => all, { form, preserve: true }) ?? saved;
  const cuts = useCuts(file.id, values.focal);
  const [cropped, setCropped] = useState<Preset | null>(null);

  const boxOf = ({ name }: Preset) =>
    values[cropField(name)] ?? cuts.data?.rows.find((cut) => cut.preset === name && cut.is_enough);
  const isMade = ({ name }: Preset) =>
    !file.is_rendering &&
    isSame(values[cropField(name)], saved[cropField(name)]) &&
    (!!values[cropField(name)] || isSame(values.focal, saved.focal));
  const initial = cropped && boxOf(cropped);

  return (
    <div className="file-columns">
      {cropped && initial ? (
        <Section
          title={t("cropOf", { name: presetNames.code(cropped.name) })}
          lead={t("cropHint")}
          actions={
            <>
              {values[cropField(cropped.name)] && (
                <Button
                  size="small"
                  onClick={() => {
                    form.setFieldValue(cropField(cropped.name), null);
                    setCropped(null);
                  }}
                >
                  {t("followFocal")}
                </Button>
              )}
              <Button size="small" onClick={() => setCropped(null)}>
                {t("done")}
              </Button>
            </>
          }
        >
          <Crop
            key={cropped.name}
            {...{ picture, initial }}
            size={{ width: file.width ?? 1, height: file.height ?? 1 }}
            preset={cropped}
            onChange={(box) => form.setFieldValue(cropField(cropped.name), box)}
          />
        </Section>
      ) : (
        <Section title={t("focal")} lead={!readOnly && t("focalHint")}>
          <FocalPoint
            picture={picture}
            point={values.focal}
            onChange={readOnly ? undefined : (point) => form.setFieldValue("focal", point)}
          />
        </Section>
      )}
      <Section
        title={t("everySize")}
        lead={!readOnly && t("everySizeHint")}
        actions={file.is_rendering && <Status tone="info">{t("rendering")}</Status>}
      >
        <LoadFailure query={cuts} />
        <div className="preset-tiles" aria-busy={cuts.isPending}>
          {cuts.data &&
            presets.map((preset) => (
              <PresetTile
                key={preset.name}
                {...{ file, picture, preset }}
                box={boxOf(preset)}
                isMade={isMade(preset)}
                isOwn={!!values[cropField(preset.name)]}
                isChosen={preset.name === cropped?.name}
                onChoose={
                  readOnly ? undefined : () => setCropped(preset.name === cropped?.name ? null : preset)
                }
              />
            ))}
        </div>
      </Section>
    </div>
  );
}
