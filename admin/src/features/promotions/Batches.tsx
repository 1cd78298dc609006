import { useState } from "react";

import { change, useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { ActionButton } from "@/ui/ActionButton";
import { AddButton } from "@/ui/AddButton";
import { DeleteButton } from "@/ui/DeleteButton";
import { TextField } from "@/ui/fields";
import { FormDialog } from "@/ui/FormDialog";
import { LoadFailure } from "@/ui/Loaded";
import { NumberField } from "@/ui/NumberField";
import { Section } from "@/ui/Section";

import type { Promotion } from "./promotion";
import { useTexts } from "./texts";

type Batch = Row<"code_batches", "id" | "size">;

async function download({ id }: Batch) {
  const csv = await change("export_codes", { batch_id: id });
  const href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: `codes-${id}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function Batches({ promotion }: { promotion: Promotion }) {
  const t = useTexts();
  const format = useFormats();
  const [isAdding, setAdding] = useState(false);
  const batches = useRows<Batch>("code_batches", { promotion_id: `eq.${promotion.id}` });
  return (
    <Section
      title={t("batches")}
      lead={t("batchesLead")}
      actions={<AddButton type="default" label={t("makeCodes")} onClick={() => setAdding(true)} />}
    >
      <LoadFailure query={batches} />
      <ul className="verdicts">
        {batches.data?.map((batch) => {
          const name = batch.name ?? format.dateTime(batch.created_at);
          return (
            <li key={batch.id} className="row between">
              <div>
                <strong>{name}</strong>
                <div className="muted">{t("batchUsed", { used: batch.used, size: batch.size })}</div>
              </div>
              <div className="row">
                <ActionButton run={() => download(batch)}>{t("export")}</ActionButton>
                <DeleteButton
                  isIcon
                  name={name}
                  consequence={t("deleteBatchText")}
                  run={() => change("delete_codes", { batch_id: batch.id })}
                />
              </div>
            </li>
          );
        })}
      </ul>
      {isAdding && (
        <FormDialog<{ count: number; prefix?: string; name?: string }>
          title={t("makeCodes")}
          ok={t("make")}
          onSubmit={(values) => change("make_codes", { ...values, promotion_id: promotion.id })}
          onClose={() => setAdding(false)}
        >
          <NumberField name="count" label={t("codeCount")} rules={[{ required: true }]} />
          <TextField name="prefix" label={t("prefix")} extra={t("prefixHint")} />
          <TextField name="name" label={t("batchName")} />
        </FormDialog>
      )}
    </Section>
  );
}
