import { CloseOutlined } from "@ant-design/icons";
import { Button, Radio, Space } from "antd";
import { useId } from "react";

import { TimeField } from "@/shared/dates/TimeField";
import { AddButton } from "@/ui/AddButton";
import type { ControlProps } from "@/ui/fields";

import { useDayName, useTexts, WEEK, type Hours, type Period } from "./hours";
import "./hours.css";

const FIRST: Period = { days: WEEK, from: "09:00", to: "12:00" };

/** A form control for a product's or category's `hours`. */
export function HoursField({ id, value, onChange }: ControlProps<Hours>) {
  const t = useTexts();
  const dayName = useDayName();
  const name = useId();
  const periods = value ?? [];
  const set = (next: Period[]) => onChange?.(next.length ? next : null);

  function row(period: Period, index: number) {
    const edit = (changes: Partial<Period>) =>
      set(periods.map((other, at) => (at === index ? { ...period, ...changes } : other)));
    function toggle(day: number) {
      const days = WEEK.filter((other) => period.days.includes(other) !== (other === day));
      if (days.length) edit({ days });
    }
    const time = (end: "from" | "to") => (
      <TimeField aria-label={t(end)} value={period[end]} onChange={(at) => edit({ [end]: at })} />
    );
    return (
      <div key={index} className="row" role="group" aria-label={t("period", { n: index + 1 })}>
        <Space.Compact>
          {WEEK.map((day) => (
            <Button
              key={day}
              className="hours-day"
              title={dayName(day, "long")}
              aria-pressed={period.days.includes(day)}
              onClick={() => toggle(day)}
            >
              {dayName(day)}
            </Button>
          ))}
        </Space.Compact>
        <div className="row tight">
          {time("from")}–{time("to")}
          {period.to <= period.from && <small className="muted">{t("nextDay")}</small>}
          <Button
            type="text"
            icon={<CloseOutlined aria-hidden />}
            aria-label={t("remove", { n: index + 1 })}
            onClick={() => set(periods.filter((_, at) => at !== index))}
          />
        </div>
      </div>
    );
  }

  return (
    <div id={id} className="hours">
      <Radio.Group name={name} value={!!value} onChange={(event) => set(event.target.value ? [FIRST] : [])}>
        <Radio value={false}>{t("always")}</Radio>
        <Radio value={true}>{t("limited")}</Radio>
      </Radio.Group>
      {periods.map(row)}
      {value && (
        <div className="row">
          <AddButton type="default" label={t("add")} size="small" onClick={() => set([...periods, FIRST])} />
          <small className="muted">{t("zone")}</small>
        </div>
      )}
    </div>
  );
}
