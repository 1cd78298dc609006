import { CheckOutlined } from "@ant-design/icons";
import { App, Button, Form, Input } from "antd";
import { useState, type ReactNode } from "react";

import { listAll } from "@/api/client";
import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import type { Query, SourceOf } from "@/api/types";
import { ActionButton, useAction } from "@/ui/ActionButton";
import { Blank } from "@/ui/Blank";
import { FormDialog } from "@/ui/FormDialog";
import { ACTIONS, ListTable, type Column } from "@/ui/ListTable";

import { useTexts } from "./texts";
import type { Accepted, Suggestion } from "./types";

type Props<R extends Suggestion> = {
  source: SourceOf<R>;
  query: Query;
  filters: ReactNode;
  columns: Column<R>[];
  /** The triage items that a suggestion is made of. */
  itemsOf: (row: R) => number[];
  emptyText: string;
  onAccepted: (accepted: Accepted) => void;
};

/** Suggestions of one view, accepted or ignored singly, as ticked, or all that match the filters. */
export function SuggestionList<R extends Suggestion>(props: Props<R>) {
  const { source, query, itemsOf, onAccepted } = props;
  const t = useTexts();
  const act = useAction();
  const { message } = App.useApp();
  const mayEdit = useMe().may("catalog.write");
  const [ignoring, setIgnoring] = useState<R[] | null>(null);
  const isFiltered = Object.values(query).some(Boolean);

  async function accept(rows: R[]) {
    const accepted = await change("accept_suggestions", { suggestion_ids: rows.map(({ id }) => id) });
    onAccepted({ ...(accepted as Omit<Accepted, "count">), count: rows.length });
  }
  /** Reads them first, so that the question counts exactly what is then changed. */
  const withAll = (use: (rows: R[]) => unknown) => async () => {
    const rows = await listAll<R>(source, { ...query, order: "id" });
    await (rows.length ? use(rows) : message.info(t("nothingFound")));
  };
  function askToAccept(rows: R[]) {
    const rebinds = rows.filter(({ kind }) => kind === "REPLACEMENT").length;
    const text = [t("acceptText"), rebinds > 0 && t("acceptRebinds", { n: rebinds })].filter(Boolean);
    const confirm = { title: t("acceptTitle", { n: rows.length }), text: text.join(" "), ok: t("accept") };
    return act({ run: () => accept(rows), confirm });
  }

  const actions: Column<R> = {
    ...ACTIONS,
    width: 1,
    render: (_, row) => (
      <div className="row tight end">
        <Button size="small" type="text" onClick={() => setIgnoring([row])}>
          {t("ignore")}
        </Button>
        <ActionButton size="small" run={() => accept([row])}>
          {t("accept")}
        </ActionButton>
      </div>
    ),
  };
  return (
    <>
      <ListTable<R>
        wraps
        source={source}
        query={{ ...query, order: "name,id" }}
        options={{ poll: 60_000 }}
        columns={mayEdit ? [...props.columns, actions] : props.columns}
        rowName={(row) => row.name}
        isFiltered={isFiltered}
        filters={props.filters}
        summary={(total) =>
          mayEdit &&
          total > 1 && (
            <div className="row between triage-all">
              <span>{t(isFiltered ? "matching" : "suggested", { n: total })}</span>
              <div className="row">
                <ActionButton size="small" run={withAll(setIgnoring)}>
                  {t("ignoreAll")}
                </ActionButton>
                <ActionButton size="small" type="primary" run={withAll(askToAccept)}>
                  {t("acceptAll")}
                </ActionButton>
              </div>
            </div>
          )
        }
        empty={<Blank title={t("nothingNew")} text={props.emptyText} icon={<CheckOutlined />} />}
        bulk={
          mayEdit
            ? (rows) => (
                <>
                  <Button onClick={() => setIgnoring(rows)}>{t("ignoreTicked")}</Button>
                  <ActionButton type="primary" run={() => accept(rows)}>
                    {t("acceptTicked")}
                  </ActionButton>
                </>
              )
            : undefined
        }
      />
      {ignoring && (
        <FormDialog<{ note?: string }>
          title={t("ignoreTitle", { n: ignoring.length, name: ignoring[0]?.name })}
          ok={t("ignore")}
          onSubmit={({ note }) =>
            change("set_triage_status", { item_ids: ignoring.flatMap(itemsOf), status: "IGNORED", note })
          }
          done={t("nowIgnored")}
          onClose={() => setIgnoring(null)}
        >
          <p className="muted">{t("ignoreText")}</p>
          <Form.Item name="note" label={t("note")}>
            <Input autoFocus maxLength={1000} />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}
