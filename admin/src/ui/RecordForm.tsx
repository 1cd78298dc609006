import { Button, Form, Modal, type FormInstance } from "antd";
import { useEffect, useId, useRef, useState, type ReactNode } from "react";

import { hasCode, isUnanswered } from "@/api/ApiError";
import { newAttempt, tryAgain } from "@/api/attempts";
import { useCommon } from "@/i18n/texts";

import { changedFields, clashes } from "./changes";
import { Conflict, type FieldNames } from "./Conflict";
import { Refusal } from "./Refusal";
import { useDiscardQuestion, useUnsaved } from "./unsaved";
import { useDone } from "./useDone";
import { useSubmit } from "./useSubmit";

type Props<Values> = {
  /** The record as a query has it now, or what a new one starts with. Only its `fields` are taken. */
  values: Values;
  /** Undefined for a new record. */
  version: number | undefined;
  fields: FieldNames<Values>;
  /** Must call `change`. `changes` holds what was edited, and every field of a new record. */
  onSave: (changes: Partial<Values>, version: number | undefined) => Promise<unknown>;
  /** Drops what refers to a part that the record no longer has, so that deleting it is no conflict. */
  prune?: (values: Values) => Values;
  readOnly?: boolean;
  /** Give one to watch or set its fields. */
  form?: FormInstance<Values>;
  /** Shows the form in a dialog, which closes on saving. Otherwise a bar appears with the first edit. */
  dialog?: { title: string; width?: number; ok?: string; danger?: boolean; onClose: () => void };
  children: ReactNode;
};

const isEmpty = (changes: object) => Object.keys(changes).length === 0;

/** Queries tell their components of new data in a timer, which is due before this one. */
const rendered = () => new Promise((resolve) => setTimeout(resolve));

