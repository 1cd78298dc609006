import { LoadingOutlined, PictureOutlined } from "@ant-design/icons";

import { isWorking, useFile, WHOLE, type MediaFile } from "./files";
import "./media.css";

type Look = {
  /** A file that is too small for it is shown whole. */
  preset?: string;
  /** The side of a square frame. Left out, the frame is as wide as its parent and has the picture's shape. */
  size?: number;
};

export function FilePicture(props: Look & { file: MediaFile | null | undefined }) {
  const { file, preset = "thumb", size } = props;
  // A copy from iiko has its card long before the whole picture.
  const shown = file?.pictures[preset] ?? file?.pictures[WHOLE] ?? file?.pictures.card;
  const dense = file?.pictures[preset] && file.pictures[`${preset}@2x`];
  const frame = size
    ? { width: size, height: size }
    : { aspectRatio: shown ? `${shown.width} / ${shown.height}` : 1 };
  return (
    <span className="picture" style={frame}>
      {shown ? (
        <img
          src={(size && size > shown.width && dense ? dense : shown).url}
          alt=""
          loading="lazy"
          draggable={false}
        />
      ) : file && isWorking(file) ? (
        <LoadingOutlined aria-hidden />
      ) : (
        <PictureOutlined aria-hidden />
      )}
    </span>
  );
}

/** A file by its id, never enlarged; or a placeholder. Any number of them share one request. */
export function Picture({ id, ...look }: Look & { id: number | null | undefined }) {
  return <FilePicture file={useFile(id).data} {...look} />;
}
