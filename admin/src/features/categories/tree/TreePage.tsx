import { AppstoreOutlined } from "@ant-design/icons";
import { useState } from "react";
import { useNavigate } from "react-router-dom";

import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import { AddButton } from "@/ui/AddButton";
import { Blank } from "@/ui/Blank";
import { TextField } from "@/ui/fields";
import { FormDialog } from "@/ui/FormDialog";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";

import { useCategories, type Category } from "../category";
import { CategoryTabs } from "../CategoryTabs";
import { PlacementFields } from "../PlacementFields";
import { useTexts } from "../texts";
import { Tree } from "./Tree";

type Fresh = Pick<Category, "name" | "parent_id" | "grid_id">;

export default function TreePage() {
  const t = useTexts();
  const navigate = useNavigate();
  const mayWrite = useMe().may("catalog.write");
  const query = useCategories();
  const [isAdding, setAdding] = useState(false);
  const add = async (fields: Fresh) =>
    navigate(`/categories/${(await change("save_category", { fields })).id}`);
  return (
    <Page
      title={t("title")}
      lead={mayWrite && t("lead")}
      actions={mayWrite && <AddButton label={t("addCategory")} onClick={() => setAdding(true)} />}
    >
      <CategoryTabs />
      <div className="list">
        <Loaded query={query}>
          {(rows) =>
            rows.length ? (
              <Tree categories={rows} />
            ) : (
              <Blank title={t("empty")} text={t("emptyText")} icon={<AppstoreOutlined />} />
            )
          }
        </Loaded>
      </div>
      {isAdding && (
        <FormDialog<Fresh>
          title={t("addCategory")}
          ok={t("add")}
          onSubmit={add}
          onClose={() => setAdding(false)}
        >
          <TextField name="name" label={t("name")} isRequired autoFocus />
          <PlacementFields />
        </FormDialog>
      )}
    </Page>
  );
}
