import { Alert } from "antd";

import { useTexts } from "./texts";

export type Finding = { place: string; typed?: string | null; message: string };

type Props = { type: "error" | "warning"; title: string; findings: Finding[]; total: number };

/** The places in a file that something is wrong with. */
export function Findings({ type, title, findings, total }: Props) {
  const t = useTexts();
  if (!total) return null;
  const list = (
    <ul className="findings" tabIndex={0} aria-label={title}>
      {findings.map(({ place, typed, message }, index) => (
        <li key={index}>
          <strong>{place}</strong>
          {typed && <q>{typed}</q>}
          <div>{message}</div>
        </li>
      ))}
      {total > findings.length && <li>{t("shownOf", { n: findings.length })}</li>}
    </ul>
  );
  return <Alert type={type} message={title} description={list} />;
}
