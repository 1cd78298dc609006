import "./payment.css";

import { Segments } from "@/ui/Segments";

import { useTexts } from "./texts";
import type { Way } from "./useWays";

type Props = { ways: Way[]; value: string; onChange: (value: string) => void };

export function WayChoice({ ways, value, onChange }: Props) {
  const t = useTexts();
  const isMixed = ways.some((way) => way.isOnline);
  const method = ways.find((way) => way.value === value)?.request.payment_method;
  const choices = ways.map((way) => ({
    ...way,
    note: isMixed ? t(way.isOnline ? "online" : "onReceipt") : undefined,
  }));
  return (
    <div className={isMixed ? "stack ways" : "stack"}>
      <Segments label={t("payment")} value={value} choices={choices} onChange={onChange} />
      {method && <p className="muted">{t.code(`about ${method}`)}</p>}
    </div>
  );
}
