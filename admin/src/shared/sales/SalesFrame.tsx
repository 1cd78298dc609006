import { DownloadOutlined } from "@ant-design/icons";
import type { ReactNode } from "react";

import { call } from "@/api/client";
import { saveExport } from "@/shared/spreadsheets/saveExport";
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

/** What every report has: its title, filters and export. */
export function SalesFrame({ startExport, children }: Props) {
  const t = useTexts();
  const save = async () =>
    saveExport(await startExport(), (id) => call("download_sales", { spreadsheet_id: id }));
  const actions = (
    <ActionButton icon={<DownloadOutlined aria-hidden />} run={save}>
      {t("export")}
    </ActionButton>
  );
  return (
    <Page title={t("sales")} actions={actions}>
      <SalesFilters />
      {children}
    </Page>
  );
}
