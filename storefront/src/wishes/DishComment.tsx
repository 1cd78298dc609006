import "./wishes.css";

import { useState } from "react";

import type { NamedLine } from "@/api/types";

import { useTexts } from "./texts";

export function DishComment({ line, onChange }: { line: NamedLine; onChange: (comment: string) => void }) {
  const t = useTexts();
  const [isAsked, setAsked] = useState(false);
  const label = t("dishComment", { name: line.product_name });
  return (
    <div className="field dish-comment">
      {isAsked || typeof line.comment === "string" ? (
        <input
          aria-label={label}
          placeholder={t("forKitchen")}
          maxLength={140}
          autoFocus={isAsked}
          value={line.comment ?? ""}
          onChange={({ target }) => onChange(target.value)}
        />
      ) : (
        <button type="button" className="link" aria-label={label} onClick={() => setAsked(true)}>
          {t("addWish")}
        </button>
      )}
    </div>
  );
}
