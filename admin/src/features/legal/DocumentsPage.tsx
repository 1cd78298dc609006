import { useMe } from "@/api/me";
import { change, useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import { useFormats } from "@/i18n/formats";
import { DialogButton } from "@/shared/dialogs/DialogButton";
import { documentAddress, useDocumentNames } from "@/shared/legal/documents";
import { ActionButton } from "@/ui/ActionButton";
import { TextAreaField } from "@/ui/fields";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { RecordForm } from "@/ui/RecordForm";
import { Section } from "@/ui/Section";
import { Status } from "@/ui/Status";

import { useTexts } from "./texts";

type Document = Row<"legal_documents", "kind" | "version">;

function DraftDialog({ draft, onClose }: { draft: Document; onClose: () => void }) {
  const t = useTexts();
  const title = useDocumentNames().code(draft.kind);
  return (
    <RecordForm<Pick<Document, "text">>
      dialog={{ title, width: 860, ok: t("saveDraft"), onClose }}
      values={draft}
      version={draft.version}
      fields={{ text: t("text") }}
      onSave={({ text = draft.text }, version = 0) =>
        change("update_legal_document", { kind: draft.kind, version, text: text ?? "" })
      }
    >
      <TextAreaField name="text" label={t("text")} extra={t("textHint")} rows={16} />
    </RecordForm>
  );
}

function DocumentSection({ draft }: { draft: Document }) {
  const t = useTexts();
  const format = useFormats();
  const { onSite } = useMe();
  const { kind, version, published_version: published } = draft;
  const name = useDocumentNames().code(kind);
  const warning = `${t("publishText")} ${kind === "CONSENT" ? t("publishConsentText") : ""}`;
  return (
    <Section title={name} lead={t.code(`${kind}_LEAD`)}>
      <div className="row between">
        <div className="row">
          {published ? (
            <Status tone="good">
              {t("inForce", { version: published, date: format.date(draft.published_at) })}
            </Status>
          ) : (
            <Status tone={draft.is_required ? "warn" : "plain"}>{t("notPublished")}</Status>
          )}
          {draft.is_publishable && <Status tone="info">{t("hasDraft")}</Status>}
          {published && (
            <a href={onSite(documentAddress(kind, published))} target="_blank">
              {t("onSite")}
            </a>
          )}
        </div>
        <div className="row">
          <DialogButton dialog={(close) => <DraftDialog draft={draft} onClose={close} />}>
            {t(draft.text ? "edit" : "write")}
          </DialogButton>
          {draft.is_publishable && (
            <ActionButton
              type="primary"
              confirm={{ title: t("publishQuestion", { name }), text: warning, ok: t("publish") }}
              done={t("published")}
              run={() => change("publish_legal_document", { kind, version })}
            >
              {t("publish")}
            </ActionButton>
          )}
        </div>
      </div>
    </Section>
  );
}

export default function DocumentsPage() {
  const t = useTexts();
  return (
    <Page title={t("documents")} lead={t("documentsLead")} isNarrow>
      <Loaded query={useRows<Document>("legal_documents")}>
        {(drafts) => drafts.map((draft) => <DocumentSection key={draft.kind} draft={draft} />)}
      </Loaded>
    </Page>
  );
}
