import "@/shared/media/media.css";

/** By its address, since the file may no longer be in the library. */
export function Thumbnail({ url, size = 64 }: { url: string | null | undefined; size?: number }) {
  if (!url) return null;
  return (
    <span className="picture" style={{ width: size, height: size }}>
      <img src={url} alt="" loading="lazy" />
    </span>
  );
}
