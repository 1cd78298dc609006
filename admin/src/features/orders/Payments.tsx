import { Alert } from "antd";

import { eq } from "@/api/filters";
import { useFormats } from "@/i18n/formats";
import { defineTexts } from "@/i18n/texts";
import { DecideButtons } from "@/shared/payments/DecideButtons";
import { PaymentProblems } from "@/shared/payments/PaymentProblems";
import { PaymentStatus } from "@/shared/payments/PaymentStatus";
import { Section } from "@/ui/Section";

import type { Order } from "./order";
import { RefundsAndReceipts } from "./refunds/RefundsAndReceipts";

const useTexts = defineTexts({
  title: ["Online payment", "Онлайн-оплата"],
  CARD: ["Card, SberPay or T-Pay", "Карта, SberPay или T-Pay"],
  SBP: ["SBP", "СБП"],
  test: ["test payment", "тестовый платёж"],
  payBy: ["It fails unless it is paid by {at}.", "Не состоится, если его не оплатят до {at}."],
  undecided: ["It is not known whether this order will be cooked", "Неизвестно, будет ли заказ приготовлен"],
  undecidedText: [
    "The money waits until iiko tells, or a person who has asked the kitchen decides.",
    "Деньги ждут ответа iiko или решения сотрудника, который уточнил на кухне.",
  ],
});

/** Each attempt to pay an order online, and where its money is. */
export function Payments({ order }: { order: Order }) {
  const t = useTexts();
  const format = useFormats();
  if (order.payments.length === 0) return null;
  return (
    <Section title={t("title")} lead={order.pay_by && t("payBy", { at: format.time(order.pay_by) })}>
      <div className="stack">
        <PaymentProblems query={{ order_id: eq(order.id), needs_decision: eq(false) }} />
        {order.payments.map((payment) => {
          const amount = format.money(payment.amount, order.currency);
          return (
            <div key={payment.id} className="stack">
              <div className="row between">
                <span>
                  <b className="figure">{amount}</b> · {t.code(payment.method)}
                  {payment.is_test && ` · ${t("test")}`}
                </span>
                <PaymentStatus status={payment.status} />
              </div>
              {payment.needs_decision && (
                <>
                  <Alert showIcon type="warning" message={t("undecided")} description={t("undecidedText")} />
                  <DecideButtons paymentId={payment.id} amount={amount} />
                </>
              )}
              <RefundsAndReceipts paymentId={payment.id} />
            </div>
          );
        })}
      </div>
    </Section>
  );
}
