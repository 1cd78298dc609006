import { Button, ConfigProvider } from "antd";
import { useState } from "react";

import type { ControlProps } from "@/ui/fields";

import { useFile, type Kind } from "./files";
import { MediaPicker } from "./MediaPicker";
import { FilePicture } from "./Picture";
import { useTexts } from "./texts";

type Props = ControlProps<number | null> & {
  kind?: Kind;
  /** The preset of the place being filled. */
  preset?: string;
};

/** A form control whose value is a file's id. */
export function ImageField({ id, value, onChange, kind = "image", preset }: Props) {
  const t = useTexts();
  const { componentDisabled } = ConfigProvider.useConfig();
  const [isPicking, setPicking] = useState(false);
  const file = useFile(value).data;
  const choose = t(kind === "video" ? "chooseVideo" : "chooseImage");
  return (
    <div id={id} className="image-field">
      <FilePicture file={file} preset={preset} size={72} />
      <div className="grow">
        {value != null && <div className="clip">{file === null ? t("deleted") : file?.original_name}</div>}
        {!componentDisabled && (
          <div className="row">
            <Button size={value ? "small" : "middle"} onClick={() => setPicking(true)}>
              {value ? t("replace") : choose}
            </Button>
            {value != null && (
              <Button size="small" onClick={() => onChange?.(null)}>
                {t("remove")}
              </Button>
            )}
          </div>
        )}
      </div>
      {isPicking && (
        <MediaPicker
          {...{ kind, preset }}
          onPick={([picked]) => onChange?.(picked ?? null)}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}
