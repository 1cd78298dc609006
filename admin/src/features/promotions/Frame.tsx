import { Alert } from "antd";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";

import { useCount } from "@/api/queries";
import { PageTabs } from "@/shared/tabs/PageTabs";
import { Page } from "@/ui/Page";

import "./promotions.css";
import { useTexts } from "./texts";

export function Frame({ actions, children }: { actions?: ReactNode; children: ReactNode }) {
  const t = useTexts();
  const tabs = {
    "/promotions": t("promotions"),
    "/promotions/try": t("try"),
    "/promotions/tills": t("tills"),
  };
  return (
    <Page title={t("promotions")} actions={actions}>
      <PageTabs label={t("promotions")} tabs={tabs} />
      {children}
    </Page>
  );
}

export function TillsWarning() {
  const t = useTexts();
  const n = useCount("till_discounts", { state: "neq.READY" }).data;
  if (!n) return null;
  const message = (
    <>
      {t("tillsNotReady", { n })} <Link to="/promotions/tills">{t("whatToDo")}</Link>
    </>
  );
  return <Alert type="warning" showIcon message={message} className="tills-warning" />;
}
