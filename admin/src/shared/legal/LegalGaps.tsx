import { Alert } from "antd";

import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import { useRow } from "@/api/queries";
import type { Row } from "@/api/types";
import { DialogButton } from "@/shared/dialogs/DialogButton";
import { LegalEntityDialog, type LegalEntity } from "@/shared/franchise/LegalEntityDialog";
import { LinkButton } from "@/ui/LinkButton";

import { useDocumentNames } from "./documents";
import { useTexts } from "./texts";

function SellerButton({ entityId }: { entityId: number }) {
  const t = useTexts();
  const entity = useRow<LegalEntity>("legal_entities", { id: eq(entityId) }).data;
  return (
    entity && (
      <DialogButton
        size="small"
        dialog={(close) => (
          <LegalEntityDialog franchiseeId={entity.franchisee_id} entity={entity} onClose={close} />
        )}
      >
        {t("enterSeller")}
      </DialogButton>
    )
  );
}

/** What a restaurant lacks to take orders lawfully, and the ways to mend it. */
export function LegalGaps({ restaurantId, isInForm }: { restaurantId: number; isInForm?: boolean }) {
  const t = useTexts();
  const names = useDocumentNames();
  const { may } = useMe();
  const row = useRow<Row<"order_settings", "legal_entity_id" | "legal_gaps">>("order_settings", {
    select: "legal_entity_id,legal_gaps",
    restaurant_id: eq(restaurantId),
  }).data;
  if (!row?.legal_gaps.length) return null;
  const gaps = row.legal_gaps;
  const lacksDocuments = gaps.some((gap) => gap !== "SELLER");
  // Submitting a form within another would submit both.
  const mayEnterSeller =
    !isInForm && gaps.includes("SELLER") && may("franchise.read") && may("legal_entity.write");
  return (
    <Alert
      className="refusal"
      type="warning"
      role="note"
      message={t("title")}
      description={
        <div className="stack">
          <ul className="reasons">
            {gaps.map((gap) => (
              <li key={gap}>{t.code(gap, names.code(gap))}</li>
            ))}
          </ul>
          <div className="row">
            {mayEnterSeller && <SellerButton entityId={row.legal_entity_id} />}
            {lacksDocuments &&
              (may("legal.write") ? (
                <LinkButton size="small" to="/documents">
                  {t("writeDocuments")}
                </LinkButton>
              ) : (
                t("byHeadOffice")
              ))}
          </div>
        </div>
      }
    />
  );
}
