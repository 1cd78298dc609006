import { MoreOutlined } from "@ant-design/icons";
import { Button, Dropdown } from "antd";

import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import { useAction } from "@/ui/ActionButton";

import type { IssuedLink } from "./LinkDialog";
import type { Person } from "./personDialogs";
import { useTexts } from "./texts";

type Props = { person: Person; onEdit: () => void; onIssued: (link: IssuedLink) => void };

export function PersonMenu({ person, onEdit, onIssued }: Props) {
  const t = useTexts();
  const act = useAction();
  const isMe = useMe().id === person.id;
  const name = person.full_name ?? person.email;
  const setActive = (is_active: boolean) =>
    change("update_staff", { user_id: person.id, changes: { is_active } });

  const issue = () =>
    act({
      confirm: { title: t("newLinkQuestion", { name }), text: t("newLinkText"), ok: t("makeLink") },
      run: async () =>
        onIssued({
          title: t(person.has_password ? "resetFor" : "invitationFor", { name }),
          issued: await change("issue_link", { user_id: person.id }),
        }),
    });
  const deactivate = () =>
    act({
      confirm: { title: t("deactivateQuestion", { name }), text: t("deactivateText"), ok: t("deactivate") },
      danger: true,
      run: () => setActive(false),
    });
  const access = person.is_active
    ? [
        { key: "link", label: t(person.has_password ? "reset" : "renew"), onClick: issue },
        { key: "off", label: t("deactivate"), danger: true, onClick: deactivate },
      ]
    : [{ key: "on", label: t("reactivate"), onClick: () => act({ run: () => setActive(true) }) }];
  const items = [{ key: "edit", label: t("edit"), onClick: onEdit }, ...(isMe ? [] : access)];

  return (
    <Dropdown menu={{ items }} trigger={["click"]} placement="bottomRight" autoFocus destroyOnHidden>
      <Button type="text" aria-label={t("actionsFor", { name })} icon={<MoreOutlined aria-hidden />} />
    </Dropdown>
  );
}
