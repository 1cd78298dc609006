import { DownloadOutlined } from "@ant-design/icons";
import { useQuery } from "@tanstack/react-query";

import { call } from "@/api/client";
import { useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { saveExport } from "@/shared/spreadsheets/saveExport";
import { ActionButton } from "@/ui/ActionButton";
import { Loaded, LoadFailure } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { Section } from "@/ui/Section";

import { useTexts } from "./texts";

type Segment = Row<"segments", "code" | "name">;

async function download(segment: string) {
  const started = await call("export_segment", { segment });
  await saveExport(started, (id) => call("download_segment", { spreadsheet_id: id }));
}

function Size({ segment: { guests, counted_at, is_counting } }: { segment: Segment }) {
  const t = useTexts();
  const at = useFormats().dateTime(counted_at);
  return (
    <div role="status" aria-busy={!!is_counting}>
      {guests !== null && <strong>{t("size", { n: guests })} </strong>}
      <span className="muted">{is_counting ? t("counting") : counted_at && t("countedAt", { at })}</span>
    </div>
  );
}

export default function SegmentsPage() {
  const t = useTexts();
  const counting = useQuery({
    queryKey: ["count segments"],
    queryFn: () => call("count_segments", {}).then(() => true),
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  const segments = useRows<Segment>(
    "segments",
    {},
    {
      enabled: !counting.isFetching,
      poll: (rows) => (rows?.some((row) => row.is_counting) ? 700 : 15_000),
    },
  );
  return (
    <Page title={t("segments")} lead={t("segmentsLead")} isNarrow>
      <LoadFailure query={counting} />
      <Loaded query={segments}>
        {(rows) =>
          rows.map((segment) => (
            <Section key={segment.code} title={segment.name} lead={segment.definition}>
              <div className="row between">
                <Size segment={segment} />
                <ActionButton
                  icon={<DownloadOutlined aria-hidden />}
                  aria-label={`${t("export")}: ${segment.name}`}
                  run={() => download(segment.code)}
                >
                  {t("export")}
                </ActionButton>
              </div>
            </Section>
          ))
        }
      </Loaded>
    </Page>
  );
}
