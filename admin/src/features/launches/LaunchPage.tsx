import { Button } from "antd";
import { useNavigate, useParams } from "react-router-dom";

import { eq } from "@/api/filters";
import { openLaunch, switchTo } from "@/api/launch";
import { useMe } from "@/api/me";
import { change, useRow } from "@/api/queries";
import { useFormats } from "@/i18n/formats";
import { DialogButton } from "@/shared/dialogs/DialogButton";
import { ActionButton } from "@/ui/ActionButton";
import { DeleteButton } from "@/ui/DeleteButton";
import { Loaded, NotFound } from "@/ui/Loaded";
import { Page } from "@/ui/Page";

import { LaunchChanges } from "./LaunchChanges";
import { LaunchDialog } from "./LaunchDialog";
import { LaunchAlert, LaunchStatus } from "./LaunchStatus";
import { PreviewLinks } from "./PreviewLinks";
import { useTexts } from "./texts";
import type { Launch } from "./types";

function Actions({ launch }: { launch: Launch }) {
  const t = useTexts();
  const navigate = useNavigate();
  const { id: launch_id, version, name, status } = launch;
  const isInside = openLaunch?.id === launch_id;
  const become = (status: string) => async () => {
    await change("set_launch_status", { launch_id, version, status });
    if (isInside && status === "LIVE") switchTo(null, `/launches/${launch_id}`);
  };
  async function remove() {
    await change("delete_launch", { launch_id, version });
    return isInside ? switchTo(null, "/launches") : navigate("/launches");
  }
  return (
    <div className="row">
      {launch.is_open && !isInside && (
        <Button type="primary" onClick={() => switchTo(launch, "/products")}>
          {t("enter")}
        </Button>
      )}
      {status === "DRAFT" && (
        <ActionButton run={become("SCHEDULED")} done={t("scheduled")}>
          {t("schedule")}
        </ActionButton>
      )}
      {status === "SCHEDULED" && <ActionButton run={become("DRAFT")}>{t("unschedule")}</ActionButton>}
      {launch.is_open && (
        <ActionButton
          run={become("LIVE")}
          confirm={{ title: t("startQuestion", { name }), ok: t("startNow") }}
          done={t("started")}
        >
          {t("startNow")}
        </ActionButton>
      )}
      {status === "LIVE" && (
        <ActionButton
          run={become("ENDED")}
          confirm={{ title: t("endQuestion", { name }), ok: t("endNow") }}
          done={t("ended")}
        >
          {t("endNow")}
        </ActionButton>
      )}
      {status !== "ENDED" && (
        <DialogButton dialog={(close) => <LaunchDialog launch={launch} onClose={close} />}>
          {t("details")}
        </DialogButton>
      )}
      {status !== "LIVE" && <DeleteButton name={name} consequence={t("consequence")} run={remove} />}
    </div>
  );
}

function Details({ launch }: { launch: Launch }) {
  const t = useTexts();
  const format = useFormats();
  const mayWrite = useMe().may("catalog.write");
  const start = launch.starts_at ? format.dateTime(launch.starts_at) : t("noStart");
  const end = launch.ends_at ? format.dateTime(launch.ends_at) : t("noEnd");
  return (
    <Page
      isNarrow
      title={launch.name}
      back="/launches"
      badge={<LaunchStatus launch={launch} />}
      lead={`${t("starts_at")}: ${start} · ${t("ends_at")}: ${end}`}
    >
      {mayWrite && <Actions launch={launch} />}
      <LaunchAlert launch={launch} />
      {mayWrite && launch.status !== "ENDED" && (
        <>
          <PreviewLinks launchId={launch.id} />
          <LaunchChanges key={launch.status} launch={launch} />
        </>
      )}
    </Page>
  );
}

export default function LaunchPage() {
  const { id = "" } = useParams();
  const isId = /^\d{1,15}$/.test(id);
  const launch = useRow<Launch>("launches", { id: eq(id) }, { enabled: isId, poll: 5000 });
  if (!isId) return <NotFound />;
  return <Loaded query={launch}>{(row) => <Details key={row.id} launch={row} />}</Loaded>;
}
