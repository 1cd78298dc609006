import { Alert } from "antd";

import { ApiError } from "@/api/ApiError";

/** An error in words, with each reason that the database listed. */
export function RefusalText({ error }: { error: Error }) {
  const details = error instanceof ApiError && Array.isArray(error.details) ? error.details : [];
  const reasons: { message: string; product?: string }[] = details.filter((detail) => detail?.message);
  const productsWith = (message: string) => [
    ...new Set(reasons.flatMap((reason) => (reason.message === message && reason.product) || [])),
  ];
  return (
    <>
      {error.message}
      {reasons.length > 0 && (
        <ul className="reasons">
          {[...new Set(reasons.map((reason) => reason.message))].map((message) => (
            <li key={message}>
              {productsWith(message).length > 0 && <strong>{productsWith(message).join(", ")}: </strong>}
              {message}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export function Refusal({ error }: { error: Error | null }) {
  return error && <Alert className="refusal" type="error" showIcon message={<RefusalText error={error} />} />;
}
