import { Timeline } from "antd";

import { useMe } from "@/api/me";
import { useFormats } from "@/i18n/formats";
import { defineTexts } from "@/i18n/texts";

import { documentAddress, useDocumentNames } from "./documents";

export type Consent = {
  kind: string;
  version: number;
  is_given: boolean | null;
  occasion: string | null;
  recorded_at: string | null;
  /** Where the history is of several accounts. */
  guest_id?: number | null;
};

const useTexts = defineTexts({
  version: ["version {version}", "редакция {version}"],
  given: ["Given", "Дано"],
  withdrawn: ["Withdrawn", "Отозвано"],
  account: ["account {id}", "аккаунт № {id}"],
  SIGN_IN: ["on signing in", "при входе"],
  ORDER: ["with an order", "при заказе"],
  PROFILE: ["in the profile", "в профиле"],
  ACCOUNT_DELETED: ["by deleting the account", "при удалении аккаунта"],
});

function Entry({ consent }: { consent: Consent }) {
  const t = useTexts();
  const format = useFormats();
  const { onSite } = useMe();
  const names = useDocumentNames();
  const { kind, version, guest_id } = consent;
  return (
    <>
      <a href={onSite(documentAddress(kind, version))} target="_blank">
        {names.code(kind)}, {t("version", { version })}
      </a>
      <div>
        {t(consent.is_given ? "given" : "withdrawn")} {t.code(consent.occasion)}
      </div>
      <div className="muted">
        {format.dateTime(consent.recorded_at)}
        {guest_id && `, ${t("account", { id: `${guest_id}` })}`}
      </div>
    </>
  );
}

export function ConsentHistory({ consents }: { consents: Consent[] }) {
  const items = consents.map((consent) => ({
    color: consent.is_given ? "var(--good)" : "var(--bad)",
    children: <Entry consent={consent} />,
  }));
  return <Timeline items={items} />;
}
