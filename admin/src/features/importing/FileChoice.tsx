import { UploadOutlined } from "@ant-design/icons";
import { Button } from "antd";
import { useRef } from "react";

import { ACCEPTED, DropZone } from "@/shared/media/DropZone";

import "./importing.css";
import { useTexts } from "./texts";

type Props = { isForPhotos?: boolean; isBusy?: boolean; onFiles: (files: [File, ...File[]]) => void };

export function FileChoice({ isForPhotos, isBusy, onFiles }: Props) {
  const t = useTexts();
  const input = useRef<HTMLInputElement>(null);
  const take = ([first, ...rest]: File[]) => first && onFiles([first, ...rest]);
  return (
    <DropZone onFiles={take}>
      <div className="file-choice">
        <Button icon={<UploadOutlined aria-hidden />} loading={isBusy} onClick={() => input.current?.click()}>
          {t(isForPhotos ? "choosePhotos" : "chooseFile")}
        </Button>
        <span className="muted">{t(isForPhotos ? "orDropMany" : "orDrop")}</span>
        <input
          ref={input}
          type="file"
          hidden
          multiple={isForPhotos}
          accept={isForPhotos ? ACCEPTED.image : ".xlsx,.xls,.ods,.csv,.tsv,.txt"}
          onChange={({ target }) => {
            take([...(target.files ?? [])]);
            // So that the same file can be chosen again.
            target.value = "";
          }}
        />
      </div>
    </DropZone>
  );
}
