import { useState } from "react";

import { useCurrentVersion } from "@/api/documents";
import type { Checkout, Section } from "@/checkout/Section";
import { language } from "@/i18n/language";

import { DocumentLink } from "./DocumentLink";
import { useTexts } from "./texts";
import { Tick } from "./Tick";
import { useConsentBox, useRereadTexts } from "./useConsentBox";

/** What the guest confirms at the checkout: their consent, if it is due, and their age. */
export function useAssurances({ profile, priced, error }: Checkout): Section {
  const t = useTexts();
  const consent = useConsentBox("CONSENT", profile.due_consent_version);
  const offer = useCurrentVersion("OFFER");
  const [isAdult, setAdult] = useState(false);
  useRereadTexts(error);
  return {
    request: { consent_version: consent.ticked, is_adult: isAdult, language: language.useValue() },
    view: (
      <>
        {priced.quote?.is_adults_only && (
          <Tick required checked={isAdult} onChange={setAdult}>
            {t("isAdult")}
          </Tick>
        )}
        {consent.view}
        {offer && (
          <p className="muted">
            {t("acceptOffer")}{" "}
            <DocumentLink kind="OFFER" target="_blank">
              {t("theOffer")}
            </DocumentLink>
            .
          </p>
        )}
      </>
    ),
  };
}
