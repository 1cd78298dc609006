import { useVersions } from "@/api/documents";
import { useRestaurants, useRestaurantSlug } from "@/api/menu";

import { DocumentLink } from "./DocumentLink";
import { useTexts } from "./texts";

/** Who sells in the restaurant whose page this is. */
export function Seller() {
  const t = useTexts();
  const slug = useRestaurantSlug();
  const seller = useRestaurants().data?.find((open) => open.slug === slug)?.seller;
  return seller && <p>{t("seller", seller)}</p>;
}

export function LegalFooter() {
  const t = useTexts();
  const current = useVersions().filter(({ is_current }) => is_current);
  return (
    <div className="legal-footer">
      {current.length > 0 && (
        <div role="group" aria-label={t("documents")}>
          {current.map(({ kind }) => (
            <DocumentLink key={kind} kind={kind} className="">
              {t(kind)}
            </DocumentLink>
          ))}
        </div>
      )}
      <Seller />
    </div>
  );
}
