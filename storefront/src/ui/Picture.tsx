import type { Image } from "@/api/types";

const ONE_COLUMN = "(min-width: 672px) min(25vw, 288px), 50vw";
const TWO_COLUMNS = "(min-width: 672px) min(50vw, 592px), 100vw";

/** How wide the styles make each preset's slot. docs/contributing/features.md has the measurements. */
const SIZES = {
  card: ONE_COLUMN,
  tall: ONE_COLUMN,
  wide: TWO_COLUMNS,
  detail: TWO_COLUMNS,
  banner: "min(100vw, 1200px)",
  category: "(min-width: 672px) 240px, 120px",
  thumb: "80px",
  option: "48px",
  badge: "32px",
};
export type Preset = keyof typeof SIZES;

type Props = { image?: Image | null; preset: Preset; alt?: string; className?: string; isUrgent?: boolean };

/** Keeps the rendition's own shape, and never grows past its size. */
export function Picture({ image, preset, alt, className, isUrgent }: Props) {
  const base = image?.presets[preset];
  if (!image || !base) return null;
  const renditions = [base, image.presets[`${preset}@2x`]].filter((found) => found !== undefined);
  const srcSet = (format: string) =>
    renditions.map(({ src, width }) => `${src}.${format} ${width}w`).join(", ");
  return (
    <picture className={className} data-preset={preset}>
      <source type="image/avif" sizes={SIZES[preset]} srcSet={srcSet("avif")} />
      <source type="image/webp" sizes={SIZES[preset]} srcSet={srcSet("webp")} />
      <img
        loading={isUrgent ? "eager" : "lazy"}
        src={`${base.src}.jpg`}
        width={base.width}
        height={base.height}
        alt={alt ?? image.alt}
        style={{ maxWidth: base.width, maxHeight: base.height, background: image.color ?? undefined }}
      />
    </picture>
  );
}
