import { DownloadOutlined } from "@ant-design/icons";
import dayjs from "dayjs";

import { call } from "@/api/client";
import { useAnswer } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { Facts } from "@/shared/facts/Facts";
import { ActionButton } from "@/ui/ActionButton";
import { LoadFailure } from "@/ui/Loaded";
import { Section } from "@/ui/Section";
import { saveFile } from "@/ui/saveFile";

import { usePeriod } from "./period";
import { useTexts } from "./texts";

const SUMS = ["paid", "refunded", "net", "held", "refunding"] as const;
type Sums = Record<(typeof SUMS)[number], number>;

async function download(period: ReturnType<typeof usePeriod>) {
  const text = await call("export_payments", period);
  const name = `payments-${dayjs(period.booked_from).format("YYYY-MM-DD")}.csv`;
  saveFile(name, new Blob([text ?? ""], { type: "text/csv" }));
}

export function Totals() {
  const t = useTexts();
  const format = useFormats();
  const period = usePeriod();
  const totals = useAnswer<"payment_totals", Sums>("payment_totals", period, { poll: 60_000 });
  const day = format.date(period.booked_from);
  const last =
    period.booked_before && format.date(dayjs(period.booked_before).subtract(1, "day").toISOString());
  return (
    <Section
      title={last ? t("between", { day, last }) : t("since", { day })}
      actions={
        <ActionButton icon={<DownloadOutlined aria-hidden />} run={() => download(period)}>
          {t("export")}
        </ActionButton>
      }
    >
      <LoadFailure query={totals} />
      <Facts
        facts={SUMS.map((name) => [t(name), <b className="figure">{format.money(totals.data?.[name])}</b>])}
      />
    </Section>
  );
}
