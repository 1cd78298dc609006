import { useQuery } from "@tanstack/react-query";

import { list } from "@/api/client";
import { matches, oneOf } from "@/api/filters";
import { usePage } from "@/api/queries";
import type { Query, Row } from "@/api/types";

export type Kind = "image" | "video";
export type Rendition = { url: string; width: number; height: number };
export type Box = { x: number; y: number; width: number; height: number };
export type Use = {
  kind: "product" | "category" | "option" | "badge" | "grid" | "launch" | "logo";
  id: number;
  name: string;
};
export type MediaFile = Row<
  "media",
  "id" | "state" | "focal_x" | "focal_y" | "size_bytes" | "is_rendering" | "presets",
  { kind: Kind; pictures: Record<string, Rendition>; crops: Record<string, Box>; uses: Use[] }
>;

/** The preset that keeps all of a picture, which every file has. */
export const WHOLE = "whole";

export const isWorking = (file: MediaFile) =>
  file.state === "PENDING" || file.state === "PROCESSING" || file.is_rendering;

/** Known as soon as the file has been read, which is before its pictures are made. */
export const isTooSmall = (file: MediaFile | null | undefined, preset: string | undefined) =>
  !!preset && !!file?.width && file.state !== "REFUSED" && !file.presets.includes(preset);

/** A page of the library, newest first, followed while any of its files is being worked on. */
export function useLibraryPage(text: string | undefined, query: Query) {
  return usePage<MediaFile>(
    "media",
    { state: "neq.REFUSED", or: matches(text, "original_name", "alt"), order: "id.desc", ...query },
    { poll: (data) => !!data?.rows.some(isWorking) && 1000 },
  );
}

const BATCH_SIZE = 200;
let batch: { ids: number[]; rows: Promise<MediaFile[]> } | null = null;

/** The files that one render asks for share a request. */
async function readFile(id: number): Promise<MediaFile | null> {
  if (!batch || batch.ids.length === BATCH_SIZE) {
    const ids: number[] = [];
    const rows = new Promise((resolve) => setTimeout(resolve, 10)).then(async () => {
      if (batch?.ids === ids) batch = null;
      return (await list<MediaFile>("media", { id: oneOf(ids) })).rows;
    });
    batch = { ids, rows };
  }
  batch.ids.push(id);
  return (await batch.rows).find((file) => file.id === id) ?? null;
}

export const fileQuery = (id: number | null | undefined) => ({
  queryKey: ["file", id],
  queryFn: () => readFile(id as number),
  enabled: id != null,
  refetchInterval: ({ state }: { state: { data?: MediaFile | null } }) =>
    !!state.data && isWorking(state.data) && 1000,
});

/** A file of the library, followed until its pictures are made. Null if it has been deleted. */
export const useFile = (id: number | null | undefined) => useQuery(fileQuery(id));
