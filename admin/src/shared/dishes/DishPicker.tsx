import { Select } from "antd";
import { useEffect, useState } from "react";

import { matches } from "@/api/filters";
import { usePage } from "@/api/queries";
import type { Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { defineTexts } from "@/i18n/texts";
import { Status } from "@/ui/Status";

const useTexts = defineTexts({
  search: ["Search iiko by name, SKU or category", "Название, артикул или категория в iiko"],
  nothing: ["iiko has nothing like this", "В iiko такого нет"],
  more: ["{n, number} more: type to narrow the list", "Ещё {n, number}: уточните запрос"],
  sku: ["SKU {sku}", "Арт. {sku}"],
  NEW: ["New", "Новое"],
  MAPPED: ["In use", "Уже привязано"],
  IGNORED: ["Ignored", "Пропущено"],
});

/** A dish and size, or a modifier. iiko knows it by `item_id` and `size_id`. */
export type IikoItem = Row<"triage", "id" | "item_id" | "name">;

type Props = {
  role?: "DISH" | "MODIFIER";
  value?: IikoItem | null;
  onChange?: (item: IikoItem) => void;
  id?: string;
  autoFocus?: boolean;
};

const titleOf = (item: IikoItem) => [item.name, item.size_name].filter(Boolean).join(", ");

/** Finds what iiko has now, those not yet in use first. A form's control, whose value is the whole row. */
export function DishPicker({ role = "DISH", value, onChange, ...input }: Props) {
  const t = useTexts();
  const format = useFormats();
  const [typed, setTyped] = useState("");
  const [search, setSearch] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed), 200);
    return () => clearTimeout(timer);
  }, [typed]);

  // Each word may be in any column, so that "pepperoni 30" finds a size.
  const words = search.split(/[\s,]+/).filter(Boolean);
  const clauses = words.map((word) => `or${matches(word, "name", "size_name", "sku", "category")}`);
  const found = usePage<IikoItem>("triage", {
    role: `eq.${role}`,
    and: words.length ? `(${clauses.join(",")})` : undefined,
    order: "status.desc,name,id",
    limit: 40,
  });
  const { rows = [], total = 0 } = found.data ?? {};
  const isSearching = found.isPending || found.isPlaceholderData || typed !== search;

  return (
    <Select
      {...input}
      style={{ width: "100%" }}
      showSearch
      labelInValue
      filterOption={false}
      listHeight={340}
      // Enter must not choose from the list for an earlier search.
      defaultActiveFirstOption={!isSearching}
      placeholder={t("search")}
      loading={isSearching}
      searchValue={typed}
      onSearch={(text) => setTyped(text.slice(0, 100))}
      notFoundContent={isSearching ? t("loading") : (found.error?.message ?? t("nothing"))}
      value={value ? { value: value.id, label: titleOf(value) } : null}
      options={rows.map((item) => ({ value: item.id, label: titleOf(item), item }))}
      onSelect={(_, { item }) => onChange?.(item)}
      optionRender={({ data: { item } }) => (
        <div className="row tight">
          <div className="grow">
            <div className="clip">{titleOf(item)}</div>
            <small className="muted">
              {[item.sku && t("sku", { sku: item.sku }), item.category].filter(Boolean).join(" · ")}
            </small>
          </div>
          <Status tone={item.status === "NEW" ? "info" : "plain"}>{t.code(item.status)}</Status>
          <span className="figure" style={{ minWidth: 60, textAlign: "end" }}>
            {format.money(item.price)}
          </span>
        </div>
      )}
      popupRender={(menu) => (
        <>
          {menu}
          {total > rows.length && (
            <div className="muted" style={{ padding: "6px 12px" }}>
              {t("more", { n: total - rows.length })}
            </div>
          )}
        </>
      )}
    />
  );
}
