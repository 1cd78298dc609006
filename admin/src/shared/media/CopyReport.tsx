import { Alert, Progress } from "antd";
import { Link } from "react-router-dom";

import { useRows } from "@/api/queries";
import { ByReason } from "@/ui/ByReason";

import { useCopying, type Copy } from "./copies";
import { useTexts } from "./texts";

type Props = { onlyRecent?: boolean };

function Failures({ onlyRecent }: Props) {
  const t = useTexts();
  const query = { state: "eq.FAILED", is_recent: onlyRecent ? "is.true" : undefined, order: "id" };
  const failed = useRows<Copy>("picture_copies", query).data;
  if (!failed?.length) return null;
  const items = failed.map(({ name, product_id, option_id, error }) => {
    const page = product_id ? `/products/${product_id}` : `/options?id=${option_id}`;
    return { key: page, reason: error ?? "", name: <Link to={page}>{name}</Link> };
  });
  return <Alert type="warning" message={t("notCopied")} description={<ByReason items={items} />} />;
}

/** The progress of copying iiko's pictures, and then those that failed. Nothing if there is neither. */
export function CopyReport(props: Props) {
  const t = useTexts();
  const { progress } = useCopying();
  if (!progress) return <Failures {...props} />;
  const { done, total, outage } = progress;
  const words = t("copying", { done, total });
  return (
    <div>
      <div>{words}</div>
      <Progress status="normal" showInfo={false} percent={(100 * done) / total} aria-label={words} />
      {outage && <Alert type="error" showIcon message={outage} />}
    </div>
  );
}
