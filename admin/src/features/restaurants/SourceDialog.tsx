import { Alert, Form } from "antd";

import { change, useAnswer } from "@/api/queries";
import { ChoiceField, useChoices } from "@/shared/opening/choices";
import type { Restaurant } from "@/shared/opening/OpenDialog";
import { RefreshButton } from "@/shared/opening/RefreshButton";
import { useOpeningTexts } from "@/shared/opening/texts";
import { LoadFailure, Loaded } from "@/ui/Loaded";
import { RecordForm } from "@/ui/RecordForm";

import { useTexts } from "./texts";

type Props = { restaurant: Restaurant; opens: "changeMenu" | "changeGroup"; onClose: () => void };

function Purge({ restaurantId }: { restaurantId: number }) {
  const t = useTexts();
  return (
    <Loaded query={useAnswer("preview_menu_change", { restaurant_id: restaurantId })}>
      {({ dishes, modifiers, dish_names: names }) =>
        !!dishes && (
          <Alert
            type="warning"
            className="refusal"
            message={t("purge", { dishes, modifiers })}
            description={
              <>
                {t("purgeText")}
                <details>
                  <summary>{t("whichDishes")}</summary>
                  <ul className="reasons" tabIndex={0}>
                    {names?.map((name) => (
                      <li key={name}>{name}</li>
                    ))}
                  </ul>
                </details>
              </>
            }
          />
        )
      }
    </Loaded>
  );
}

/** Chooses another of iiko's menus, or another terminal group. */
export function SourceDialog({ restaurant, opens, onClose }: Props) {
  const t = useTexts();
  const opening = useOpeningTexts();
  const { id: restaurant_id, menu_id, terminal_group_id } = restaurant;
  const { menus, groups, unread } = useChoices(restaurant_id);
  const isMenu = opens === "changeMenu";
  const label = opening(isMenu ? "menu" : "terminalGroup");
  const choices = isMenu ? menus : groups;
  const name = isMenu ? "menu_id" : "terminal_group_id";
  const [form] = Form.useForm<Record<string, string>>();
  const chosen = Form.useWatch("menu_id", form);
  const purges = !!chosen && !!menu_id && chosen !== menu_id;
  const save = (id: string, version?: number) =>
    isMenu
      ? change("change_menu", { restaurant_id, menu_id: id, version })
      : change("change_terminal_group", { restaurant_id, terminal_group_id: id, version });
  return (
    <RecordForm<Record<string, string>>
      dialog={{ title: t(opens), ok: t("change"), danger: purges, onClose }}
      form={form}
      values={{ [name]: (isMenu ? menu_id : terminal_group_id) as string }}
      version={restaurant.version ?? 0}
      fields={{ [name]: { label, show: (id) => choices?.find(({ value }) => value === id)?.label ?? "—" } }}
      onSave={async ({ [name]: id }, version) => id && save(id, version)}
    >
      {unread && <LoadFailure query={unread} />}
      <ChoiceField
        required
        name={name}
        label={label}
        hint={isMenu ? undefined : opening("terminalGroupHint")}
        choices={choices}
      />
      <p>
        <RefreshButton entityId={restaurant.legal_entity_id} />
      </p>
      {purges && <Purge restaurantId={restaurant_id} />}
    </RecordForm>
  );
}
