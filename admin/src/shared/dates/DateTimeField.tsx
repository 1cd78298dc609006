import { CloseOutlined } from "@ant-design/icons";
import { Button } from "antd";
import dayjs from "dayjs";

import "./dates.css";
import { DayField } from "./DayField";
import { useTexts } from "./texts";
import { TimeField } from "./TimeField";
import { hasOffset } from "./times";

type Props = {
  id?: string;
  label: string;
  /** A day without a time then lasts to its end. */
  isEnd?: boolean;
  /** "2030-01-10" or "2030-01-10T18:00". One with an offset is shown by the reader's clock. */
  value?: string | null;
  onChange?: (value: string | null) => void;
};

/** A form control for a day and, if wanted, a time of it. */
export function DateTimeField({ id, label, isEnd, value, onChange }: Props) {
  const t = useTexts();
  const shown = value && hasOffset(value) ? dayjs(value).format("YYYY-MM-DDTHH:mm") : (value ?? "");
  const [day = "", time = ""] = shown.replace(/(T\d\d:\d\d):\d\d(\.\d+)?$/, "$1").split(/T(.*)/);
  const set = (day: string, time: string) => onChange?.((time ? `${day}T${time}` : day) || null);
  return (
    <div className="row tight date-time-field">
      <DayField id={id} value={day} required={!!time} onChange={(next) => set(next, time)} />
      <TimeField
        aria-label={t("timeOf", { label })}
        placeholder={isEnd ? "24:00" : "00:00"}
        value={time}
        onChange={(next) => set(day || (next && dayjs().format("YYYY-MM-DD")), next)}
      />
      <Button
        type="text"
        disabled={!value}
        icon={<CloseOutlined aria-hidden />}
        aria-label={t("clear", { label })}
        onClick={() => set("", "")}
      />
    </div>
  );
}
