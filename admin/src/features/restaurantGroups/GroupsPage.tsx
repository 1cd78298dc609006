import { Button, Form, Select } from "antd";
import { useState } from "react";

import { useMe } from "@/api/me";
import { change, useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import { combineIds } from "@/shared/lists/combine";
import { useRestaurantName, useRestaurants } from "@/shared/restaurants/useRestaurants";
import { AddButton } from "@/ui/AddButton";
import { Blank } from "@/ui/Blank";
import { DeleteButton } from "@/ui/DeleteButton";
import { TextField } from "@/ui/fields";
import { ACTIONS, ListTable } from "@/ui/ListTable";
import { Page } from "@/ui/Page";
import { RecordForm } from "@/ui/RecordForm";

import { useTexts } from "./texts";

type Group = Row<"restaurant_groups", "id" | "version" | "name" | "restaurant_ids">;

function GroupDialog({ id, onClose }: { id: number | "new"; onClose: () => void }) {
  const t = useTexts();
  const nameOf = useRestaurantName();
  const restaurants = useRestaurants().data;
  const group = useRows<Group>("restaurant_groups").data?.find((row) => row.id === id);
  if (id !== "new" && !group) return null;
  return (
    <RecordForm<Pick<Group, "name" | "restaurant_ids">>
      dialog={{ title: group?.name ?? t("addGroup"), onClose }}
      values={group ?? { name: "", restaurant_ids: [] }}
      version={group?.version}
      fields={{
        name: t("groupName"),
        restaurant_ids: {
          label: t("members"),
          show: (ids) => ids.map(nameOf).join(", "),
          combine: combineIds,
        },
      }}
      onSave={(fields, version) => change("save_restaurant_group", { fields, group_id: group?.id, version })}
    >
      <TextField name="name" label={t("groupName")} isRequired autoFocus />
      <Form.Item name="restaurant_ids" label={t("members")}>
        <Select
          mode="multiple"
          optionFilterProp="label"
          options={restaurants?.map((row) => ({ value: row.id, label: row.name }))}
        />
      </Form.Item>
    </RecordForm>
  );
}

export default function GroupsPage() {
  const t = useTexts();
  const mayWrite = useMe().may("catalog.write");
  const nameOf = useRestaurantName();
  const [edited, setEdited] = useState<number | "new">();
  const actions = ({ id, name, version }: Group) => (
    <div className="row end tight">
      <Button onClick={() => setEdited(id)}>{t("edit")}</Button>
      <DeleteButton
        isIcon
        name={name}
        consequence={t("consequence")}
        run={() => change("delete_restaurant_group", { group_id: id, version })}
      />
    </div>
  );
  return (
    <Page
      title={t("title")}
      lead={t("lead")}
      actions={mayWrite && <AddButton label={t("addGroup")} onClick={() => setEdited("new")} />}
    >
      <ListTable<Group>
        source="restaurant_groups"
        query={{ order: "name,id" }}
        empty={<Blank title={t("none")} text={t("noneText")} />}
        columns={[
          { title: t("groupName"), dataIndex: "name" },
          { title: t("members"), render: (_, group) => group.restaurant_ids.map(nameOf).join(", ") },
          { title: t("products"), dataIndex: "product_count" },
          ...(mayWrite ? [{ ...ACTIONS, render: (_: unknown, group: Group) => actions(group) }] : []),
        ]}
      />
      {edited && <GroupDialog id={edited} onClose={() => setEdited(undefined)} />}
    </Page>
  );
}
