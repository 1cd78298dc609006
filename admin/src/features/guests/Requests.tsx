import { DownloadOutlined } from "@ant-design/icons";

import { call } from "@/api/client";
import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import { ActionButton } from "@/ui/ActionButton";
import { saveFile } from "@/ui/saveFile";
import { Section } from "@/ui/Section";

import type { Guest } from "./guest";
import { useTexts } from "./texts";

export function DataButton({ phone }: { phone: string }) {
  const t = useTexts();
  if (!useMe().may("guests.privacy")) return null;
  async function download() {
    const held = JSON.stringify(await call("export_guest_data", { phone }), null, 2);
    saveFile("guest-data.json", new Blob([held], { type: "application/json" }));
  }
  return (
    <ActionButton icon={<DownloadOutlined aria-hidden />} run={download}>
      {t("downloadData")}
    </ActionButton>
  );
}

/** What a guest may ask about their personal data. */
export function Requests({ guest }: { guest: Guest }) {
  const t = useTexts();
  if (!useMe().may("guests.privacy")) return null;
  const consequences = (
    <>
      <p>{t("eraseText")}</p>
      {guest.open_orders > 0 && <p>{t("eraseOpen", { n: guest.open_orders })}</p>}
      {guest.block && <p>{t("eraseBlocked")}</p>}
    </>
  );
  return (
    <Section title={t("requests")} lead={t("requestsLead")}>
      <div className="row">
        <DataButton phone={guest.phone} />
        <ActionButton
          danger
          run={() => change("erase_guest", { guest_id: guest.id })}
          confirm={{ title: t("eraseQuestion"), text: consequences, ok: t("eraseForGood") }}
        >
          {t("erase")}
        </ActionButton>
      </div>
    </Section>
  );
}