/** Edits a record that has a version. Give it the record's id as its `key`. */
export function RecordForm<Values extends object>(given: Props<Values>) {
  const { version, fields, dialog } = given;
  const latest = Object.fromEntries(Object.entries(given.values).filter(([key]) => key in fields)) as Values;
  const props = { ...given, values: latest };
  const common = useCommon();
  const sayDone = useDone();
  const [form] = Form.useForm<Values>(props.form);
  const { submit, isRunning, error, clearError } = useSubmit(form);
  const askToDiscard = useDiscardQuestion();
  const name = useId();
  const isNew = version === undefined;

  // What the edits were made to. It follows the record for as long as that loses no edit.
  const [base, setBase] = useState({ values: latest, version });
  const [isConflict, setConflict] = useState(false);
  const sent = useRef<Values | null>(null);
  const typed = (): Values => form.getFieldsValue(true);
  const edited = Form.useWatch(() => JSON.stringify(changedFields(base.values, typed())), {
    form,
    preserve: true,
  });
  const isDirty = edited !== undefined && !isEmpty(changedFields(base.values, typed()));
  const forget = useUnsaved(isDirty && !isRunning);

  // A long refusal pushes a dialog's buttons, and part of itself, below the window.
  const buttons = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (error) buttons.current?.scrollIntoView({ block: "center" });
  }, [error]);

  const newest = useRef(props);
  newest.current = props;
  const attempt = useRef(newAttempt());
  // A save that got no reply. It is tried again as it was made, so that the server can recognise it.
  const unanswered = useRef<{ values: Values; props: Props<Values> } | null>(null);

  function startFrom(values: Values, edits: Partial<Values> = {}) {
    setBase({ values, version });
    unanswered.current = null;
    // setFieldsValue would merge lists and objects with those it has.
    const changes = Object.entries(changedFields(typed(), { ...values, ...edits }));
    form.setFields(changes.map(([key, value]) => ({ name: key, value, errors: [] })) as never);
  }

  // It runs on every render: it compares by value, and each branch settles.
  useEffect(() => {
    if (isRunning || isConflict) return;
    // A refusal of edits that have been undone must not come back with the next ones.
    if (error && !isDirty && !isNew && !dialog) clearError();
    if (sent.current) {
      // The server's wording replaces what was sent, and what has been typed since stays.
      startFrom(latest, changedFields(sent.current, typed()));
      sent.current = null;
    } else if (base.version !== version || !isEmpty(changedFields(base.values, latest))) {
      const { prune = (values) => values } = props;
      const [before, mine] = [prune(base.values), prune({ ...base.values, ...typed() })];
      const edits = changedFields(before, mine);
      if (!clashes(before, mine, latest).some((key) => key in edits)) startFrom(latest, edits);
    }
  });

  /** False if the record has changed in a way that the person has yet to see. */
  async function send(values: Values, before: Values): Promise<boolean> {
    const earlier = unanswered.current;
    const madeTo = earlier?.props ?? newest.current;
    if (!isNew && !earlier && clashes(before, values, madeTo.values).length) return false;
    const changes = isNew ? values : changedFields(madeTo.values, values);
    try {
      await tryAgain(attempt.current, () => madeTo.onSave(changes, madeTo.version)).finally(rendered);
      startAttempt();
      return true;
    } catch (refusal) {
      if (isUnanswered(refusal)) unanswered.current = { values, props: madeTo };
      if (hasCode(refusal, "ALREADY_SAVED") && !isNew) {
        // What has been edited since that save is an edit of its own.
        const saved = earlier?.values ?? before;
        startAttempt();
        setBase({ values: saved, version: madeTo.version });
        return send(values, saved);
      }
      if (!hasCode(refusal, "STALE_VERSION") || newest.current.version === madeTo.version) throw refusal;
      // The version also moves with parts that are not in this form.
      startAttempt();
      return send(values, before);
    }
  }

  function startAttempt() {
    attempt.current = newAttempt();
    unanswered.current = null;
  }

  async function save(before = base.values) {
    const values = typed();
    await submit(async () => {
      if (!(await send(values, before))) return setConflict(true);
      sent.current = values;
      forget();
      sayDone(common("saved"));
      dialog?.onClose();
    });
  }

  function merge(values: Values) {
    setConflict(false);
    startFrom(latest, values);
    void save(latest);
  }

  async function discard() {
    if (isDirty && !(await askToDiscard())) return;
    clearError();
    if (dialog) return dialog.onClose();
    form.setFields(form.getFieldsError().map(({ name }) => ({ name, errors: [] })) as never);
    startFrom(latest);
  }

  const saveButton = !props.readOnly && (
    <Button type="primary" htmlType="submit" danger={dialog?.danger} loading={isRunning}>
      {dialog?.ok ?? common("save")}
    </Button>
  );
  const body = (
    <Form
      name={name}
      form={form}
      layout="vertical"
      disabled={props.readOnly}
      initialValues={base.values}
      onFinish={() => save()}
      scrollToFirstError={{ block: "center", focus: true }}
      clearOnDestroy
    >
      {props.children}
      {dialog ? (
        <>
          <Refusal error={error} />
          <div ref={buttons} className="row end">
            <Button disabled={false} onClick={discard}>
              {common(props.readOnly ? "close" : "cancel")}
            </Button>
            {saveButton}
          </div>
        </>
      ) : (
        (isDirty || isNew) && (
          <div className="dock">
            <Refusal error={error} />
            <strong>{common("unsaved")}</strong>
            <div className="row">
              {isDirty && <Button onClick={discard}>{common("discard")}</Button>}
              {saveButton}
            </div>
          </div>
        )
      )}
      {isConflict && (
        <Conflict
          // Choices made against one version say nothing about the next.
          key={JSON.stringify(latest)}
          fields={fields}
          base={base.values}
          mine={typed()}
          theirs={latest}
          onMerge={merge}
          onCancel={() => setConflict(false)}
        />
      )}
    </Form>
  );
  if (!dialog) return body;
  return (
    <Modal open title={dialog.title} width={dialog.width} footer={null} onCancel={discard}>
      {body}
    </Modal>
  );
}
