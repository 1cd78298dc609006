import { Alert } from "antd";

import { Status, type Tone } from "@/ui/Status";

import { useTexts } from "./texts";
import type { Launch } from "./types";

const TONES: Record<string, Tone> = { SCHEDULED: "info", LIVE: "good" };

export function LaunchStatus({ launch: { status, problem, failure, is_undone } }: { launch: Launch }) {
  const t = useTexts();
  return (
    <span className="row tight">
      <Status tone={TONES[status]}>{t.code(status)}</Status>
      {failure && <Status tone="bad">{t(status === "LIVE" ? "notEnded" : "notStarted")}</Status>}
      {is_undone && <Status tone="warn">{t(status === "LIVE" ? "startUndone" : "endUndone")}</Status>}
      {problem && <Status tone="warn">{t("needsMending")}</Status>}
    </span>
  );
}

export function LaunchAlert({ launch: { status, problem, failure } }: { launch: Launch }) {
  const t = useTexts();
  const step = status === "LIVE" ? "end" : "start";
  if (failure)
    return <Alert type="error" showIcon message={t(`${step}Failed`)} description={t.code(failure)} />;
  if (problem)
    return <Alert type="warning" showIcon message={t(`${step}AtRisk`)} description={t.code(problem)} />;
  return status === "DRAFT" && <Alert type="info" showIcon message={t("notScheduled")} />;
}
