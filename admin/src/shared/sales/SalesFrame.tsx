import { DownloadOutlined } from "@ant-design/icons";
import type { ReactNode } from "react";
import { useLocation } from "react-router-dom";

import { call } from "@/api/client";
import { saveExport } from "@/shared/spreadsheets/saveExport";
import { PageTabs } from "@/shared/tabs/PageTabs";
import { ActionButton } from "@/ui/ActionButton";
import { Page } from "@/ui/Page";

import "./sales.css";
import { SalesFilters } from "./SalesFilters";
import { useTexts } from "./texts";

type Props = {
  /** Starts a workbook that `download_sales` gives. */
  startExport: () => Promise<unknown>;
  children: ReactNode;
};

/** What every report has: its title, tabs, filters and export. */
export function SalesFrame({ startExport, children }: Props) {
  const t = useTexts();
  const kept = new URLSearchParams(useLocation().search);
  kept.delete("page");
  const save = async () =>
    saveExport(await startExport(), (id) => call("download_sales", { spreadsheet_id: id }));
  const actions = (
    <ActionButton icon={<DownloadOutlined aria-hidden />} run={save}>
      {t("export")}
    </ActionButton>
  );
  return (
    <Page title={t("sales")} actions={actions}>
      <PageTabs
        label={t("sales")}
        tabs={{ [`/sales?${kept}`]: t("sales"), [`/sales/lost?${kept}`]: t("lost") }}
      />
      <SalesFilters />
      {children}
    </Page>
  );
}
