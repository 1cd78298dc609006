import { useMe } from "@/api/me";
import { change, useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import { useCommon } from "@/i18n/texts";
import { DialogButton } from "@/shared/dialogs/DialogButton";
import { Blank } from "@/ui/Blank";
import { DeleteButton } from "@/ui/DeleteButton";
import { FlagField, TextAreaField, TextField } from "@/ui/fields";
import { Loaded } from "@/ui/Loaded";
import { NumberField } from "@/ui/NumberField";
import { Page } from "@/ui/Page";
import { RecordForm } from "@/ui/RecordForm";
import { Section } from "@/ui/Section";
import { Status } from "@/ui/Status";

import { useTexts } from "./texts";

type SitePage = Row<
  "site_pages",
  "id" | "version" | "name" | "slug" | "text" | "position" | "enabled" | "path"
>;
type Values = Partial<Pick<SitePage, "name" | "slug" | "text" | "position" | "enabled">>;

function PageDialog({
  page,
  position,
  onClose,
}: {
  page?: SitePage;
  position?: number;
  onClose: () => void;
}) {
  const t = useTexts();
  return (
    <RecordForm<Values>
      dialog={{ title: page?.name ?? t("add"), width: 760, onClose }}
      values={page ?? { enabled: true, position }}
      version={page?.version}
      fields={{
        name: t("name"),
        text: t("text"),
        slug: t("slug"),
        position: t("position"),
        enabled: t("enabled"),
      }}
      onSave={(fields, version) => change("save_site_page", { site_page_id: page?.id, version, fields })}
    >
      <TextField name="name" label={t("name")} isRequired autoFocus />
      <TextAreaField
        name="text"
        label={t("text")}
        extra={t("textHint")}
        rows={10}
        rules={[{ required: true, whitespace: true }]}
      />
      <TextField name="slug" label={t("slug")} extra={t("slugHint")} isRequired={!!page} />
      <NumberField name="position" label={t("position")} />
      <FlagField name="enabled" label={t("enabled")} />
    </RecordForm>
  );
}

function PageSection({ page }: { page: SitePage }) {
  const t = useTexts();
  const common = useCommon();
  const { may, onSite } = useMe();
  const { id, name, version } = page;
  return (
    <Section title={name} lead={page.path}>
      <div className="row between">
        {page.enabled ? (
          <a href={onSite(page.path)} target="_blank">
            {t("view")}
          </a>
        ) : (
          <Status tone="plain">{t("hidden")}</Status>
        )}
        {may("catalog.write") && (
          <div className="row">
            <DialogButton
              aria-label={common("editNamed", { name })}
              dialog={(close) => <PageDialog page={page} onClose={close} />}
            >
              {common("edit")}
            </DialogButton>
            <DeleteButton
              isIcon
              name={name}
              consequence={t("gone")}
              run={() => change("delete_site_page", { site_page_id: id, version })}
            />
          </div>
        )}
      </div>
    </Section>
  );
}

export default function SitePagesPage() {
  const t = useTexts();
  const query = useRows<SitePage>("site_pages");
  const position = (query.data?.at(-1)?.position ?? 0) + 1;
  const add = useMe().may("catalog.write") && (
    <DialogButton type="primary" dialog={(close) => <PageDialog position={position} onClose={close} />}>
      {t("add")}
    </DialogButton>
  );
  return (
    <Page title={t("title")} lead={t("lead")} actions={add} isNarrow>
      <Loaded query={query}>
        {(pages) =>
          pages.length ? (
            pages.map((page) => <PageSection key={page.id} page={page} />)
          ) : (
            <Blank title={t("none")} />
          )
        }
      </Loaded>
    </Page>
  );
}
