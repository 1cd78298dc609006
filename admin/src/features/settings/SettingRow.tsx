import { App, Button } from "antd";
import { useEffect, useId, useState, type FormEvent } from "react";

import { hasCode } from "@/api/ApiError";
import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { useSettingNames } from "@/shared/settings/names";
import { useSettingValue } from "@/shared/settings/useSettingValue";
import { isSame } from "@/ui/changes";
import { useUnsaved } from "@/ui/unsaved";

import { Control } from "./Control";
import { useExplanations } from "./explanations";
import { useTexts } from "./texts";
import { duration, toEntry, toValue, type Entry, type Setting } from "./values";

type Props = { setting: Setting; isHidden: boolean; onDirty: (key: string, isDirty: boolean) => void };

export function SettingRow({ setting, isHidden, onDirty }: Props) {
  const t = useTexts();
  const settingValue = useSettingValue();
  const format = useFormats();
  const { message } = App.useApp();
  const mayEdit = useMe().may("settings.write");
  const id = useId();
  const { key, type } = setting;
  const stored = toEntry(type, setting.value, setting.seconds);
  const usual = toEntry(type, setting.default_value, setting.default_seconds);
  const [typed, setTyped] = useState<Entry | null>(null);
  const [refusal, setRefusal] = useState<Error | "invalid" | null>(null);
  // The version that the edit was made to.
  const [seen, setSeen] = useState<number | null>(null);
  const [isSaving, setSaving] = useState(false);
  const isDirty = !!typed && !isSame(typed, stored);
  useUnsaved(isDirty);
  useEffect(() => onDirty(key, isDirty), [onDirty, key, isDirty]);

  function edit(entry: Entry | null) {
    if (!isDirty || seen === null) setSeen(setting.version);
    setTyped(entry);
    setRefusal(null);
  }
  async function save(event: FormEvent) {
    event.preventDefault();
    if (!isDirty || isSaving) return;
    const value = toValue(type, typed);
    if (value === null) return setRefusal("invalid");
    setSaving(true);
    try {
      await change("set_setting", { key, value, version: seen ?? setting.version });
      setSeen(null);
      setTyped((now) => (now === typed ? null : now));
      setRefusal(null);
      message.success(t("saved"));
    } catch (error) {
      if (hasCode(error, "STALE_VERSION")) setSeen((error.details as { version: number }).version);
      setRefusal(hasCode(error, "INVALID_SETTING") ? "invalid" : (error as Error));
    } finally {
      setSaving(false);
    }
  }
  function inWords({ text, unit }: Entry) {
    if (unit) return settingValue(`${text} ${unit}`);
    return type === "integer" ? format.number(Number(text)) : settingValue(text) || t("nothing");
  }
  const bounds = setting.allowed_seconds?.map(duration) ?? setting.allowed?.map((text) => ({ text }));
  const [least, most] = bounds?.map(inWords) ?? [];
  function explain(refusal: Error | "invalid") {
    if (refusal === "invalid") return t(type as "interval", { least, most });
    return hasCode(refusal, "STALE_VERSION") ? t("overtaken", { value: inWords(stored) }) : refusal.message;
  }

  return (
    <form className="setting" hidden={isHidden} onSubmit={save} noValidate>
      <div>
        <label htmlFor={id}>{useSettingNames().code(key)}</label>
        <div className="muted" id={`${id}-help`}>
          {useExplanations().code(key, setting.description ?? "")}
        </div>
      </div>
      <div className="setting-control">
        <Control
          id={id}
          setting={setting}
          entry={typed ?? stored}
          disabled={!mayEdit}
          aria-describedby={`${id}-help`}
          aria-invalid={!!refusal}
          onChange={edit}
        />
        {refusal && isDirty && (
          <div role="alert" className="setting-refusal">
            {explain(refusal)}
          </div>
        )}
        {isDirty && (
          <div className="row">
            <Button size="small" type="primary" htmlType="submit" loading={isSaving}>
              {t("save")}
            </Button>
            <Button size="small" onClick={() => edit(null)}>
              {t("cancel")}
            </Button>
          </div>
        )}
        {mayEdit && !isDirty && !isSame(stored, usual) && (
          <Button size="small" type="link" onClick={() => edit(usual)}>
            {t("toDefault", { value: inWords(usual) })}
          </Button>
        )}
      </div>
    </form>
  );
}
