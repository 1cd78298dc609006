import { Alert } from "antd";

import { eq } from "@/api/filters";
import { useRows } from "@/api/queries";
import { useRefreshOn } from "@/shared/sync/useRefreshOn";

import type { Copy } from "./copies";
import { CopyButton } from "./CopyButton";
import { useTexts } from "./texts";

type Props = { kind: "product" | "option"; id: number; hasPicture: boolean };

const isCopying = (copies?: Copy[]) => !!copies?.some(({ state }) => state === "COPYING");

/** Beside a field of pictures: what has become of iiko's, and the offer to copy it. */
export function IikoPicture({ kind, id, hasPicture }: Props) {
  const t = useTexts();
  const copies = useRows<Copy>(
    "picture_copies",
    { [`${kind}_id`]: eq(id), order: "id" },
    { poll: (last) => isCopying(last) && 1000 },
  ).data;
  useRefreshOn(copies?.map(({ state }) => state).join());
  if (!copies) return null;
  if (isCopying(copies)) return <Alert type="info" showIcon message={t("copyingOne")} />;

  const failures = copies
    .filter(({ state }) => state === "FAILED")
    .map(({ error, variant_name: name }) => {
      return `${hasPicture && name ? t("sizeNotCopied", { name }) : t("oneNotCopied")} ${error}`;
    });
  return (
    <>
      {[...new Set(failures)].map((failure) => (
        <Alert key={failure} type="warning" showIcon message={failure} />
      ))}
      {(!hasPicture || failures.length > 0) && (
        <div>
          <CopyButton only={{ [`${kind}_ids`]: [id] }} />
        </div>
      )}
    </>
  );
}
