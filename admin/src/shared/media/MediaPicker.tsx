import { PictureOutlined } from "@ant-design/icons";
import { ConfigProvider, Modal } from "antd";
import { useEffect, useRef, useState } from "react";

import { eq } from "@/api/filters";
import { useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import { usePickerSearch } from "@/shared/lists/usePickerSearch";
import { Blank, NothingFound } from "@/ui/Blank";
import { SearchInput } from "@/ui/Filters";
import { Loaded } from "@/ui/Loaded";
import { Status } from "@/ui/Status";

import { DropZone, UploadButton } from "./DropZone";
import { isTooSmall, useLibraryPage, type Kind } from "./files";
import { FileTile } from "./FileTile";
import { useTexts } from "./texts";
import { UploadList, useFollowed } from "./UploadList";
import { upload, uploads } from "./uploads";

export type Preset = Row<"presets", "name" | "width" | "height" | "fit" | "min_width" | "min_height">;

type Props = {
  kind?: Kind;
  multiple?: boolean;
  /** The largest preset of the place being filled: `detail` for a product. Smaller files are marked. */
  preset?: string;
  /** The dialog closes after this. */
  onPick: (ids: number[]) => void;
  onClose: () => void;
};

const PAGE_SIZE = 18;

/** Chooses files from the library, or uploads them. Render it only while it is open. */
export function MediaPicker({ kind = "image", multiple, preset, onPick, onClose }: Props) {
  const t = useTexts();
  const { text, search, range, pager } = usePickerSearch(PAGE_SIZE);
  const [chosen, setChosen] = useState<number[]>([]);
  const needed = useRows<Preset>("presets").data?.find(({ name }) => name === preset);
  const listing = useLibraryPage(text, { kind: eq(kind), ...range });

  // What is uploaded here is chosen once it has been accepted, if it is large enough.
  const [keys, setKeys] = useState<number[]>([]);
  const mine = useFollowed(uploads.useValue().filter(({ key }) => keys.includes(key)));
  const seen = useRef(new Set<number>());
  useEffect(() => {
    for (const { key, stored } of mine) {
      if (!stored?.width || stored.state === "REFUSED" || seen.current.has(key)) continue;
      seen.current.add(key);
      if (isTooSmall(stored, preset)) continue;
      setChosen((ids) => (multiple ? [...new Set([...ids, stored.id])] : [stored.id]));
    }
  }, [mine, multiple, preset]);
  function take(files: File[]) {
    setKeys([...keys, ...upload(files, kind)]);
    search("");
  }
  const toggle = (id: number) =>
    setChosen(
      chosen.includes(id) ? chosen.filter((other) => other !== id) : multiple ? [...chosen, id] : [id],
    );
  function pick() {
    onPick(chosen);
    onClose();
  }

  return (
    <ConfigProvider componentDisabled={false}>
      <Modal
        open
        centered
        width={920}
        title={t(kind === "video" ? "chooseVideo" : multiple ? "chooseImages" : "chooseImage")}
        onCancel={onClose}
        okText={chosen.length > 1 ? t("chooseSome", { n: chosen.length }) : t("choose")}
        okButtonProps={{ disabled: !chosen.length }}
        cancelText={t("cancel")}
        onOk={pick}
      >
        <DropZone onFiles={take}>
          <div className="stack">
            <div className="row between">
              <SearchInput label={t("search")} value={text} onChange={search} />
              <UploadButton kind={kind} onFiles={take} />
            </div>
            <span className="muted">
              {t(kind)}{" "}
              {needed &&
                t(needed.fit === "cover" ? "needs" : "needsSide", {
                  width: needed.min_width,
                  height: needed.min_height,
                })}
            </span>
            <UploadList uploads={mine} preset={preset} />
            <Loaded query={listing}>
              {({ rows, total }) => (
                <>
                  {!total &&
                    (text ? <NothingFound /> : <Blank title={t("empty")} icon={<PictureOutlined />} />)}
                  <div className="file-tiles compact">
                    {rows.map((file) => (
                      <FileTile
                        key={file.id}
                        file={file}
                        note={isTooSmall(file, preset) && <Status tone="warn">{t("tooSmall")}</Status>}
                        isChosen={chosen.includes(file.id)}
                        disabled={file.state === "PENDING" || isTooSmall(file, preset)}
                        onClick={() => toggle(file.id)}
                      />
                    ))}
                  </div>
                  {pager(total)}
                </>
              )}
            </Loaded>
          </div>
        </DropZone>
      </Modal>
    </ConfigProvider>
  );
}
