import type { ReactNode } from "react";

import { useFailureTexts } from "./failures";
import "./sync.css";

type Props = { code: string; message?: string | null; subject?: string; children?: ReactNode };

/** A failed call in plain words, with what to do, and the server's own account folded away. */
export function Failure({ code, message, subject, children }: Props) {
  const t = useFailureTexts();
  const advice = t.code(`${code}_FIX`, "");
  return (
    <div className="failure">
      <div className="failure-title">{[subject, t.code(code, t("unknown"))].filter(Boolean).join(" · ")}</div>
      {advice && <div className="muted">{advice}</div>}
      {children && <div className="muted">{children}</div>}
      {message && (
        <details>
          <summary>{t("details")}</summary>
          {message}
        </details>
      )}
    </div>
  );
}
