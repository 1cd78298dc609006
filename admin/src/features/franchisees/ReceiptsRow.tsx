import { Form, Select } from "antd";

import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import { change, useRow } from "@/api/queries";
import type { Row } from "@/api/types";
import { defineTexts } from "@/i18n/texts";
import { DialogButton } from "@/shared/dialogs/DialogButton";
import { FlagField, TextField } from "@/ui/fields";
import { LoadFailure } from "@/ui/Loaded";
import { RecordForm } from "@/ui/RecordForm";
import { Status } from "@/ui/Status";

type Settings = Row<"receipt_settings", "legal_entity_id" | "version" | "default_vat">;
type Values = Pick<
  Settings,
  "issuer" | "default_vat" | "tax_system_code" | "sends_closing_receipt" | "fallback_email"
>;

const useTexts = defineTexts({
  receipts: ["Receipts for online payments", "Чеки за онлайн-оплату"],
  setUp: ["Set receipts up", "Настроить чеки"],
  issuer: ["Issued by", "Кто выдаёт"],
  TILL: ["The iiko till", "Касса iiko"],
  YOOKASSA: ["YooKassa", "ЮKassa"],
  asInShop: ["As the shop is set up", "Как настроено в магазине"],
  issuerHint: [
    "If you choose one and the shop in YooKassa is set up otherwise, online payment stops.",
    "Если выбрать явно, а магазин в ЮKassa настроен иначе, онлайн-оплата остановится.",
  ],
  unknown: ["The shop has not answered yet", "Магазин ещё не ответил"],
  stopped: ["Online payment is stopped", "Онлайн-оплата остановлена"],
  TILL_TEXT: [
    "The payment type in iiko must be one that prints a receipt.",
    "Тип оплаты в iiko должен печатать чек.",
  ],
  YOOKASSA_TEXT: ["The till is told not to print a second one.", "Касса второй чек не печатает."],
  RECEIPTS_ON: [
    "The till is chosen, and the shop issues receipts too. Turn them off in YooKassa, or choose YooKassa here.",
    "Выбрана касса, но чеки выдаёт и магазин. Отключите их в ЮKassa или выберите здесь ЮKassa.",
  ],
  RECEIPTS_OFF: [
    "YooKassa is chosen, and the shop issues no receipts. Turn them on in YooKassa, or choose the till here.",
    "Выбрана ЮKassa, но магазин не выдаёт чеки. Включите их в ЮKassa или выберите здесь кассу.",
  ],
  forYooKassa: ["The rest applies to YooKassa’s receipts.", "Остальное относится к чекам ЮKassa."],
  vat: ["Default VAT", "НДС по умолчанию"],
  vatHint: ["For what has no tax category in iiko.", "Для позиций без налоговой категории в iiko."],
  NONE: ["No VAT", "Без НДС"],
  system: ["Tax system", "Система налогообложения"],
  systemHint: [
    "Only if the cloud till asks for it, or has several.",
    "Только если облачная касса её требует или систем несколько.",
  ],
  notSent: ["Not sent", "Не передавать"],
  "system 1": ["General", "ОСН"],
  "system 2": ["Simplified, on income", "УСН, доходы"],
  "system 3": ["Simplified, on income less expenses", "УСН, доходы минус расходы"],
  "system 4": ["Imputed income", "ЕНВД"],
  "system 5": ["Agricultural", "ЕСХН"],
  "system 6": ["Patent", "Патент"],
  closing: ["Send a closing receipt at the handover", "Отправлять закрывающий чек при выдаче"],
  closingHint: [
    "Turn this off only if your till prints one itself.",
    "Отключайте, только если его печатает ваша касса.",
  ],
  email: ["Spare e-mail", "Запасная почта"],
  emailHint: [
    "It gets the receipts of guests who have deleted their accounts.",
    "На неё придут чеки гостей, которые удалили учётную запись.",
  ],
});

const VAT_RATES = ["NONE", "0", "5", "7", "10", "20", "22"];
const TAX_SYSTEMS = [1, 2, 3, 4, 5, 6];

function ReceiptsDialog({ settings, onClose }: { settings: Settings; onClose: () => void }) {
  const t = useTexts();
  const { legal_entity_id } = settings;
  const vat = (rate: string) => t.code(rate, `${rate}%`);
  const system = (code: number | null) => t.code(`system ${code}`, t("notSent"));
  return (
    <RecordForm<Values>
      dialog={{ title: t("receipts"), onClose }}
      values={settings}
      version={settings.version}
      fields={{
        issuer: { label: t("issuer"), show: (issuer) => t.code(issuer, t("asInShop")) },
        default_vat: { label: t("vat"), show: vat },
        tax_system_code: { label: t("system"), show: system },
        sends_closing_receipt: t("closing"),
        fallback_email: t("email"),
      }}
      onSave={(changes, version) => change("configure_receipts", { legal_entity_id, version, changes })}
    >
      <Form.Item name="issuer" label={t("issuer")} extra={t("issuerHint")}>
        <Select allowClear placeholder={t("asInShop")} options={t.options(["TILL", "YOOKASSA"])} />
      </Form.Item>
      <p className="muted">{t("forYooKassa")}</p>
      <Form.Item name="default_vat" label={t("vat")} extra={t("vatHint")}>
        <Select options={VAT_RATES.map((value) => ({ value, label: vat(value) }))} />
      </Form.Item>
      <Form.Item name="tax_system_code" label={t("system")} extra={t("systemHint")}>
        <Select
          allowClear
          placeholder={t("notSent")}
          options={TAX_SYSTEMS.map((value) => ({ value, label: system(value) }))}
        />
      </Form.Item>
      <FlagField name="sends_closing_receipt" label={t("closing")} extra={t("closingHint")} />
      <TextField name="fallback_email" label={t("email")} extra={t("emailHint")} />
    </RecordForm>
  );
}

export function ReceiptsRow({ entityId }: { entityId: number }) {
  const t = useTexts();
  const { may } = useMe();
  const poll = (row?: Settings | null) => (row?.current_issuer && !row.obstacle ? 30_000 : 3000);
  const query = useRow<Settings>("receipt_settings", { legal_entity_id: eq(entityId) }, { poll });
  const settings = query.data;
  if (!settings) return <LoadFailure query={query} />;
  const { current_issuer: issuer, obstacle } = settings;
  return (
    <div className="service" role="group" aria-label={t("receipts")}>
      <div className="grow">
        <div className="row">
          <strong>{t("receipts")}</strong>
          <Status tone={obstacle ? "bad" : issuer ? "good" : "plain"}>
            {obstacle ? t("stopped") : t.code(issuer, t("unknown"))}
          </Status>
        </div>
        <div className="muted">{issuer && t.code(obstacle ?? `${issuer}_TEXT`)}</div>
      </div>
      {may("legal_entity.write") && (
        <DialogButton dialog={(close) => <ReceiptsDialog settings={settings} onClose={close} />}>
          {t("setUp")}
        </DialogButton>
      )}
    </div>
  );
}
