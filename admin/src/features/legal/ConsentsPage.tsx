import { useQuery } from "@tanstack/react-query";
import { Input, Timeline } from "antd";
import { useState } from "react";

import { call } from "@/api/client";
import { useMe } from "@/api/me";
import { useCount } from "@/api/queries";
import type { Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { documentAddress, useDocumentNames } from "@/shared/legal/documents";
import { Page } from "@/ui/Page";
import { Refusal } from "@/ui/Refusal";
import { Section } from "@/ui/Section";

import { useTexts } from "./texts";

type Consent = Row<"find_consents", "kind" | "version">;

function Entry({ consent }: { consent: Consent }) {
  const t = useTexts();
  const format = useFormats();
  const { onSite } = useMe();
  const names = useDocumentNames();
  const { kind, version } = consent;
  return (
    <>
      <a href={onSite(documentAddress(kind, version))} target="_blank">
        {names.code(kind)}, {t("version", { version })}
      </a>
      <div>
        {t(consent.is_given ? "given" : "withdrawn")} {t.code(consent.occasion)}
      </div>
      <div className="muted">
        {format.dateTime(consent.recorded_at)}, {t("account", { id: `${consent.guest_id}` })}
      </div>
    </>
  );
}

export default function ConsentsPage() {
  const t = useTexts();
  // Not in the page's address, which a browser's history would keep.
  const [phone, setPhone] = useState("");
  const audience = useCount("advertising_audience").data;
  const found = useQuery({
    queryKey: ["consents", phone],
    queryFn: () => call("find_consents", { phone }) as Promise<Consent[]>,
    enabled: phone !== "",
    meta: { namesGuests: true },
  });
  return (
    <Page title={t("consents")} lead={t("consentsLead")} isNarrow>
      <Section>
        <div className="stack">
          <Input.Search
            type="tel"
            aria-label={t("phone")}
            placeholder={t("phone")}
            enterButton={t("find")}
            loading={found.isFetching}
            onSearch={(typed) => (typed && typed === phone ? found.refetch() : setPhone(typed))}
          />
          <Refusal error={found.error} />
          {found.data?.length === 0 && <p role="status">{t("none")}</p>}
          {!!found.data?.length && (
            <Timeline
              items={found.data.map((consent) => ({
                color: consent.is_given ? "var(--good)" : "var(--bad)",
                children: <Entry consent={consent} />,
              }))}
            />
          )}
        </div>
      </Section>
      {audience !== undefined && <p className="muted">{t("audience", { n: audience })}</p>}
    </Page>
  );
}
