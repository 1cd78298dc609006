import { UploadOutlined } from "@ant-design/icons";
import { Button } from "antd";
import { useRef, useState, type DragEvent, type ReactNode } from "react";

import type { Kind } from "./files";
import { useTexts } from "./texts";

type Takes = { onFiles: (files: File[]) => void };

export const ACCEPTED = { image: ".jpg,.jpeg,.png,.webp,.avif,.heic,.heif", video: ".mp4,.webm" };

export function UploadButton({ kind, isPrimary, onFiles }: Takes & { kind?: Kind; isPrimary?: boolean }) {
  const t = useTexts();
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        type={isPrimary ? "primary" : "default"}
        icon={<UploadOutlined aria-hidden />}
        onClick={() => input.current?.click()}
      >
        {t("upload")}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        accept={kind ? ACCEPTED[kind] : Object.values(ACCEPTED).join(",")}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // So that the same file can be chosen again.
          target.value = "";
        }}
      />
    </>
  );
}

export function DropZone({
  onFiles,
  disabled,
  children,
}: Takes & { disabled?: boolean; children: ReactNode }) {
  const t = useTexts();
  const [isOver, setOver] = useState(false);
  const withFiles = (handle: (event: DragEvent) => void) => (event: DragEvent) => {
    if (disabled || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    handle(event);
  };
  return (
    <div
      className="drop-zone"
      onDragOver={withFiles(() => setOver(true))}
      onDragLeave={withFiles((event) => setOver(event.currentTarget.contains(event.relatedTarget as Node)))}
      onDrop={withFiles((event) => {
        setOver(false);
        onFiles([...event.dataTransfer.files]);
      })}
    >
      {children}
      {isOver && <div className="drop-zone-sign">{t("drop")}</div>}
    </div>
  );
}
