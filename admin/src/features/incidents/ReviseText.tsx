import { Button, Form, Input } from "antd";
import { useState } from "react";

import { change } from "@/api/queries";
import { ActionButton } from "@/ui/ActionButton";
import { FormDialog } from "@/ui/FormDialog";

import { DescriptionChanges } from "./DescriptionChanges";
import { useTexts } from "./texts";
import { TEXT_FIELDS, type Incident, type Texts } from "./types";

const textsOf = ({ details: { composition = null, description = null } }: Incident): Texts => ({
  composition,
  description,
});

const revise = ({ id, details }: Incident, texts: Texts) =>
  change("revise_text", {
    incident_id: id,
    version: details.version!,
    composition: texts.composition ?? "",
    description: texts.description ?? "",
  });

/** Answers a changed description by editing our text, or by letting it follow iiko. */
export function ReviseText({ incident }: { incident: Incident }) {
  const t = useTexts();
  // Held as it was when the form opened, so that a colleague's edit meanwhile is not overwritten.
  const [edited, setEdited] = useState<Incident | null>(null);
  const texts = textsOf(incident);
  const taken = texts.composition === null ? "description" : "composition";
  return (
    <>
      <Button onClick={() => setEdited(incident)}>{t("editOurs")}</Button>
      <ActionButton
        type="primary"
        run={() => revise(incident, { ...texts, [taken]: null })}
        done={t("taken")}
      >
        {t(`take_${taken}`)}
      </ActionButton>
      {edited && (
        <FormDialog<Texts>
          title={edited.subject}
          width={680}
          initial={textsOf(edited)}
          onSubmit={(values) => revise(edited, values)}
          done={t("revised")}
          onClose={() => setEdited(null)}
        >
          <div className="stack">
            <strong>{t("inIiko")}</strong>
            <DescriptionChanges changes={edited.details.descriptions} />
            <div>
              {TEXT_FIELDS.map((field) => (
                <Form.Item key={field} name={field} label={t(field)} extra={t("blankFollows")}>
                  <Input.TextArea autoFocus={field === taken} autoSize={{ minRows: 2, maxRows: 10 }} />
                </Form.Item>
              ))}
            </div>
          </div>
        </FormDialog>
      )}
    </>
  );
}
