import { Link } from "react-router-dom";

import { useMe } from "@/api/me";
import { change, usePage } from "@/api/queries";
import type { Query, Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { defineTexts } from "@/i18n/texts";
import { DialogButton } from "@/shared/dialogs/DialogButton";
import { ProblemRow } from "@/shared/sync/ProblemList";
import { ActionButton } from "@/ui/ActionButton";
import { Ago } from "@/ui/Ago";
import { TextAreaField } from "@/ui/fields";
import { FormDialog } from "@/ui/FormDialog";
import { useFirstPageIfPast, usePaging } from "@/ui/ListTable";
import { LoadFailure } from "@/ui/Loaded";

import { DecideButtons } from "./DecideButtons";

type Problem = Row<"payment_problems", "id" | "kind" | "message">;

const useTexts = defineTexts({
  MONEY: ["Money in doubt", "Вопрос по деньгам"],
  RECEIPT: ["A receipt is not issued", "Не выдан чек"],
  DIFFERENCE: ["A difference from YooKassa", "Расхождение с ЮKassa"],
  order: ["Order No. {id}", "Заказ № {id}"],
  inYooKassa: ["In YooKassa: {id}", "В ЮKassa: {id}"],
  send: ["Send the closing receipt", "Отправить закрывающий чек"],
  sendQuestion: ["Has the guest had the order?", "Гость получил заказ?"],
  dismiss: ["Mark as dealt with", "Отметить решённым"],
  note: ["What was done", "Что сделано"],
});

function Actions({ problem }: { problem: Problem }) {
  const t = useTexts();
  const { id, payment_id } = problem;
  return (
    <>
      {problem.can_send_closing_receipt && payment_id && (
        <ActionButton
          size="small"
          run={() => change("send_closing_receipt", { payment_id })}
          confirm={{ title: t("sendQuestion"), ok: t("send") }}
        >
          {t("send")}
        </ActionButton>
      )}
      {problem.is_dismissible && (
        <DialogButton
          size="small"
          dialog={(close) => (
            <FormDialog<{ note: string }>
              title={t("dismiss")}
              onSubmit={({ note }) => change("dismiss_payment_problem", { problem_id: id, note })}
              onClose={close}
            >
              <p>{problem.message}</p>
              <TextAreaField name="note" label={t("note")} rules={[{ required: true, whitespace: true }]} />
            </FormDialog>
          )}
        >
          {t("dismiss")}
        </DialogButton>
      )}
    </>
  );
}

/** What needs a person. With `hasSubjects`, each names its legal entity and order. */
export function PaymentProblems({ query, hasSubjects }: { query: Query; hasSubjects?: boolean }) {
  const t = useTexts();
  const { money } = useFormats();
  const mayAct = useMe().may("orders.refund");
  const { range, pager } = usePaging(5, "problem");
  const open = { ...query, dismissed_at: "is.null", order: "id.desc", ...range };
  const listing = usePage<Problem>("payment_problems", open, { poll: 5000 });
  useFirstPageIfPast(listing, "problem");
  if (!listing.data?.rows.length) return <LoadFailure query={listing} />;
  return (
    <>
      <ul className="problems">
        {listing.data.rows.map((problem) => (
          <ProblemRow key={problem.id}>
            <div className="row">
              <strong>{t.code(problem.kind)}</strong>
              {hasSubjects && problem.order_id && (
                <Link to={`/orders/${problem.order_id}`}>{t("order", { id: `${problem.order_id}` })}</Link>
              )}
              <span className="muted">
                {hasSubjects && `${problem.legal_entity_name} · `}
                {hasSubjects && problem.amount && `${money(problem.amount)} · `}
                <Ago at={problem.found_at} />
              </span>
            </div>
            <div>{problem.message}</div>
            {problem.yookassa_id && (
              <small className="muted">{t("inYooKassa", { id: problem.yookassa_id })}</small>
            )}
            <div className="row">
              {mayAct && <Actions problem={problem} />}
              {hasSubjects && problem.needs_decision && problem.payment_id && (
                <DecideButtons paymentId={problem.payment_id} amount={money(problem.amount)} />
              )}
            </div>
          </ProblemRow>
        ))}
      </ul>
      {pager(listing.data.total)}
    </>
  );
}
