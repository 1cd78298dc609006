import { Link, useLocation } from "react-router-dom";

import { eq, matches } from "@/api/filters";
import { useMe } from "@/api/me";
import { change, useRow } from "@/api/queries";
import { ProductCount } from "@/shared/lists/ProductCount";
import { Picture } from "@/shared/media/Picture";
import { AddButton } from "@/ui/AddButton";
import { Blank } from "@/ui/Blank";
import { DeleteButton } from "@/ui/DeleteButton";
import { SearchFilter, SelectFilter } from "@/ui/Filters";
import { ListTable } from "@/ui/ListTable";
import { LoadFailure } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { Status } from "@/ui/Status";
import { useUrlState } from "@/ui/useUrlState";

import { ModifierName } from "./Modifiers";
import { KINDS, OptionDialog, type Option } from "./OptionDialog";
import { OptionTabs } from "./OptionTabs";
import { useTexts } from "./texts";

export default function OptionsPage() {
  const t = useTexts();
  const mayWrite = useMe().may("catalog.write");
  const [url, setUrl] = useUrlState();
  const { search } = useLocation();
  const opened = useRow<Option>("options", { id: eq(url.id) }, { enabled: /^\d+$/.test(url.id ?? "") });
  const open = (id: "new" | null) => setUrl({ id }, { keepsPage: true });
  function addressOf({ id }: Option) {
    const query = new URLSearchParams(search);
    query.set("id", String(id));
    return `?${query}`;
  }

  return (
    <Page
      title={t("title")}
      lead={t("lead")}
      actions={mayWrite && <AddButton label={t("add")} onClick={() => open("new")} />}
    >
      <OptionTabs />
      <LoadFailure query={opened} />
      <ListTable<Option>
        wraps
        source="options"
        query={{
          or: matches(url.q, "name", "description"),
          kind: eq(url.kind),
          enabled: eq(url.enabled),
          order: "name,id",
        }}
        isFiltered={!!(url.q || url.kind || url.enabled)}
        empty={<Blank title={t("empty")} text={t("emptyText")} />}
        filters={
          <>
            <SearchFilter />
            <SelectFilter name="kind" label={t("kind")} options={t.options(KINDS)} />
            <SelectFilter
              name="enabled"
              label={t("status")}
              options={[
                { value: "true", label: t("on") },
                { value: "false", label: t("off") },
              ]}
            />
          </>
        }
        columns={[
          {
            title: t("name"),
            sortBy: "name",
            render: (_, option) => (
              <div className="row tight">
                <Picture id={option.image_id} preset="option" size={36} />
                <Link to={addressOf(option)}>{option.name}</Link>
              </div>
            ),
          },
          { title: t("kind"), sortBy: "kind", render: (_, { kind }) => t.code(kind) },
          {
            title: t("modifiers"),
            render: (_, { modifiers }) =>
              modifiers.length ? (
                modifiers.map((one) => <ModifierName key={one.id} modifier={one} />)
              ) : (
                <Status tone="warn">{t("unbound")}</Status>
              ),
          },
          {
            title: t("products"),
            sortBy: "product_count",
            render: (_, { id, product_count }) => <ProductCount n={product_count} filter={`option=${id}`} />,
          },
          {
            title: t("status"),
            render: (_, { enabled }) => (
              <Status tone={enabled ? "good" : "plain"}>{t(enabled ? "on" : "off")}</Status>
            ),
          },
          {
            align: "end",
            hidden: !mayWrite,
            render: (_, { id, version, name, product_count: n }) => (
              <DeleteButton
                isIcon
                name={name}
                consequence={t("deleteText", { n })}
                run={() => change("delete_option", { option_id: id, version })}
              />
            ),
          },
        ]}
      />
      {((url.id === "new" && mayWrite) || opened.data) && (
        <OptionDialog key={url.id} option={opened.data ?? undefined} onClose={() => open(null)} />
      )}
    </Page>
  );
}
