import { RocketOutlined } from "@ant-design/icons";
import { Button } from "antd";
import { Link } from "react-router-dom";

import { eq } from "@/api/filters";
import { openLaunch, switchTo } from "@/api/launch";
import { useRow } from "@/api/queries";
import type { Row } from "@/api/types";
import { Blank } from "@/ui/Blank";
import { forgetUnsaved, hasUnsaved, useDiscardQuestion } from "@/ui/unsaved";

import "./launch.css";
import { useTexts } from "./texts";

function Leave({ to }: { to: string }) {
  const askToDiscard = useDiscardQuestion();
  async function leave() {
    if (hasUnsaved() && !(await askToDiscard())) return;
    forgetUnsaved();
    switchTo(null, to);
  }
  return <Button onClick={leave}>{useTexts()("leave")}</Button>;
}

/** Stays in sight on every page for as long as this tab is inside a launch. */
export function LaunchBar() {
  const t = useTexts();
  const query = { id: eq(openLaunch?.id ?? 0) };
  const launch = useRow<Row<"launches">>("launches", query, { enabled: !!openLaunch, poll: 10_000 }).data;
  if (!openLaunch) return null;
  const page = `/launches/${openLaunch.id}`;
  const isClosed = launch !== undefined && !launch?.is_open;
  return (
    <div className="launch-bar" role="region" aria-label={t("inside")}>
      <RocketOutlined aria-hidden />
      <span className="grow">
        {t("inside")} <Link to={page}>{launch?.name ?? openLaunch.name}</Link>.{" "}
        <span className={isClosed ? undefined : "off-phone"}>{t(isClosed ? "closed" : "staysOff")}</span>
      </span>
      <Leave to={launch === null ? "/launches" : page} />
    </div>
  );
}

export function OutsideLaunch() {
  const t = useTexts();
  const here = location.pathname.replace("/admin", "") + location.search;
  return (
    <Blank
      isPage
      title={t("outside")}
      text={t("outsideText")}
      icon={<RocketOutlined />}
      action={<Leave to={here} />}
    />
  );
}
