import { eq, matches } from "@/api/filters";
import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { ActionButton } from "@/ui/ActionButton";
import { Ago } from "@/ui/Ago";
import { Blank } from "@/ui/Blank";
import { SearchFilter, SelectFilter } from "@/ui/Filters";
import { ACTIONS, ListTable, type Column } from "@/ui/ListTable";
import { useUrlState } from "@/ui/useUrlState";

import { useTexts } from "./texts";
import type { Item } from "./types";

const titleOf = (item: Item) => [item.name, item.size_name].filter(Boolean).join(", ");

export function Ignored() {
  const t = useTexts();
  const format = useFormats();
  const [url] = useUrlState();
  const mayEdit = useMe().may("catalog.write");
  const filters = { or: matches(url.q, "name", "sku", "category", "note"), role: eq(url.kind) };
  const putBack = (items: Item[]) => ({
    run: () => change("set_triage_status", { item_ids: items.map(({ id }) => id), status: "NEW" }),
    done: t("nowNew"),
  });
  const columns: Column<Item>[] = [
    {
      title: t("name"),
      sortBy: "name",
      render: (_, row) => (
        <div className="triage-name">
          <strong>{titleOf(row)}</strong>
          <small className="muted">{[t.code(row.role), row.category].filter(Boolean).join(" · ")}</small>
        </div>
      ),
    },
    { title: t("price"), align: "end", className: "figure", render: (_, row) => format.money(row.price) },
    { title: t("note"), render: (_, row) => <div className="triage-place">{row.note ?? "—"}</div> },
    {
      title: t("ignoredAt"),
      sortBy: "decided_at",
      render: (_, row) => (
        <div className="triage-place">
          <Ago at={row.decided_at} />
          <small className="muted">{row.decided_by}</small>
        </div>
      ),
    },
    {
      ...ACTIONS,
      hidden: !mayEdit,
      render: (_, row) => (
        <ActionButton size="small" {...putBack([row])}>
          {t("putBack")}
        </ActionButton>
      ),
    },
  ];
  return (
    <ListTable<Item>
      source="triage"
      query={{ ...filters, status: "eq.IGNORED", order: "decided_at.desc,id" }}
      wraps
      columns={columns}
      rowName={titleOf}
      isFiltered={Object.values(filters).some(Boolean)}
      filters={
        <>
          <SearchFilter label={t("searchItems")} />
          <SelectFilter name="kind" label={t("role")} options={t.options(["DISH", "MODIFIER"])} />
        </>
      }
      empty={<Blank title={t("noneIgnored")} text={t("noneIgnoredText")} />}
      bulk={
        mayEdit
          ? (rows) => (
              <ActionButton type="primary" {...putBack(rows)}>
                {t("putBackTicked")}
              </ActionButton>
            )
          : undefined
      }
    />
  );
}
