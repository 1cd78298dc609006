import { useEffect, useRef, useState } from "react";

import { language } from "@/i18n/language";

import { useTexts } from "../texts";
import { answer, type Subject } from "./answer";
import "./preview.css";

const WIDTHS = { desktop: 1280, phone: 390 };

type Props = { subject: Subject; address: string; device: keyof typeof WIDTHS };

/** The storefront itself at a device's width, made smaller where that does not fit. */
export function SiteFrame({ subject, address, device }: Props) {
  const t = useTexts();
  const lang = language.useValue();
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(WIDTHS[device]);
  const latest = useRef(subject);
  useEffect(() => void (latest.current = subject), [subject]);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom(entry!.contentRect.width));
    observer.observe(box.current!);
    return () => observer.disconnect();
  }, []);

  // storefront/src/preview/host.ts reads this.
  const preview = {
    address,
    language: lang,
    fetch: (asked: string, init: RequestInit) => answer(latest.current, asked, init),
  };
  const scale = room / WIDTHS[device];
  return (
    <div ref={box} className={`preview ${device}`} style={{ maxWidth: WIDTHS[device] }}>
      <iframe
        key={[address, lang].join()}
        ref={(frame) => void (frame && Object.assign(frame, { preview }))}
        title={t("previewSite")}
        src="/admin/storefront"
        style={{ width: WIDTHS[device], height: `${100 / scale}%`, transform: `scale(${scale})` }}
      />
    </div>
  );
}
