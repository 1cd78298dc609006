import type { InputHTMLAttributes, ReactNode } from "react";

import type { Consent } from "@/api/types";

import { DocumentLink } from "./DocumentLink";
import { useTexts } from "./texts";

type Box = Omit<InputHTMLAttributes<HTMLInputElement>, "onChange"> & {
  onChange: (isTicked: boolean) => void;
};

export const Tick = ({ children, onChange, ...box }: Box & { children: ReactNode }) => (
  <label className="tick">
    <input type="checkbox" {...box} onChange={({ target }) => onChange(target.checked)} />
    <span>{children}</span>
  </label>
);

export type ConsentKind = Consent["kind"];

/** The text opens in another tab, so that the form keeps what was typed. */
export function ConsentTick({ kind, version, ...box }: Box & { kind: ConsentKind; version: number }) {
  const t = useTexts();
  return (
    <Tick {...box}>
      {t(`tick ${kind}`)}{" "}
      <DocumentLink kind={kind} version={version} target="_blank">
        {t("read")}
      </DocumentLink>
    </Tick>
  );
}
