import { Form, Input, Select } from "antd";
import { useMemo } from "react";

import { change } from "@/api/queries";
import { language } from "@/i18n/language";
import type { Restaurant } from "@/shared/opening/OpenDialog";
import { zoneLabel, zoneOptions } from "@/shared/restaurants/timeZones";
import { NumberField } from "@/ui/NumberField";
import { RecordForm } from "@/ui/RecordForm";

import { useTexts } from "./texts";

type Values = Pick<
  Restaurant,
  "name" | "slug" | "city" | "address" | "phone" | "latitude" | "longitude" | "timezone"
>;

export function DetailsDialog({ restaurant, onClose }: { restaurant: Restaurant; onClose: () => void }) {
  const t = useTexts();
  const lang = language.useValue();
  const zones = useMemo(() => zoneOptions(restaurant.timezone, lang), [restaurant.timezone, lang]);
  return (
    <RecordForm<Values>
      dialog={{ title: t("editDetails"), onClose }}
      values={restaurant}
      version={restaurant.version}
      fields={{
        name: t("name"),
        slug: { label: t("slug"), show: (slug) => `/${slug}` },
        city: t("city"),
        address: t("address"),
        phone: t("guestsPhone"),
        latitude: t("latitude"),
        longitude: t("longitude"),
        timezone: { label: t("timezone"), show: (zone) => zone && zoneLabel(zone, lang) },
      }}
      onSave={(changes, version = restaurant.version) =>
        change("update_restaurant", { restaurant_id: restaurant.id, version, changes })
      }
    >
      <Form.Item name="name" label={t("name")} rules={[{ required: true }]}>
        <Input autoFocus />
      </Form.Item>
      <Form.Item name="slug" label={t("slug")} extra={t("slugHint")} rules={[{ required: true }]}>
        <Input prefix="/" autoCapitalize="none" />
      </Form.Item>
      <div className="columns">
        <Form.Item name="city" label={t("city")}>
          <Input />
        </Form.Item>
        <Form.Item name="phone" label={t("guestsPhone")}>
          <Input type="tel" />
        </Form.Item>
      </div>
      <Form.Item name="address" label={t("address")}>
        <Input.TextArea rows={2} />
      </Form.Item>
      <div className="columns">
        <NumberField name="latitude" label={t("latitude")} inputMode="decimal" />
        <NumberField name="longitude" label={t("longitude")} inputMode="decimal" />
      </div>
      <Form.Item name="timezone" label={t("timezone")} extra={t("timezoneHint")}>
        <Select showSearch optionFilterProp="label" options={zones} placeholder={t("timezoneUnset")} />
      </Form.Item>
    </RecordForm>
  );
}
