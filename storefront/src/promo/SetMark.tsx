import { useMenu } from "@/api/menu";

import { useTexts } from "./texts";

/** The set that a cart's line was chosen for, while the menu has it. */
export function SetMark({ setId }: { setId: number | undefined }) {
  const t = useTexts();
  const name = useMenu().data?.sets?.find(({ id }) => id === setId)?.name;
  return name && <p className="muted">{t("inSet", { name })}</p>;
}
