import { SwapOutlined } from "@ant-design/icons";
import { Link } from "react-router-dom";

import { matches } from "@/api/filters";
import { useFormats } from "@/i18n/formats";
import { Ago } from "@/ui/Ago";
import { Blank } from "@/ui/Blank";
import { SearchFilter } from "@/ui/Filters";
import { ACTIONS, ListTable, type Column } from "@/ui/ListTable";
import { Status } from "@/ui/Status";
import { useUrlState } from "@/ui/useUrlState";

import { useTexts } from "./texts";
import type { Item, Rebinding } from "./types";
import { Undo } from "./Undo";

function Side({ item }: { item: Item | null }) {
  const t = useTexts();
  const format = useFormats();
  if (!item) return <span className="muted">{t("forgotten")}</span>;
  return (
    <div className="incident-cell">
      {[item.name, item.size_name].filter(Boolean).join(", ")}
      <small className="muted">
        {[item.sku && `${t("sku")} ${item.sku}`, format.money(item.price)].filter(Boolean).join(" · ")}
      </small>
    </div>
  );
}

export function Rebindings() {
  const t = useTexts();
  const [url] = useUrlState();
  const search = matches(url.q, "subject");
  const columns: Column<Rebinding>[] = [
    {
      title: t("subject"),
      render: (_, { product_id, option_id, subject }) => (
        <div className="incident-cell">
          <Link to={product_id ? `/products/${product_id}` : `/options?id=${option_id}`}>{subject}</Link>
          {!product_id && <small className="muted">{t("option")}</small>}
        </div>
      ),
    },
    { title: t("from"), render: (_, row) => <Side item={row.from_item} /> },
    { title: t("to"), render: (_, row) => <Side item={row.to_item} /> },
    {
      title: t("when"),
      render: (_, row) => (
        <div className="incident-cell">
          <Ago at={row.created_at} />
          <small className="muted">{row.author}</small>
        </div>
      ),
    },
    {
      ...ACTIONS,
      render: (_, row) =>
        row.is_latest ? (
          <Undo rebinding={row} />
        ) : (
          <Status>{t(row.undone_at ? "undone" : "superseded")}</Status>
        ),
    },
  ];
  return (
    <ListTable<Rebinding>
      source="rebindings"
      query={{ or: search, order: "id.desc" }}
      columns={columns}
      isFiltered={!!search}
      filters={<SearchFilter label={t("search")} />}
      empty={<Blank title={t("noRebinds")} text={t("noRebindsText")} icon={<SwapOutlined />} />}
    />
  );
}
