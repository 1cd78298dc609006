import { Form, InputNumber, Select, Switch } from "antd";
import { useState } from "react";

import { change } from "@/api/queries";
import { WEEK, type Hours } from "@/shared/hours/hours";
import { HoursField } from "@/shared/hours/HoursField";
import { HoursText } from "@/shared/hours/HoursText";
import { LegalGaps } from "@/shared/legal/LegalGaps";
import type { FieldNames } from "@/ui/Conflict";
import { FlagField } from "@/ui/fields";
import { FoldingFields } from "@/ui/FoldingFields";
import { RecordForm } from "@/ui/RecordForm";

import { OnlinePaymentFields } from "./OnlinePayment";
import { offeredIds, paymentChange, PaymentsField, usePaymentsName } from "./PaymentsField";
import { PreordersField, useDaysText } from "./PreordersField";
import type { Ordering } from "./settings";
import { useTexts } from "./texts";

type Values = {
  is_enabled: boolean;
  offers_pickup: boolean;
  offers_courier: boolean;
  till_adds_fee: boolean;
  hours: Hours;
  pickup_order_type_id: string | null;
  courier_order_type_id: string | null;
  payment_type_ids: string[];
  online_payment_type_id: string | null;
  allows_test_payments: boolean;
  marketing_source_id: string | null;
  preorder_days: number | null;
  lead_minutes: number | null;
  slot_cap: number | null;
};

type Props = { ordering: Ordering; onClose: () => void; onFirstTurnedOn: () => void };

/** The field itself starts from a breakfast. */
const WORKING_DAY: Hours = [{ days: WEEK, from: "10:00", to: "22:00" }];

export function OrderingDialog({ ordering, onClose, onFirstTurnedOn }: Props) {
  const t = useTexts();
  const { restaurant_id, iiko_order_types: orderTypes, iiko_marketing_sources: sources } = ordering;
  // Types that come while the dialog is open are asked about afterwards.
  const [hasPayments] = useState(ordering.iiko_payment_types.length > 0);
  const choices = (types: { id: string; name: string }[], chosen: (string | null)[]) => [
    ...types.map(({ id, name }) => ({ value: id, label: name })),
    ...chosen
      .filter((id) => id && !types.some((type) => type.id === id))
      .map((value) => ({ value, label: t("goneType") })),
  ];
  const orderType = (service: string, name: `${"pickup" | "courier"}_order_type_id`, label: string) => (
    <Form.Item name={name} label={label}>
      <Select
        allowClear
        placeholder={t("defaultType")}
        options={choices(
          orderTypes.filter((type) => type.service === service),
          [ordering[name]],
        )}
      />
    </Form.Item>
  );

  const named = (label: string, types: { id: string; name: string }[]) => ({
    label,
    show: (id: string | null) => types.find((type) => type.id === id)?.name ?? t("goneType"),
  });
  const fields: FieldNames<Values> = {
    is_enabled: t("enabled"),
    offers_pickup: t("PICKUP"),
    offers_courier: t("COURIER"),
    till_adds_fee: t("tillAddsFee"),
    hours: { label: t("hours"), show: (hours) => <HoursText hours={hours} /> },
    pickup_order_type_id: named(t("pickupType"), orderTypes),
    courier_order_type_id: named(t("courierType"), orderTypes),
    payment_type_ids: usePaymentsName(ordering),
    online_payment_type_id: named(t("onlineType"), ordering.iiko_online_payment_types),
    allows_test_payments: t("allowsTests"),
    marketing_source_id: named(t("source"), sources),
    preorder_days: { label: t("preorders"), show: useDaysText() },
    lead_minutes: t("lead"),
    slot_cap: t("slotCap"),
  };

  async function save({ payment_type_ids: ids, ...changes }: Partial<Values>, version?: number) {
    const payment = paymentChange(ordering, ids);
    await change("configure_ordering", { restaurant_id, version, changes: { ...changes, ...payment } });
    if (changes.is_enabled && !hasPayments) onFirstTurnedOn();
  }

  return (
    <RecordForm<Values>
      dialog={{ title: t("titleOf", { name: ordering.restaurant_name }), width: 640, onClose }}
      values={{ ...ordering, payment_type_ids: offeredIds(ordering) }}
      version={ordering.version ?? 0}
      fields={fields}
      onSave={save}
    >
      {!ordering.is_enabled && <LegalGaps restaurantId={restaurant_id} isInForm />}
      <Form.Item name="is_enabled" label={t("enabled")} extra={!orderTypes.length && t("typesLater")}>
        <Switch />
      </Form.Item>
      <div className="columns">
        <div>
          <FlagField name="offers_pickup" label={t("PICKUP")} />
          {orderTypes.length > 0 && orderType("PICKUP", "pickup_order_type_id", t("pickupType"))}
        </div>
        <div>
          <FlagField name="offers_courier" label={t("COURIER")} />
          {orderTypes.length > 0 && orderType("COURIER", "courier_order_type_id", t("courierType"))}
        </div>
      </div>
      {hasPayments && <PaymentsField ordering={ordering} />}
      {orderTypes.length > 0 && (
        <OnlinePaymentFields
          ordering={ordering}
          options={choices(ordering.iiko_online_payment_types, [ordering.online_payment_type_id])}
        />
      )}
      <Form.Item
        name="hours"
        label={t("hours")}
        normalize={(next, before) => (next && !before ? WORKING_DAY : next)}
      >
        <HoursField />
      </Form.Item>
      <PreordersField />
      <FoldingFields
        folded={ordering.folded_fields}
        fields={{
          lead_minutes: (
            <Form.Item
              name="lead_minutes"
              label={t("lead")}
              extra={t("leadHint")}
              rules={[{ required: true }]}
            >
              <InputNumber inputMode="numeric" />
            </Form.Item>
          ),
          slot_cap: (
            <Form.Item name="slot_cap" label={t("slotCap")} extra={t("slotCapHint")}>
              <InputNumber inputMode="numeric" />
            </Form.Item>
          ),
          marketing_source_id: (sources.length > 0 ||
            ordering.marketing_source_id ||
            ordering.is_marketing_source_required) && (
            <Form.Item
              name="marketing_source_id"
              label={t("source")}
              extra={t(ordering.is_marketing_source_required ? "sourceRequired" : "sourceHint")}
            >
              <Select
                allowClear
                placeholder={t("noSource")}
                options={choices(sources, [ordering.marketing_source_id])}
              />
            </Form.Item>
          ),
          till_adds_fee: <FlagField name="till_adds_fee" label={t("tillAddsFee")} extra={t("feeHint")} />,
        }}
      />
    </RecordForm>
  );
}
