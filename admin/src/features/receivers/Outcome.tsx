import { Status, type Tone } from "@/ui/Status";

import { useTexts } from "./texts";

const TONES: Record<string, Tone> = {
  WORKING: "good",
  FAILING: "bad",
  QUEUED: "info",
  DELIVERED: "good",
  FAILED: "bad",
};

/** How a receiver or a notice is faring, and why. */
export function Outcome({ status, error }: { status: string; error: string | null }) {
  const t = useTexts();
  return (
    <>
      <Status tone={TONES[status]}>{t.code(status)}</Status>
      {error && <div className="muted">{error}</div>}
    </>
  );
}
