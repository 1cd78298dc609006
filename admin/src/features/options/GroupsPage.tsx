import { UndoOutlined } from "@ant-design/icons";
import { Button, Table, type TableColumnsType } from "antd";
import { useState } from "react";

import { eq } from "@/api/filters";
import { useMe } from "@/api/me";
import { change, useRows } from "@/api/queries";
import type { Row } from "@/api/types";
import { RestaurantSelect } from "@/shared/restaurants/RestaurantSelect";
import { useRestaurants } from "@/shared/restaurants/useRestaurants";
import { ActionButton } from "@/ui/ActionButton";
import { Blank } from "@/ui/Blank";
import { Loaded, LoadFailure, Loading } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { Status } from "@/ui/Status";
import { useUrlState } from "@/ui/useUrlState";

import { GroupDialog, type Group, type Profile } from "./GroupDialog";
import { OptionTabs } from "./OptionTabs";
import { useTexts } from "./texts";

export default function GroupsPage() {
  const t = useTexts();
  const mayWrite = useMe().may("catalog.write");
  const [url, setUrl] = useUrlState();
  const restaurants = useRestaurants();
  const restaurantId =
    Number(url.restaurant) || restaurants.data?.find(({ status }) => status === "ACTIVE")?.id;
  const inIiko = useRows<Row<"iiko_groups", "group_key">>(
    "iiko_groups",
    { restaurant_id: eq(restaurantId), order: "name" },
    { enabled: !!restaurantId },
  );
  const profiles = useRows<Profile>("group_profiles");
  const [editedKey, setEditedKey] = useState<string>();

  const names = new Map(inIiko.data?.map(({ group_key, name }) => [group_key, name]));
  const profileOf = new Map(profiles.data?.map((profile) => [profile.group_key, profile]));
  const groups = [...new Set([...names.keys(), ...profileOf.keys()])]
    .map((key): Group => ({
      key,
      name: key === "ungrouped" ? t("ungrouped") : (names.get(key) ?? t("elsewhere")),
      profile: profileOf.get(key),
    }))
    .sort((a, b) => (a.profile?.position ?? 0) - (b.profile?.position ?? 0));
  const edited = groups.find(({ key }) => key === editedKey);

  const columns: TableColumnsType<Group> = [
    {
      title: t("inIiko"),
      render: (_, { key, name }) => (
        <Button type="link" size="small" style={{ padding: 0 }} onClick={() => setEditedKey(key)}>
          {name}
        </Button>
      ),
    },
    {
      title: t("display_name"),
      render: (_, { name, profile }) => (
        <>
          {profile?.display_name ?? name}
          <div className="muted">{profile?.hint}</div>
        </>
      ),
    },
    { title: t("ui_type"), render: (_, { profile }) => t.code(profile?.ui_type ?? "AUTO") },
    { title: t("position"), align: "end", render: (_, { profile }) => profile?.position ?? 0 },
    {
      title: t("status"),
      render: (_, { profile }) =>
        profile?.is_hidden ? (
          <Status>{t("hidden")}</Status>
        ) : (
          <Status tone="good">{t(profile?.is_collapsed ? "collapsed" : "shown")}</Status>
        ),
    },
    {
      align: "end",
      hidden: !mayWrite,
      render: (_, { name, profile }) =>
        profile && (
          <ActionButton
            type="text"
            size="small"
            icon={<UndoOutlined aria-hidden />}
            title={t("resetOk")}
            aria-label={t("reset", { name })}
            run={() =>
              change("delete_group_profile", { group_profile_id: profile.id, version: profile.version })
            }
            confirm={{
              title: t("resetQuestion", { name: profile.display_name ?? name }),
              ok: t("resetOk"),
            }}
          />
        ),
    },
  ];
  const table = (
    <div className="table" tabIndex={0}>
      <Table<Group> size="middle" pagination={false} dataSource={groups} columns={columns} />
    </div>
  );
  return (
    <Page title={t("title")} lead={t("groupsLead")}>
      <OptionTabs />
      <div className="list">
        <div className="row">
          <span className="muted">{t("groupsOf")}</span>
          <RestaurantSelect value={restaurantId} onChange={(restaurant) => setUrl({ restaurant })} />
        </div>
        <LoadFailure query={inIiko} />
        <Loaded query={profiles}>
          {() =>
            restaurants.isLoading || inIiko.isLoading ? (
              <Loading />
            ) : groups.length ? (
              table
            ) : (
              <Blank title={t("noGroups")} text={t("noGroupsText")} />
            )
          }
        </Loaded>
      </div>
      {edited && <GroupDialog key={edited.key} group={edited} onClose={() => setEditedKey(undefined)} />}
    </Page>
  );
}
