import { useMutation } from "@tanstack/react-query";

import { ApiError } from "@/api/ApiError";
import { address, send } from "@/api/http";
import { authorized } from "@/api/session";

const MAX_BYTES = 20 * 2 ** 20;

/** Sends a spreadsheet. Its `data` is the id to ask about it by. */
export function useUpload(name: "upload_catalog" | "upload_guests") {
  return useMutation({
    async mutationFn(file: File): Promise<number> {
      // nginx hangs up on a vast body, and a browser may report that as a lost connection.
      if (file.size > MAX_BYTES)
        throw new ApiError(413, "BODY_TOO_LARGE", [
          "A spreadsheet may be at most 20 MB.",
          "Таблица должна быть не больше 20 МБ.",
        ]);
      const url = address("admin", `rpc/${name}?name=${encodeURIComponent(file.name)}`);
      const reply = await authorized((token) => send(url, { method: "POST", body: file }, token));
      return (await reply.json()).id;
    },
  });
}
