import { UserDeleteOutlined } from "@ant-design/icons";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useParams } from "react-router-dom";

import { hasCode } from "@/api/ApiError";
import { call } from "@/api/client";
import { useMe } from "@/api/me";
import { AUDITED_READ } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { Facts, type Fact } from "@/shared/facts/Facts";
import { ConsentHistory } from "@/shared/legal/ConsentHistory";
import { spacedPhone } from "@/shared/ordering/phone";
import { Blank } from "@/ui/Blank";
import { usePaging } from "@/ui/ListTable";
import { Loaded, NotFound } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { Section } from "@/ui/Section";
import { Status } from "@/ui/Status";

import { BlockButton, BlockNotice } from "./Blocking";
import type { ErasedGuest, Guest } from "./guest";
import { GuestOrders } from "./GuestOrders";
import { Requests } from "./Requests";
import { useTexts } from "./texts";

const ORDERS_IN_A_PAGE = 20;

function Profile({ guest: { name, phone, profile } }: { guest: Guest }) {
  const t = useTexts();
  const format = useFormats();
  const more: Fact[] = profile
    ? [
        [t("email"), profile.email],
        // With no time, it would be read as UTC's midnight, which is the day before in the west.
        [t("birthday"), profile.birthday && format.date(`${profile.birthday}T12:00`)],
        [t("joined"), format.date(profile.created_at)],
        [t("lastSignIn"), format.dateTime(profile.last_login_at)],
      ]
    : [];
  const dial = <a href={`tel:${phone}`}>{spacedPhone(phone)}</a>;
  return (
    <Section title={t("profile")}>
      <Facts facts={[[t("name"), name], [t("phone"), dial], ...more]} />
    </Section>
  );
}

function Spending({ guest }: { guest: Guest }) {
  const t = useTexts();
  const format = useFormats();
  const { isHeadOffice } = useMe();
  const sums = (figure: "spent" | "refunds" | "average_bill") =>
    guest.spending.map((sum) => format.money(sum[figure], sum.currency)).join(", ") || null;
  return (
    <Section title={t("spending")} lead={t(isHeadOffice ? "spendingLead" : "ownSpendingLead")}>
      <Facts
        facts={[
          [t("spent"), sums("spent")],
          [t("soldOrders"), format.number(guest.sold_orders)],
          [t("averageBill"), sums("average_bill")],
          [t("refunds"), sums("refunds")],
          [t("lastOrder"), format.date(guest.last_sold_at)],
          [t("segment"), t.code(guest.segment)],
        ]}
      />
    </Section>
  );
}

function Card({ guest, pager }: { guest: Guest; pager: ReactNode }) {
  const t = useTexts();
  return (
    <Page
      // Not their name, which a browser's history would keep.
      title={t("title", { id: `${guest.id}` })}
      back="/guests"
      badge={guest.block && <Status tone="bad">{t("blocked")}</Status>}
      actions={<BlockButton phone={guest.phone} block={guest.block} />}
    >
      <BlockNotice block={guest.block} />
      <div className="with-aside">
        <div className="stack">
          <Profile guest={guest} />
          <Spending guest={guest} />
          <Section title={t("orders")} lead={guest.placed_orders === 0 && t("noOrders")}>
            {guest.placed_orders > 0 && (
              <div className="stack">
                <GuestOrders orders={guest.orders} />
                {pager}
              </div>
            )}
          </Section>
        </div>
        <div className="stack">
          <Section title={t("consents")} lead={t(guest.allows_advertising ? "allows" : "allowsNot")}>
            {guest.consents.length > 0 && <ConsentHistory consents={guest.consents} />}
          </Section>
          <Requests guest={guest} />
        </div>
      </div>
    </Page>
  );
}

function Erased({ guest: { id, erased_at } }: { guest: ErasedGuest }) {
  const t = useTexts();
  const at = useFormats().dateTime(erased_at);
  return (
    <Page title={t("title", { id: `${id}` })} back="/guests">
      <Blank title={t("erased")} text={t("erasedAt", { at })} icon={<UserDeleteOutlined />} />
    </Page>
  );
}

export default function GuestPage() {
  const guest_id = parseInt(useParams().id ?? "") || 0;
  const { page, pager } = usePaging(ORDERS_IN_A_PAGE);
  const query = useQuery<Guest | ErasedGuest>({
    ...AUDITED_READ,
    queryKey: ["guest", guest_id, page],
    queryFn: () => call("show_guest", { guest_id, page }) as Promise<Guest | ErasedGuest>,
    placeholderData: (last) => (last?.id === guest_id ? last : undefined),
  });
  if (hasCode(query.error, "NOT_FOUND")) return <NotFound />;
  return (
    <Loaded query={query}>
      {(guest) =>
        guest.erased_at === null ? (
          <Card guest={guest} pager={pager(guest.placed_orders)} />
        ) : (
          <Erased guest={guest} />
        )
      }
    </Loaded>
  );
}
