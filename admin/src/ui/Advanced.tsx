import { useState, type MouseEvent, type ReactNode } from "react";

import { useCommon } from "@/i18n/texts";

type Props = {
  /** Keeps it open while something inside is changed, wrong or looked for. */
  mustShow: boolean;
  children: ReactNode;
};

/** Folds what few people need. What is inside stays mounted, so that a form still has its fields. */
export function Advanced({ mustShow, children }: Props) {
  const common = useCommon();
  const [isOpened, setOpened] = useState(false);
  function toggle(event: MouseEvent) {
    event.preventDefault();
    if (!mustShow) setOpened(!isOpened);
  }
  return (
    // Staying open once it is used keeps a field from vanishing as its edit is saved or undone.
    <details className="advanced" open={isOpened || mustShow}>
      <summary aria-disabled={mustShow} onClick={toggle}>
        {common("advanced")}
      </summary>
      <div onFocus={() => setOpened(true)}>{children}</div>
    </details>
  );
}
