import { EllipsisOutlined, SyncOutlined } from "@ant-design/icons";
import { Button, Dropdown, Form, Input } from "antd";
import { useState } from "react";

import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import { OpenDialog, type Restaurant } from "@/shared/opening/OpenDialog";
import { useOpeningTexts } from "@/shared/opening/texts";
import { ActionButton, useAction } from "@/ui/ActionButton";
import { FormDialog } from "@/ui/FormDialog";

import { useTexts } from "./texts";

export function RestaurantActions({ restaurant }: { restaurant: Restaurant }) {
  const t = useTexts();
  const opening = useOpeningTexts();
  const { may } = useMe();
  const act = useAction();
  const [dialog, setDialog] = useState<"open" | "close" | null>(null);
  const { id: restaurant_id, title: name, status } = restaurant;
  const mayChange = may("restaurant.write") && status !== "CLOSED";
  const pause = () =>
    act({
      confirm: { title: t("pauseQuestion", { name }), text: t("pauseText"), ok: t("pause") },
      run: () => change("disable_restaurant", { restaurant_id }),
    });
  const items = [
    ...(status === "ACTIVE" ? [{ key: "pause", label: t("pause"), onClick: pause }] : []),
    { key: "close", label: t("close"), danger: true, onClick: () => setDialog("close") },
  ];
  return (
    <>
      {restaurant.is_public && may("sync.run") && (
        <ActionButton
          icon={<SyncOutlined aria-hidden spin={!!restaurant.is_syncing} />}
          run={() => change("sync_restaurant", { restaurant_id })}
        >
          {t("syncNow")}
        </ActionButton>
      )}
      {mayChange && status !== "ACTIVE" && (
        <Button type="primary" onClick={() => setDialog("open")}>
          {opening("open")}
        </Button>
      )}
      {mayChange && (
        <Dropdown menu={{ items }} trigger={["click"]} placement="bottomRight">
          <Button aria-label={t("more")} icon={<EllipsisOutlined />} />
        </Dropdown>
      )}
      {dialog === "open" && <OpenDialog restaurant={restaurant} onClose={() => setDialog(null)} />}
      {dialog === "close" && (
        <FormDialog<{ reason: string }>
          title={t("closeTitle", { name })}
          ok={t("close")}
          danger
          onSubmit={({ reason }) => change("close_restaurant", { restaurant_id, reason })}
          onClose={() => setDialog(null)}
        >
          <p>{t("closeText")}</p>
          <Form.Item name="reason" label={t("reason")} rules={[{ required: true, whitespace: true }]}>
            <Input.TextArea rows={2} autoFocus />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}
