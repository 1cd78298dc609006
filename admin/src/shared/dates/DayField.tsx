import { Input, type InputProps } from "antd";

type Props = Omit<InputProps, "value" | "onChange"> & { value: string; onChange: (day: string) => void };

/** YYYY-MM-DD, from the device's own calendar. No form submits a date that is half typed. */
export function DayField({ onChange, ...input }: Props) {
  return (
    <Input
      type="date"
      min="2000-01-01"
      max="9999-12-31"
      {...input}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
