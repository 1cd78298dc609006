import { useQuery } from "@tanstack/react-query";
import { Input } from "antd";
import { useState } from "react";

import { call } from "@/api/client";
import { AUDITED_READ } from "@/api/queries";
import type { Row } from "@/api/types";
import { ConsentHistory } from "@/shared/legal/ConsentHistory";
import { Page } from "@/ui/Page";
import { Refusal } from "@/ui/Refusal";
import { Section } from "@/ui/Section";

import { useTexts } from "./texts";

type Consent = Row<"find_consents", "kind" | "version">;

export default function ConsentsPage() {
  const t = useTexts();
  // Not in the page's address, which a browser's history would keep.
  const [phone, setPhone] = useState("");
  const found = useQuery({
    queryKey: ["consents", phone],
    queryFn: () => call("find_consents", { phone }) as Promise<Consent[]>,
    enabled: phone !== "",
    ...AUDITED_READ,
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
          {!!found.data?.length && <ConsentHistory consents={found.data} />}
        </div>
      </Section>
    </Page>
  );
}
