import { Button } from "antd";
import { useState } from "react";

import { useAnswer } from "@/api/queries";
import type { Result } from "@/api/types";
import { defineTexts } from "@/i18n/texts";
import { CopyField } from "@/shared/copy/CopyField";
import { ByReason } from "@/ui/ByReason";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Section";

const useTexts = defineTexts({
  title: ["Feed for Yandex, 2GIS and VK", "Фид для Яндекса, 2ГИС и VK"],
  lead: [
    "A YML price list that follows this restaurant's prices and stops. Paste its address into each service.",
    "Прайс-лист YML, который следует за ценами и стоп-листом ресторана. Вставьте его адрес в каждом сервисе.",
  ],
  show: ["Show the feed's details", "Показать адрес и состав"],
  address: ["The feed's address", "Адрес фида"],
  offers: ["Offers in the feed: {n}", "Позиций в фиде: {n}"],
  leftOut: ["Left out", "Не попали в фид"],
  nothingLeftOut: ["Nothing is left out.", "В фид попало всё."],
  cautions: ["In the feed, but may be refused", "В фиде, но могут быть отклонены"],
});

type Finding = { product_id: number; variant_id: number | null; name: string; message: string };
type Report = Result<"feed_report"> & { url: string; left_out: Finding[]; cautions: Finding[] };

function Findings({ title, findings }: { title: string; findings: Finding[] }) {
  const items = findings.map(({ product_id, variant_id, name, message }) => ({
    key: `${product_id} ${variant_id}`,
    reason: message,
    name,
  }));
  return (
    items.length > 0 && (
      <div>
        <h3>{title}</h3>
        <ByReason items={items} />
      </div>
    )
  );
}

function Details({ restaurantId }: { restaurantId: number }) {
  const t = useTexts();
  const report = useAnswer<"feed_report", Report>("feed_report", { restaurant_id: restaurantId });
  return (
    <Loaded query={report}>
      {({ url, offer_count, left_out, cautions }) => (
        <div className="stack">
          <CopyField label={t("address")} value={url} />
          <span>
            {t("offers", { n: offer_count })}
            {left_out.length === 0 && `. ${t("nothingLeftOut")}`}
          </span>
          <Findings title={t("leftOut")} findings={left_out} />
          <Findings title={t("cautions")} findings={cautions} />
        </div>
      )}
    </Loaded>
  );
}

/** The report goes through the whole menu, so it is read only when asked for. */
export function FeedSection({ restaurantId }: { restaurantId: number }) {
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);
  return (
    <Section title={t("title")} lead={t("lead")}>
      {isOpen ? (
        <Details restaurantId={restaurantId} />
      ) : (
        <Button onClick={() => setOpen(true)}>{t("show")}</Button>
      )}
    </Section>
  );
}
