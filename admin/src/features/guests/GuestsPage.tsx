import { useQuery } from "@tanstack/react-query";
import { Input } from "antd";
import { useState } from "react";
import { Navigate } from "react-router-dom";

import { call } from "@/api/client";
import { useMe } from "@/api/me";
import { AUDITED_READ } from "@/api/queries";
import { spacedPhone } from "@/shared/ordering/phone";
import { Page } from "@/ui/Page";
import { Refusal } from "@/ui/Refusal";
import { Section } from "@/ui/Section";

import { BlockButton, BlockNotice } from "./Blocking";
import type { Found } from "./guest";
import { DataButton } from "./Requests";
import { useTexts } from "./texts";

/** A phone with no account may still be blocked, and have consents on record. */
function NoAccount({ found: { phone, block } }: { found: Found }) {
  const t = useTexts();
  const { isHeadOffice } = useMe();
  return (
    <>
      <div role="status">{t(isHeadOffice ? "noAccount" : "notOurs", { phone: spacedPhone(phone) })}</div>
      <BlockNotice block={block} />
      <div className="row">
        <BlockButton phone={phone} block={block} />
        <DataButton phone={phone} />
      </div>
    </>
  );
}

export default function GuestsPage() {
  const t = useTexts();
  const { isHeadOffice } = useMe();
  // Not in the page's address, which a browser's history would keep.
  const [phone, setPhone] = useState("");
  const search = useQuery({
    ...AUDITED_READ,
    queryKey: ["found guest", phone],
    queryFn: () => call("find_guest", { phone }) as Promise<Found>,
    enabled: phone !== "",
  });
  if (search.data?.guest_id) return <Navigate to={`/guests/${search.data.guest_id}`} />;
  return (
    <Page title={t("guests")} lead={t(isHeadOffice ? "lead" : "ownLead")} isNarrow>
      <Section>
        <div className="stack">
          <Input.Search
            type="tel"
            autoComplete="off"
            aria-label={t("guestsPhone")}
            placeholder={t("guestsPhone")}
            enterButton={t("find")}
            loading={search.isFetching}
            onSearch={(typed) => (typed && typed === phone ? search.refetch() : setPhone(typed))}
          />
          <Refusal error={search.error} />
          {search.data && <NoAccount found={search.data} />}
        </div>
      </Section>
    </Page>
  );
}
