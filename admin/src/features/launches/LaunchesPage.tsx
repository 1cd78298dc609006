import { RocketOutlined } from "@ant-design/icons";
import { useState } from "react";
import { Link } from "react-router-dom";

import { useMe } from "@/api/me";
import { useFormats } from "@/i18n/formats";
import { AddButton } from "@/ui/AddButton";
import { Blank } from "@/ui/Blank";
import { ListTable } from "@/ui/ListTable";
import { Page } from "@/ui/Page";

import { LaunchDialog } from "./LaunchDialog";
import { LaunchStatus } from "./LaunchStatus";
import { useTexts } from "./texts";
import type { Launch } from "./types";

export default function LaunchesPage() {
  const t = useTexts();
  const format = useFormats();
  const [isAdding, setAdding] = useState(false);
  const add = useMe().may("catalog.write") && (
    <AddButton label={t("addLaunch")} onClick={() => setAdding(true)} />
  );
  return (
    <Page title={t("title")} lead={t("lead")} actions={add}>
      <ListTable<Launch>
        source="launches"
        query={{ order: "id.desc" }}
        options={{ poll: 10_000 }}
        empty={<Blank title={t("none")} text={t("noneText")} icon={<RocketOutlined />} />}
        columns={[
          { title: t("launchName"), render: (_, { id, name }) => <Link to={`/launches/${id}`}>{name}</Link> },
          { title: t("state"), render: (_, launch) => <LaunchStatus launch={launch} /> },
          { title: t("starts_at"), sortBy: "starts_at", render: (_, row) => format.dateTime(row.starts_at) },
          { title: t("ends_at"), render: (_, row) => format.dateTime(row.ends_at) },
        ]}
      />
      {isAdding && <LaunchDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}
