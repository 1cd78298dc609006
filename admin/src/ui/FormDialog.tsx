import { Button, Form, Modal, type FormInstance } from "antd";
import { useId, useState, type ReactNode } from "react";

import { newAttempt, tryAgain } from "@/api/attempts";
import { useCommon } from "@/i18n/texts";

import { changedFields } from "./changes";
import { Refusal } from "./Refusal";
import { useDiscardQuestion, useUnsaved } from "./unsaved";
import { useDone } from "./useDone";
import { useSubmit } from "./useSubmit";

type Props<Values> = {
  title: string;
  ok?: string;
  /** The way out, where "Cancel" could be taken for the action itself. */
  back?: string;
  danger?: boolean;
  width?: number;
  initial?: Partial<Values>;
  /** Give one to watch its fields. */
  form?: FormInstance<Values>;
  /** `changes` holds only what differs from `initial`. The dialog closes when this resolves. */
  onSubmit: (values: Values, changes: Partial<Values>) => Promise<unknown>;
  /** A toast on success. */
  done?: string;
  onClose: () => void;
  children: ReactNode;
};

/** A form in a dialog, for what has no version. Render it only while it is open. */
export function FormDialog<Values extends object>(props: Props<Values>) {
  const common = useCommon();
  const sayDone = useDone();
  const [form] = Form.useForm<Values>(props.form);
  const [initial] = useState(props.initial ?? {});
  const { submit, isRunning, error } = useSubmit(form);
  const isTouched = Form.useWatch((values) => Object.keys(changedFields(initial, values)).length > 0, form);
  const forget = useUnsaved(!!isTouched && !isRunning);
  const askToDiscard = useDiscardQuestion();
  const name = useId();
  const [attempt] = useState(newAttempt);

  async function finish(values: Values) {
    const save = () => props.onSubmit(values, changedFields(initial, values));
    if (await submit(() => tryAgain(attempt, save))) {
      if (props.done) sayDone(props.done);
      forget();
      props.onClose();
    }
  }
  async function cancel() {
    if (!isTouched || (await askToDiscard())) props.onClose();
  }

  return (
    <Modal open title={props.title} width={props.width} footer={null} onCancel={cancel}>
      <Form
        name={name}
        form={form}
        layout="vertical"
        initialValues={initial}
        onFinish={finish}
        clearOnDestroy
      >
        {props.children}
        <Refusal error={error} />
        <div className="row end">
          <Button onClick={cancel}>{props.back ?? common("cancel")}</Button>
          <Button type="primary" htmlType="submit" danger={props.danger} loading={isRunning}>
            {props.ok ?? common("save")}
          </Button>
        </div>
      </Form>
    </Modal>
  );
}
