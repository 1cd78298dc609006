import { Button } from "antd";
import { useNavigate, useParams } from "react-router-dom";

import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import { PageTabs } from "@/shared/tabs/PageTabs";
import { DeleteButton } from "@/ui/DeleteButton";
import { Loaded, NotFound } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { Status } from "@/ui/Status";
import { forgetUnsaved } from "@/ui/unsaved";

import { useCategories, type Category } from "./category";
import { CategoryForm } from "./CategoryForm";
import { useGrid } from "./grid/grid";
import { GridEditor } from "./grid/GridEditor";
import { useTexts } from "./texts";

export default function CategoryPage() {
  const t = useTexts();
  const navigate = useNavigate();
  const mayWrite = useMe().may("catalog.write");
  const { id, tab } = useParams();
  const query = useCategories();
  const category = query.data?.find((row) => String(row.id) === id);
  const grid = useGrid(category?.grid_id);

  async function remove({ id: category_id, version }: Category) {
    await change("delete_category", { category_id, version });
    forgetUnsaved();
    navigate("/categories");
  }
  if (!category)
    return (
      <Page title={t("category")} back="/categories">
        <Loaded query={query}>{() => <NotFound />}</Loaded>
      </Page>
    );
  return (
    <Page
      title={category.name}
      back="/categories"
      badge={<Status tone={category.enabled ? "good" : "plain"}>{t(category.enabled ? "on" : "off")}</Status>}
      actions={
        <>
          <Button onClick={() => navigate(`/categories/preview?category=${id}`)}>{t("preview")}</Button>
          {mayWrite && (
            <DeleteButton
              name={category.name}
              consequence={t("deleteText")}
              run={() => remove(category)}
              done={t("deleted")}
            />
          )}
        </>
      }
    >
      <PageTabs
        label={t("category")}
        tabs={{ [`/categories/${id}`]: t("grid"), [`/categories/${id}/details`]: t("details") }}
      />
      {tab === "details" ? (
        <CategoryForm key={id} category={category} />
      ) : (
        <Loaded query={grid}>{(row) => <GridEditor key={row.id} grid={row} />}</Loaded>
      )}
    </Page>
  );
}
