import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import type { Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { ActionButton } from "@/ui/ActionButton";
import { Section } from "@/ui/Section";

import { useTexts } from "./texts";

export type Shop = Row<"shops", "legal_entity_id" | "legal_entity_name" | "shop_id">;

const MOST_SHOWN = 5;

export function Reconciliation({ shops }: { shops: Shop[] }) {
  const t = useTexts();
  const format = useFormats();
  const { may } = useMe();
  if (shops.length === 0) return null;
  const state = ({ is_reconciling, is_current, reconciled_at: at }: Shop) => {
    if (is_reconciling) return t("reconciling");
    return at ? t("reconciled", { at: format.dateTime(at) }) : t(is_current ? "notYet" : "former");
  };
  // One press compares all of a legal entity's shops.
  const hasCurrent = (id: number) => shops.some((shop) => shop.legal_entity_id === id && shop.is_current);
  return (
    <Section title={t("reconciliation")} lead={t("reconciliationText")}>
      <div className="stack">
        {shops.length > MOST_SHOWN
          ? t("chooseEntity")
          : shops.map(({ legal_entity_id, ...shop }, index) => (
              <div key={index} className="row between">
                <div>
                  {t("shop", { name: shop.legal_entity_name, id: shop.shop_id })}
                  <div className="muted" role="status">
                    {state({ legal_entity_id, ...shop })}
                  </div>
                </div>
                {may("orders.refund") && (shop.is_current || !hasCurrent(legal_entity_id)) && (
                  <ActionButton run={() => change("reconcile_payments", { legal_entity_id })}>
                    {t("reconcile")}
                  </ActionButton>
                )}
              </div>
            ))}
      </div>
    </Section>
  );
}
