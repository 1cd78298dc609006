import { Button } from "antd";
import { useNavigate, useParams } from "react-router-dom";

import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import { DeleteButton } from "@/ui/DeleteButton";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { forgetUnsaved } from "@/ui/unsaved";

import { useTexts } from "../texts";
import { useGrid, type Grid } from "./grid";
import { GridEditor } from "./GridEditor";

export default function GridPage() {
  const t = useTexts();
  const navigate = useNavigate();
  const mayWrite = useMe().may("catalog.write");
  const query = useGrid(useParams().id);
  const grid = query.data;
  const [categoryId] = grid?.category_ids ?? [];
  async function remove({ id, version }: Grid) {
    await change("delete_grid", { grid_id: id, version });
    forgetUnsaved();
    navigate("/categories/grids");
  }
  return (
    <Page
      title={grid?.name ?? t("grid")}
      back="/categories/grids"
      actions={
        categoryId ? (
          <Button onClick={() => navigate(`/categories/preview?category=${categoryId}`)}>
            {t("preview")}
          </Button>
        ) : (
          mayWrite &&
          grid && (
            <DeleteButton
              name={grid.name}
              consequence={t("forGood")}
              run={() => remove(grid)}
              done={t("deleted")}
            />
          )
        )
      }
    >
      <Loaded query={query}>{(row) => <GridEditor key={row.id} grid={row} />}</Loaded>
    </Page>
  );
}
