import { UndoOutlined } from "@ant-design/icons";
import { Button, Card, Form } from "antd";
import dayjs from "dayjs";
import { useState } from "react";

import { useMe } from "@/api/me";
import { useRows } from "@/api/queries";
import { DateTimeField } from "@/shared/dates/DateTimeField";
import { Blank } from "@/ui/Blank";
import { FormDialog } from "@/ui/FormDialog";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { useUrlState } from "@/ui/useUrlState";

import type { Edit, Target } from "./edit";
import { EditLine } from "./EditLine";
import "./history.css";
import { useTexts } from "./texts";
import UndoDialog from "./UndoDialog";

const EDITS_ON_A_PAGE = 30;

export default function HistoryPage() {
  const t = useTexts();
  const { may } = useMe();
  const [url, setUrl] = useUrlState();
  const [target, setTarget] = useState<Target | null>(null);
  const [isChoosing, setChoosing] = useState(false);
  const edits = useRows<Edit>("catalog_edits", {}, { args: { before_id: Number(url.before) || null } });
  const last = edits.data?.[EDITS_ON_A_PAGE - 1];
  const restore = may("catalog.write") && <Button onClick={() => setChoosing(true)}>{t("restore")}</Button>;
  return (
    <Page title={t("title")} lead={t("lead")} actions={restore}>
      <Loaded query={edits}>
        {(rows) =>
          rows.length === 0 && !url.before ? (
            <Blank title={t("none")} icon={<UndoOutlined />} />
          ) : (
            <Card>
              <ul className="edits">
                {rows.map((edit) => (
                  <EditLine key={edit.id} edit={edit} onChoose={setTarget} />
                ))}
              </ul>
            </Card>
          )
        }
      </Loaded>
      <div className="row end">
        {url.before && <Button onClick={() => setUrl({ before: null })}>{t("newest")}</Button>}
        {last && <Button onClick={() => setUrl({ before: `${last.id}` })}>{t("older")}</Button>}
      </div>
      {isChoosing && (
        <FormDialog<{ moment: string }>
          title={t("restore")}
          ok={t("show")}
          onSubmit={async ({ moment }) => setTarget({ moment: dayjs(moment).format() })}
          onClose={() => setChoosing(false)}
        >
          <Form.Item name="moment" label={t("moment")} extra={t("yourClock")} rules={[{ required: true }]}>
            <DateTimeField label={t("moment")} />
          </Form.Item>
        </FormDialog>
      )}
      {target && <UndoDialog target={target} onClose={() => setTarget(null)} />}
    </Page>
  );
}
