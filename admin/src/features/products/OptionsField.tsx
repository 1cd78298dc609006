import { CloseOutlined } from "@ant-design/icons";
import { Button, Form, Select, Switch } from "antd";

import { useMe } from "@/api/me";
import { useAnswer } from "@/api/queries";
import { Sortable } from "@/shared/sortable/Sortable";
import type { ControlProps } from "@/ui/fields";
import { Loaded } from "@/ui/Loaded";
import { Status } from "@/ui/Status";

import { sorted, useOptionRows } from "./choices";
import { useTexts } from "./texts";

type Props = ControlProps<number[]> & { productId: number };

export function OptionsField({ productId, id, value: ids = [], onChange }: Props) {
  const t = useTexts();
  const mayEdit = useMe().may("catalog.write");
  const options = useOptionRows();
  const offered = useAnswer("offered_options", { product_id: productId }).data;
  const form = Form.useFormInstance();
  const off: number[] = Form.useWatch("disabled_option_ids", { form, preserve: true }) ?? [];
  const setOff = (ids: number[]) => form.setFieldValue("disabled_option_ids", sorted(ids));

  function show(all: NonNullable<typeof options.data>) {
    const attached = ids.flatMap((id) => all.find((option) => option.id === id) ?? []);
    const free = all.filter((option) => !ids.includes(option.id));
    const suggested = free.filter((option) => offered?.includes(option.id));
    // An option newer than the list of them must not be detached by an edit that did not show it.
    const unseen = ids.filter((id) => !attached.some((option) => option.id === id));
    function set(rows: typeof all) {
      const kept = [...rows.map((option) => option.id), ...unseen];
      setOff(off.filter((id) => kept.includes(id)));
      onChange?.(kept);
    }
    const groups = [
      { label: t("offered"), rows: suggested },
      { label: t("otherOptions"), rows: free.filter((option) => !suggested.includes(option)) },
    ].filter(({ rows }) => rows.length);
    return (
      <div id={id} className="stack">
        {mayEdit && (
          <div className="row">
            <Select<number | null>
              className="grow"
              showSearch
              optionFilterProp="label"
              aria-label={t("attachOption")}
              placeholder={t("attachOption")}
              notFoundContent={t("noChoices")}
              value={null}
              options={groups.map(({ label, rows }) => ({
                title: label,
                label: <span>{label}</span>,
                options: rows.map((option) => ({ value: option.id, label: option.name })),
              }))}
              onChange={(added) => set([...attached, ...free.filter((option) => option.id === added)])}
            />
            {suggested.length > 0 && (
              <Button onClick={() => set([...attached, ...suggested])}>
                {t("attachOffered", { n: suggested.length })}
              </Button>
            )}
          </div>
        )}
        <span className="muted">
          {attached.length ? t("attached", { n: attached.length }) : t("noOptions")}
        </span>
        {attached.length > 0 && (
          <div className="product-options" tabIndex={0} role="group" aria-label={t("option_ids")}>
            <Sortable
              className="product-rows"
              items={attached}
              itemKey={(option) => option.id}
              itemName={(option) => option.name}
              disabled={!mayEdit}
              onReorder={set}
            >
              {(option, handle) => (
                <div className="row tight">
                  {handle}
                  <span className="grow clip">{option.name}</span>
                  {!option.enabled && <Status>{t("optionOff")}</Status>}
                  {offered && !offered.includes(option.id) && <Status tone="warn">{t("notOffered")}</Status>}
                  {option.kind !== "OTHER" && <small className="muted">{t.code(option.kind)}</small>}
                  <Switch
                    size="small"
                    aria-label={t("offerOption", { name: option.name })}
                    checked={!off.includes(option.id)}
                    onChange={(isOn) =>
                      setOff(isOn ? off.filter((id) => id !== option.id) : [...off, option.id])
                    }
                  />
                  {mayEdit && (
                    <Button
                      size="small"
                      type="text"
                      icon={<CloseOutlined aria-hidden />}
                      aria-label={t("detach", { name: option.name })}
                      onClick={() => set(attached.filter((other) => other !== option))}
                    />
                  )}
                </div>
              )}
            </Sortable>
          </div>
        )}
      </div>
    );
  }
  return <Loaded query={options}>{show}</Loaded>;
}
