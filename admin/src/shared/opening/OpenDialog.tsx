import { Modal } from "antd";

import { change } from "@/api/queries";
import type { Row } from "@/api/types";
import { FormDialog } from "@/ui/FormDialog";
import { LoadFailure } from "@/ui/Loaded";

import { ChoiceField, useChoices, type Choice } from "./choices";
import { RefreshButton } from "./RefreshButton";
import { useOpeningTexts } from "./texts";

export type Restaurant = Row<
  "restaurants",
  "id" | "version" | "name" | "title" | "slug" | "status" | "legal_entity_id"
>;
type Values = { menu_id?: string; terminal_group_id?: string };

const only = (choices?: Choice[]) => (choices?.length === 1 ? choices[0]?.value : undefined);

export function OpenDialog({ restaurant, onClose }: { restaurant: Restaurant; onClose: () => void }) {
  const t = useOpeningTexts();
  const { menus, groups, unread } = useChoices(restaurant.id);
  const menuId = restaurant.menu_id ?? only(menus);
  const groupId = restaurant.terminal_group_id ?? only(groups);
  const title = t("openTitle", { name: restaurant.title });
  if (unread) {
    return (
      unread.error && (
        <Modal open title={title} footer={null} onCancel={onClose}>
          <LoadFailure query={unread} />
        </Modal>
      )
    );
  }
  return (
    <FormDialog<Values>
      title={title}
      ok={t("open")}
      initial={{ menu_id: menuId, terminal_group_id: groupId }}
      onSubmit={(values) => change("activate_restaurant", { restaurant_id: restaurant.id, ...values })}
      done={t("opened")}
      onClose={onClose}
    >
      <p>{t("openText")}</p>
      <ChoiceField name="menu_id" label={t("menu")} choices={menus} disabled={!!restaurant.menu_id} />
      <ChoiceField
        name="terminal_group_id"
        label={t("terminalGroup")}
        hint={t("terminalGroupHint")}
        choices={groups}
      />
      {!(menus?.length && groups?.length) && (
        <p>
          <RefreshButton entityId={restaurant.legal_entity_id} />
        </p>
      )}
    </FormDialog>
  );
}
