import type { ReactNode } from "react";

import { PageTabs } from "@/shared/tabs/PageTabs";
import { Page } from "@/ui/Page";

import { useTexts } from "./texts";

type Props = { lead: string; actions?: ReactNode; children: ReactNode };

export function ImportFrame({ lead, actions, children }: Props) {
  const t = useTexts();
  return (
    <Page title={t("title")} actions={actions}>
      <PageTabs label={t("title")} tabs={{ "/import": t("spreadsheet"), "/import/photos": t("photos") }} />
      <div className="stack">
        <p className="muted">{lead}</p>
        {children}
      </div>
    </Page>
  );
}
