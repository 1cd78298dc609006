import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";

import type { ApiError } from "@/api/http";

import { ConsentTick, type ConsentKind } from "./Tick";

/** A refusal over a consent means that a text was published since the page last asked. */
export function useRereadTexts(error: ApiError | null) {
  const client = useQueryClient();
  useEffect(() => {
    if (!error?.code?.startsWith("CONSENT_")) return;
    void client.invalidateQueries({ queryKey: ["documents"] });
    void client.invalidateQueries({ queryKey: ["guest", "me"] });
  }, [error, client]);
}

/** A box that starts empty, and is emptied by a new version. With no version there is no box. */
export function useConsentBox(kind: ConsentKind, version: number | null | undefined) {
  const [agreedTo, setAgreedTo] = useState<number>();
  const ticked = agreedTo === version ? agreedTo : undefined;
  return {
    ticked,
    view: version && (
      <ConsentTick
        kind={kind}
        version={version}
        required={kind === "CONSENT"}
        checked={ticked !== undefined}
        onChange={(isTicked) => setAgreedTo(isTicked ? version : undefined)}
      />
    ),
  };
}
