import { useParams, useSearchParams } from "react-router-dom";

import { useDocument, useVersions } from "@/api/documents";
import { useRestaurantSlug } from "@/api/menu";
import type { Version } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { Loaded } from "@/ui/Loaded";
import { Notice } from "@/ui/Notice";
import { Back, Page } from "@/ui/Page";

import { DocumentLink } from "./DocumentLink";
import { Seller } from "./LegalFooter";
import { useTexts } from "./texts";

export function DocumentPage() {
  const t = useTexts();
  const { date } = useFormats();
  const restaurant = useRestaurantSlug();
  const wanted = useParams().document!.toUpperCase().replace("-", "_");
  const [search] = useSearchParams();
  const query = useDocument(wanted, Number(search.get("version")?.match(/^\d{1,9}$/)?.[0]) || null);
  const versions = useVersions().filter(({ kind }) => kind === wanted);
  const edition = ({ version, published_at }: Version) => t("edition", { version, date: date(published_at) });
  return (
    <Loaded query={query}>
      {(shown) => (
        <Page
          title={t(shown.kind)}
          back={<Back to={`/${restaurant}`}>{t(restaurant ? "menu" : "home")}</Back>}
        >
          <div className="panel stack legal-document">
            <p className="muted">{edition(shown)}</p>
            {!shown.is_current && (
              <Notice>
                {t("superseded")}
                <DocumentLink kind={shown.kind} className="link">
                  {t("toCurrent")}
                </DocumentLink>
              </Notice>
            )}
            <article>{shown.text}</article>
            {shown.kind === "OFFER" && shown.is_current && <Seller />}
            {versions.length > 1 && (
              <details className="legal-list">
                <summary>{t("editions")}</summary>
                <ul>
                  {versions.map((one) => (
                    <li key={one.version}>
                      <DocumentLink kind={one.kind} version={one.version}>
                        {edition(one)}
                      </DocumentLink>
                    </li>
                  ))}
                </ul>
              </details>
            )}
          </div>
        </Page>
      )}
    </Loaded>
  );
}
