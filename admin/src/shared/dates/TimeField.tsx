import { AutoComplete, Input, type InputRef } from "antd";
import { useEffect, useRef, useState, type AriaAttributes } from "react";

import "./dates.css";
import { useTexts } from "./texts";
import { readTime } from "./times";

const HALF_HOURS = Array.from({ length: 49 }, (_, n) => ({
  value: `${String(Math.floor(n / 2)).padStart(2, "0")}:${n % 2 ? "30" : "00"}`,
}));

type Props = AriaAttributes & {
  id?: string;
  /** HH:mm, or else what has been typed so far. */
  value: string;
  onChange: (time: string) => void;
  /** What a blank field means. Without it, a time is required. */
  placeholder?: string;
  disabled?: boolean;
};

/** A time to type or pick. Each key and tap is reported at once, and no form submits an unreadable one. */
export function TimeField({ value, onChange, placeholder, id, disabled, ...aria }: Props) {
  const t = useTexts();
  const input = useRef<InputRef>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const [isOpen, setOpen] = useState(false);
  const asValue = (text: string) => readTime(text) ?? text.trim();
  const isTyping = typed !== null && asValue(typed) === value;
  const problem = readTime(value) || (placeholder && !value) ? "" : t("badTime");
  useEffect(() => input.current?.input?.setCustomValidity(problem), [problem]);

  return (
    <AutoComplete
      {...aria}
      id={id}
      className="time-field"
      disabled={disabled}
      value={isTyping ? typed : value}
      options={HALF_HOURS}
      popupMatchSelectWidth={96}
      // Only a tap opens the list: while typing, it would lie over Save.
      open={isOpen}
      onClick={(event) => event.target === input.current?.input && setOpen(!isOpen)}
      onChange={(text: string) => {
        setOpen(false);
        setTyped(text);
        onChange(asValue(text));
      }}
      onSelect={() => setOpen(false)}
      onBlur={() => {
        setOpen(false);
        setTyped(null);
      }}
    >
      <Input
        ref={input}
        inputMode="numeric"
        placeholder={placeholder}
        status={problem && !isTyping ? "error" : undefined}
        onFocus={(event) => event.target.select()}
      />
    </AutoComplete>
  );
}
