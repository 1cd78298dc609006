import { Form } from "antd";
import { Fragment, useState, type ReactNode } from "react";

import { Advanced } from "./Advanced";

type Props = {
  fields: Record<string, ReactNode>;
  /** The names that the database folds. */
  folded: string[];
};

/** A form's fields, of which some are under "Advanced". None changes places while the form is open. */
export function FoldingFields({ fields, folded }: Props) {
  const [inside] = useState(folded);
  const show = (isInside: boolean) =>
    Object.entries(fields)
      .filter(([name, field]) => field && inside.includes(name) === isInside)
      .map(([name, field]) => <Fragment key={name}>{field}</Fragment>);
  return (
    <>
      {show(false)}
      {show(true).length > 0 && (
        <Form.Item noStyle shouldUpdate>
          {(form) => (
            <Advanced
              mustShow={inside.some(
                (name) =>
                  !folded.includes(name) || form.isFieldTouched(name) || form.getFieldError(name).length > 0,
              )}
            >
              {show(true)}
            </Advanced>
          )}
        </Form.Item>
      )}
    </>
  );
}
