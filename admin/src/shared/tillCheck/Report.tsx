import {
  CheckCircleFilled,
  CloseCircleFilled,
  LoadingOutlined,
  MinusCircleOutlined,
} from "@ant-design/icons";
import { Alert } from "antd";
import { Link } from "react-router-dom";

import type { Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { Ago } from "@/ui/Ago";
import { Status, type Tone } from "@/ui/Status";

import { useTexts } from "./texts";
import "./tillCheck.css";

type Trial = {
  kind: string;
  assumption: string;
  finding: string | null;
  message: string | null;
  order_id: number | null;
  line: { product_name: string } | null;
  total: number | null;
  till_total: number | null;
  iiko_error: string | null;
};
type LeftOver = { id: number; kitchen_number: string | null; error: string | null };
export type Check = Row<"till_checks", "id" | "status", { trials: Trial[]; uncancelled_orders: LeftOver[] }>;

const TONES: Record<string, Tone> = { RUNNING: "info", PASSED: "good", FAILED: "bad", NOT_RUN: "warn" };

function Mark({ finding }: Pick<Trial, "finding">) {
  if (finding === null) return <LoadingOutlined aria-hidden />;
  if (finding === "SKIPPED") return <MinusCircleOutlined aria-hidden className="muted" />;
  if (finding === "PASSED") return <CheckCircleFilled aria-hidden className="trial-passed" />;
  return <CloseCircleFilled aria-hidden className="trial-failed" />;
}

function TrialRow({ trial, currency }: { trial: Trial; currency: string | null }) {
  const t = useTexts();
  const { money } = useFormats();
  return (
    <li>
      <Mark finding={trial.finding} />
      <div>
        <strong>{trial.assumption}</strong>
        <div>{trial.message}</div>
        {trial.line && (
          <div className="muted">
            <Link to={`/orders/${trial.order_id}`}>{trial.line.product_name}</Link>
            {trial.till_total !== null &&
              ` · ${t("sums", { ours: money(trial.total, currency), till: money(trial.till_total, currency) })}`}
          </div>
        )}
        {trial.iiko_error && <div className="muted">{t("iikoSaid", { words: trial.iiko_error })}</div>}
      </div>
    </li>
  );
}

function LeftOvers({ orders }: { orders: LeftOver[] }) {
  const t = useTexts();
  if (!orders.length) return <span className="muted">{t("noneLeft")}</span>;
  const lines = orders.map(({ id, kitchen_number: number, error }) => (
    <div key={id}>
      {number ? t("number", { number }) : t("external", { id: `${id}` })}
      {error && `. ${t("iikoSaid", { words: error })}`}
    </div>
  ));
  return <Alert type="error" showIcon message={t("cancelByHand")} description={lines} />;
}

export function Report({ check }: { check: Check }) {
  const t = useTexts();
  return (
    <>
      <div className="row" role="status">
        <Status tone={TONES[check.status]}>{t.code(check.status)}</Status>
        <span className="muted">
          <Ago at={check.started_at} />
        </span>
      </div>
      {check.error && <div>{check.error}</div>}
      {check.trials.length > 0 && (
        <ul className="trials">
          {check.trials.map((trial) => (
            <TrialRow key={trial.kind} trial={trial} currency={check.currency} />
          ))}
        </ul>
      )}
      {["PASSED", "FAILED"].includes(check.status) && <LeftOvers orders={check.uncancelled_orders} />}
    </>
  );
}
