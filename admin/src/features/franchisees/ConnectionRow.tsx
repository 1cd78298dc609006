import { Form, Radio, Select } from "antd";

import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import { DialogButton } from "@/shared/dialogs/DialogButton";
import type { LegalEntity } from "@/shared/franchise/LegalEntityDialog";
import { RefreshButton } from "@/shared/opening/RefreshButton";
import { SyncProblem, type Problem } from "@/shared/sync/ProblemList";
import { RecordForm } from "@/ui/RecordForm";

import { useTexts } from "./texts";

type Settings = { menu_api: string; price_category_id: string | null };

function SettingsDialog({ entity, onClose }: { entity: LegalEntity; onClose: () => void }) {
  const t = useTexts();
  const values = { menu_api: entity.menu_api ?? "", price_category_id: entity.price_category_id };
  const categoryName = (id: string | null) =>
    entity.price_categories?.find((category) => category.id === id)?.name ?? t("unknownCategory");
  return (
    <RecordForm<Settings>
      dialog={{ title: t("settingsTitle"), onClose }}
      values={values}
      version={entity.version}
      fields={{
        menu_api: { label: t("method"), show: (method) => t.code(method) },
        price_category_id: { label: t("priceCategory"), show: categoryName },
      }}
      onSave={(changes, version) =>
        change("configure_connection", { legal_entity_id: entity.id, version, ...values, ...changes })
      }
    >
      <Form.Item name="menu_api" label={t("method")}>
        <Radio.Group>
          <div className="stack methods">
            {(["v3", "v2"] as const).map((method) => (
              <Radio key={method} value={method}>
                {t(method)}
                <div className="muted">{t(`${method}Hint`)}</div>
              </Radio>
            ))}
          </div>
        </Radio.Group>
      </Form.Item>
      <Form.Item name="price_category_id" label={t("priceCategory")} extra={t("priceCategoryHint")}>
        <Select
          allowClear
          placeholder={t("noCategory")}
          options={entity.price_categories?.map(({ id, name }) => ({ value: id, label: name }))}
          labelRender={(chosen) => chosen.label ?? t("unknownCategory")}
        />
      </Form.Item>
    </RecordForm>
  );
}

export function ConnectionRow({ entity, problems }: { entity: LegalEntity; problems: Problem[] }) {
  const t = useTexts();
  const { may } = useMe();
  const category = entity.price_categories?.find(({ id }) => id === entity.price_category_id);
  const summary = [
    `${t("restaurants")}: ${entity.restaurants}`,
    t.code(`${entity.menu_api}Summary`),
    entity.price_category_id && `${t("priceCategory")}: ${category?.name ?? t("unknownCategory")}`,
  ];
  return (
    <div className="service" role="group" aria-label={t("connection")}>
      <div className="grow">
        <strong>{t("connection")}</strong>
        <div className="muted">{summary.filter(Boolean).join(" · ")}</div>
      </div>
      {may("secrets.write") && (
        <div className="row">
          <RefreshButton entityId={entity.id} />
          <DialogButton dialog={(close) => <SettingsDialog entity={entity} onClose={close} />}>
            {t("settings")}
          </DialogButton>
        </div>
      )}
      {problems.length > 0 && (
        <ul className="problems">
          {problems.map((problem) => (
            <SyncProblem key={[problem.job, problem.code].join()} problem={problem} />
          ))}
        </ul>
      )}
    </div>
  );
}
