import { Alert, Form } from "antd";

import { change, useAnswer } from "@/api/queries";
import { ChoiceField, useChoices, type Choice } from "@/shared/opening/choices";
import type { Restaurant } from "@/shared/opening/OpenDialog";
import { RefreshButton } from "@/shared/opening/RefreshButton";
import { useOpeningTexts } from "@/shared/opening/texts";
import { LoadFailure, Loaded } from "@/ui/Loaded";
import { RecordForm } from "@/ui/RecordForm";

import { useTexts } from "./texts";

type Props = { restaurant: Restaurant; onClose: () => void };

const named = (label: string, choices: Choice[] = []) => ({
  label,
  show: (id: string) => choices.find(({ value }) => value === id)?.label ?? "—",
});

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

export function MenuDialog({ restaurant, onClose }: Props) {
  const t = useTexts();
  const opening = useOpeningTexts();
  const [form] = Form.useForm<{ menu_id: string }>();
  const { menus, unread } = useChoices(restaurant.id);
  const chosen = Form.useWatch("menu_id", form);
  const purges = !!chosen && !!restaurant.menu_id && chosen !== restaurant.menu_id;
  return (
    <RecordForm<{ menu_id: string }>
      dialog={{ title: t("changeMenu"), ok: t("change"), danger: purges, onClose }}
      form={form}
      values={{ menu_id: restaurant.menu_id as string }}
      version={restaurant.version ?? 0}
      fields={{ menu_id: named(opening("menu"), menus) }}
      onSave={async ({ menu_id }, version) =>
        menu_id && change("change_menu", { restaurant_id: restaurant.id, menu_id, version })
      }
    >
      {unread && <LoadFailure query={unread} />}
      <ChoiceField required name="menu_id" label={opening("menu")} choices={menus} />
      <p>
        <RefreshButton entityId={restaurant.legal_entity_id} />
      </p>
      {purges && <Purge restaurantId={restaurant.id} />}
    </RecordForm>
  );
}

export function TerminalGroupDialog({ restaurant, onClose }: Props) {
  const t = useTexts();
  const opening = useOpeningTexts();
  const { groups, unread } = useChoices(restaurant.id);
  return (
    <RecordForm<{ terminal_group_id: string }>
      dialog={{ title: t("changeGroup"), ok: t("change"), onClose }}
      values={{ terminal_group_id: restaurant.terminal_group_id as string }}
      version={restaurant.version ?? 0}
      fields={{ terminal_group_id: named(opening("terminalGroup"), groups) }}
      onSave={async ({ terminal_group_id }, version) =>
        terminal_group_id &&
        change("change_terminal_group", { restaurant_id: restaurant.id, terminal_group_id, version })
      }
    >
      {unread && <LoadFailure query={unread} />}
      <ChoiceField
        required
        name="terminal_group_id"
        label={opening("terminalGroup")}
        hint={opening("terminalGroupHint")}
        choices={groups}
      />
      <p>
        <RefreshButton entityId={restaurant.legal_entity_id} />
      </p>
    </RecordForm>
  );
}
