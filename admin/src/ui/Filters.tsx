import { SearchOutlined } from "@ant-design/icons";
import { Input, Select } from "antd";
import { useEffect, useRef, useState } from "react";

import { useCommon } from "@/i18n/texts";

import { useUrlState } from "./useUrlState";

type SearchProps = { value: string; onChange: (text: string) => void; label?: string };

/** Reports what was typed after a pause. */
export function SearchInput({ value, onChange, label }: SearchProps) {
  const common = useCommon();
  const [typed, setTyped] = useState<string | null>(null);
  const timer = useRef(0);
  useEffect(() => () => clearTimeout(timer.current), []);
  const type = (text: string) => {
    setTyped(text);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => onChange(text), 250);
  };
  useEffect(() => setTyped((text) => (text === value ? null : text)), [value, typed]);
  return (
    <Input
      className="search"
      type="search"
      allowClear
      maxLength={100}
      prefix={<SearchOutlined aria-hidden />}
      aria-label={label ?? common("search")}
      placeholder={label ?? common("search")}
      value={typed ?? value}
      onChange={(event) => type(event.target.value)}
    />
  );
}

/** A search box whose text is `q` in the address. */
export function SearchFilter({ label }: { label?: string }) {
  const [url, setUrl] = useUrlState();
  return <SearchInput label={label} value={url.q ?? ""} onChange={(q) => setUrl({ q }, { replace: true })} />;
}

type SelectProps = {
  name: string;
  label: string;
  options: { value: string | number; label: string }[] | undefined;
};

/** A choice that is `name` in the address. */
export function SelectFilter({ name, label, options }: SelectProps) {
  const [url, setUrl] = useUrlState();
  return (
    <Select
      className="filter"
      allowClear
      showSearch
      optionFilterProp="label"
      popupMatchSelectWidth={false}
      aria-label={label}
      placeholder={label}
      loading={!options}
      options={options?.map((option) => ({ ...option, value: String(option.value) }))}
      value={options && url[name]}
      onChange={(value) => setUrl({ [name]: value })}
    />
  );
}
