import { DeleteOutlined } from "@ant-design/icons";

import { useCommon } from "@/i18n/texts";

import { ActionButton, type Action } from "./ActionButton";

type Props = Pick<Action, "run" | "done"> & { name: string; consequence: string; isIcon?: boolean };

/** Asks before it deletes something, and says what follows from that. */
export function DeleteButton({ name, consequence: text, isIcon, ...action }: Props) {
  const common = useCommon();
  const confirm = { title: common("deleteQuestion", { name }), text, ok: common("delete") };
  const look = isIcon
    ? ({
        type: "text",
        icon: <DeleteOutlined aria-hidden />,
        "aria-label": common("deleteNamed", { name }),
      } as const)
    : { children: common("delete") };
  return <ActionButton danger confirm={confirm} {...look} {...action} />;
}
