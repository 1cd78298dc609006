import { Select } from "antd";
import { useState } from "react";

import { eq } from "@/api/filters";
import { change, useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { CopyField } from "@/shared/copy/CopyField";
import { ActionButton } from "@/ui/ActionButton";
import { Section } from "@/ui/Section";

import { useTexts } from "./texts";

type Made = { id: number; path: string };

export function PreviewLinks({ launchId: launch_id }: { launchId: number }) {
  const t = useTexts();
  const format = useFormats();
  const [days, setDays] = useState(7);
  const [made, setMade] = useState<Made>();
  const links = useRows<Row<"launch_links", "id">>("launch_links", { launch_id: eq(launch_id) }).data ?? [];
  const make = async () => setMade((await change("make_launch_link", { launch_id, days })) as Made);
  return (
    <Section title={t("links")} lead={t("linksLead")}>
      <div className="stack">
        <div className="row">
          <Select
            aria-label={t("lasting")}
            value={days}
            onChange={setDays}
            popupMatchSelectWidth={false}
            options={[1, 7, 30].map((n) => ({ value: n, label: t("days", { n }) }))}
          />
          <ActionButton run={make}>{t("makeLink")}</ActionButton>
        </div>
        {made && links.some(({ id }) => id === made.id) && (
          <>
            <CopyField label={t("link")} value={location.origin + made.path} />
            <div className="row between">
              <span className="muted">{t("shownOnce")}</span>
              <a href={made.path} target="_blank">
                {t("openPreview")}
              </a>
            </div>
          </>
        )}
        {links.map(({ id, created_by: author, expires_at }) => (
          <div key={id} className="row between">
            <span className="muted">{t("linkUntil", { author, time: format.dateTime(expires_at) })}</span>
            <ActionButton size="small" danger run={() => change("revoke_launch_link", { link_id: id })}>
              {t("revoke")}
            </ActionButton>
          </div>
        ))}
      </div>
    </Section>
  );
}
