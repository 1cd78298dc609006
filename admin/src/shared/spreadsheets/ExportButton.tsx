import { DownloadOutlined } from "@ant-design/icons";
import { Button, Dropdown } from "antd";
import { useState } from "react";

import { call } from "@/api/client";
import { defineTexts } from "@/i18n/texts";
import { useAction } from "@/ui/ActionButton";

import { saveExport } from "./saveExport";

const useTexts = defineTexts({
  export: ["Export", "Выгрузить"],
  xlsx: ["Excel workbook (.xlsx)", "Книга Excel (.xlsx)"],
  csv: ["CSV file", "Файл CSV"],
});

/** Without `listIds`, it exports the whole catalog. */
export function ExportButton({ listIds }: { listIds?: () => Promise<number[]> }) {
  const t = useTexts();
  const act = useAction();
  const [isRunning, setRunning] = useState(false);
  async function download(format: string) {
    const started = await call("export_catalog", { format, product_ids: await listIds?.() });
    await saveExport(started, (id) => call("download_catalog", { spreadsheet_id: id }));
  }
  async function start(format: string) {
    setRunning(true);
    await act({ run: () => download(format) });
    setRunning(false);
  }
  const items = (["xlsx", "csv"] as const).map((key) => ({ key, label: t(key), onClick: () => start(key) }));
  return (
    <Dropdown trigger={["click"]} menu={{ items }}>
      <Button icon={<DownloadOutlined aria-hidden />} loading={isRunning}>
        {t("export")}
      </Button>
    </Dropdown>
  );
}
