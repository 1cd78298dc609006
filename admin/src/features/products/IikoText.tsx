import { Button, Input } from "antd";
import type { TextAreaRef } from "antd/es/input/TextArea";
import { useRef } from "react";

import type { ControlProps } from "@/ui/fields";

import { useTexts } from "./texts";
import { useIikoDetails } from "./useIikoDetails";

type Props = ControlProps<string | null> & {
  productId: number;
  /** The field's label, which tells its buttons from another field's. */
  label: string;
};

/** A text that follows iiko while it is null. It then shows iiko's, which Save does not send. */
export function IikoText({ productId, label, id, value, onChange }: Props) {
  const t = useTexts();
  const input = useRef<TextAreaRef>(null);
  const [usual, ...others] = useIikoDetails(productId, "composition");
  const isFollowing = value == null && usual !== undefined;

  function set(text: string | null) {
    onChange?.(text);
    input.current?.focus();
  }

  return (
    <div className="iiko-text">
      <Input.TextArea
        ref={input}
        id={id}
        autoSize={{ minRows: 2, maxRows: 10 }}
        variant={isFollowing ? "filled" : "outlined"}
        readOnly={isFollowing}
        value={isFollowing ? usual.value : (value ?? "")}
        placeholder={usual?.value}
        onChange={({ target }) => onChange?.(target.value)}
        onBlur={() => value?.trim() === "" && onChange?.(null)}
      />
      {usual && (
        <>
          <div className="row between">
            <span className="muted">{t(isFollowing ? "followsIiko" : "ownText")}</span>
            <Button
              size="small"
              // A blur would first turn a blank text to iiko's, and this into the other button.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => set(isFollowing ? usual.value : null)}
            >
              {t(isFollowing ? "copyAndEdit" : "useIikoText")}
              <span className="for-readers">: {label}</span>
            </Button>
          </div>
          {(isFollowing ? others : [usual, ...others]).map(({ value: text, where }) => (
            <p key={text} className="muted">
              <b>{where ? t("inIikoFor", { where }) : t("inIiko")}</b> {text}
            </p>
          ))}
        </>
      )}
    </div>
  );
}
