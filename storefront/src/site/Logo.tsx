import { useSite } from "@/api/site";

export function Logo({ preset, size }: { preset: "thumb" | "card"; size?: number }) {
  const site = useSite();
  const own = site?.logo?.presets[preset];
  return site && <img src={own ? `${own.src}.webp` : "/static/logo.svg"} width={size} height={size} alt="" />;
}
