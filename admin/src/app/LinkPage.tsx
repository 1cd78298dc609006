import { useQuery } from "@tanstack/react-query";
import { Button, Form, Input } from "antd";
import { useRef } from "react";
import { useLocation } from "react-router-dom";

import { hasCode } from "@/api/ApiError";
import { address, post, send } from "@/api/http";
import { signIn } from "@/api/session";
import type { Office } from "@/api/types";
import { LinkButton } from "@/ui/LinkButton";
import { Loaded } from "@/ui/Loaded";
import { Refusal } from "@/ui/Refusal";
import { useSubmit } from "@/ui/useSubmit";

import { Doorway } from "./Doorway";
import { useTexts } from "./texts";

const ask = async (name: string, args: object) =>
  (await send(address("admin", `rpc/${name}`), post(args))).json();

function PasswordForm({ token }: { token: string }) {
  const t = useTexts();
  const [form] = Form.useForm<{ password: string }>();
  const { submit, isRunning, error } = useSubmit(form);
  // The link works once, so a second try after a lost connection only signs in.
  const person = useRef<{ email: string; office: Office }>();

  async function redeem(password: string) {
    const { email, office } = (person.current ??= await ask("redeem_link", { token, password }));
    await signIn(email, password, office);
    location.replace("/admin/");
  }

  return (
    <Form form={form} layout="vertical" onFinish={({ password }) => submit(() => redeem(password))}>
      <Form.Item
        name="password"
        label={t("newPassword")}
        extra={t("passwordHint")}
        rules={[{ required: true }]}
      >
        <Input.Password size="large" autoComplete="new-password" autoFocus />
      </Form.Item>
      <Refusal error={error} />
      <Button type="primary" htmlType="submit" size="large" block loading={isRunning}>
        {t("saveAndSignIn")}
      </Button>
    </Form>
  );
}

/** What an invitation or a reset opens. The token follows "#", so no log holds it. */
export function LinkPage() {
  const t = useTexts();
  const token = useLocation().hash.slice(1);
  const holder = useQuery<{ email: string }>({
    queryKey: ["link", token],
    queryFn: () => ask("check_link", { token }),
    staleTime: Infinity,
  });
  if (hasCode(holder.error, "INVALID_LINK")) {
    return (
      <Doorway title={t("deadLink")}>
        <div className="stack">
          <p className="muted">{t("deadLinkLead")}</p>
          <LinkButton to="/">{t("signIn")}</LinkButton>
        </div>
      </Doorway>
    );
  }
  return (
    <Doorway title={t("linkTitle")}>
      <Loaded query={holder}>
        {({ email }) => (
          <div className="stack">
            <p className="muted">{t("linkFor", { email })}</p>
            <PasswordForm key={token} token={token} />
          </div>
        )}
      </Loaded>
    </Doorway>
  );
}
