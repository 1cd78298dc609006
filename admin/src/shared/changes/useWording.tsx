import type { ReactNode } from "react";

import type { Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { language } from "@/i18n/language";
import { deviceName } from "@/shared/access/device";
import { usePermissionNames, useRoleNames } from "@/shared/access/names";
import type { Hours } from "@/shared/hours/hours";
import { HoursText } from "@/shared/hours/HoursText";
import { PROMOTION_MONEY } from "@/shared/promotions/names";
import { zoneLabel } from "@/shared/restaurants/timeZones";
import { useSettingValue } from "@/shared/settings/useSettingValue";

import { CODED, useCodeNames } from "./codes";
import { FIELD_CODES, INTERNAL, useFieldNames } from "./fields";
import { useTexts } from "./texts";
import { Thumbnail } from "./Thumbnail";
import { usePlaces } from "./usePlaces";

export type Change = { before?: unknown; after?: unknown; hidden?: true };
export type Entry = Row<
  "audit_log" | "audit_history",
  "id" | "actor" | "action" | "entity_type" | "entity_id",
  {
    diff: Record<string, Change>;
    referenced_names: Record<string, Record<string, string | null>>;
    iiko_names: Record<string, string>;
  }
>;
/** As much of an entry as its wording needs. `pictures` has thumbnails, by the ids of files. */
export type Shown = Pick<Entry, "action" | "entity_type" | "diff" | "referenced_names" | "iiko_names"> & {
  pictures?: Record<string, string | null>;
};

const PICTURED = ["media_id", "image_id", "icon_id", "video_id"];
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

export const shownFields = <Value,>(record: Record<string, Value>) =>
  Object.entries(record)
    .filter(([field]) => !INTERNAL.includes(field))
    .sort(([a], [b]) => FIELD_CODES.indexOf(a) - FIELD_CODES.indexOf(b));

/** Gives a function that puts a value of one of the entry's fields into words. */
export function useWording(entry: Shown) {
  const t = useTexts();
  const format = useFormats();
  const lang = language.useValue();
  const fields = useFieldNames();
  const codes = useCodeNames();
  const roles = useRoleNames();
  const permissions = usePermissionNames();
  const settingValue = useSettingValue();
  const places = usePlaces(entry.diff);

  /** A row of a link table goes by what it links, with its other fields in brackets. */
  function member(row: Record<string, unknown>) {
    const known = shownFields(row).filter(([, value]) => value !== null);
    const isLink = ([field]: [string, unknown]) => /_(id|code)$/.test(field);
    const names = known.filter(isLink).map(([field, value]) => inText(field, value));
    const rest = known
      .filter((pair) => !isLink(pair))
      .map(([field, value]) => `${fields.code(field).toLowerCase()}: ${inText(field, value)}`);
    return [names.join(", "), rest.length > 0 && `(${rest.join(", ")})`].filter(Boolean).join(" ");
  }

  function inText(field: string, value: unknown): string {
    if (typeof value === "boolean") return t(value ? "yes" : "no");
    if (Array.isArray(value)) return value.map((item) => inText(field, item)).join(", ");
    if (value && typeof value === "object") return member(value as Record<string, unknown>);
    const text = String(value);
    if (field in entry.referenced_names) {
      const name = entry.referenced_names[field]?.[text] ?? t("numbered", { id: text });
      return field === "role_code" ? roles.code(text, name) : name;
    }
    if (UUID.test(text)) return entry.iiko_names[text] ?? t("inIiko", { id: text.slice(0, 8) });
    if (field.startsWith("on_sale_")) return format.date(`${text}T00:00`);
    if (field in places)
      return places[field]?.find(({ id }) => id === value)?.name ?? t("numbered", { id: text });
    if (/_(at|until)$/.test(field)) return format.dateTime(text);
    if (entry.entity_type === "pricing.promotion" && PROMOTION_MONEY.includes(field))
      return format.money(Number(value));
    if (typeof value === "number") return format.number(value, { maximumFractionDigits: 6 });
    if (entry.entity_type === "platform.setting") return settingValue(text);
    if (field === "permissions") return permissions.code(text);
    if (field === "user_agent") return deviceName(text) || text;
    if (field === "timezone") return zoneLabel(text, lang);
    return CODED.includes(field) ? codes.code(text) : text;
  }

  return (field: string, value: unknown): ReactNode =>
    field === "hours" ? (
      <HoursText hours={value as Hours} />
    ) : (
      <>
        {PICTURED.includes(field) && <Thumbnail url={entry.pictures?.[String(value)]} />}
        {inText(field, value)}
      </>
    );
}
