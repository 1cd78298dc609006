import { useCallback, useState } from "react";

import { useRows } from "@/api/queries";
import { useSettingNames } from "@/shared/settings/names";
import { Advanced } from "@/ui/Advanced";
import { NothingFound } from "@/ui/Blank";
import { SearchFilter } from "@/ui/Filters";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { Section } from "@/ui/Section";
import { useUrlState } from "@/ui/useUrlState";

import { useExplanations } from "./explanations";
import { GROUPS } from "./groups";
import { Health } from "./Health";
import { SettingRow } from "./SettingRow";
import "./settings.css";
import { useTexts } from "./texts";
import type { Setting } from "./values";

const fold = (text: string) => text.toLowerCase().replaceAll("ё", "е").trim();

function Groups({ settings }: { settings: Setting[] }) {
  const t = useTexts();
  const names = useSettingNames();
  const explanations = useExplanations();
  const [url] = useUrlState();
  const isFound = (key: string) =>
    fold(`${key} ${names.code(key)} ${explanations.code(key)}`).includes(fold(url.q ?? ""));
  // A row stays where it first was, so that saving it does not move it away.
  const [inside] = useState(() => settings.filter((one) => one.is_folded).map(({ key }) => key));
  const [edited, setEdited] = useState<Record<string, boolean>>({});
  const noteEdit = useCallback((key: string, is: boolean) => setEdited((all) => ({ ...all, [key]: is })), []);
  const mustShow = settings.some(
    ({ key, is_folded }) => inside.includes(key) && (!is_folded || edited[key] || (!!url.q && isFound(key))),
  );

  // What the search leaves out is only hidden, so that nothing typed in it is lost.
  const groups = (isInside: boolean) =>
    Object.entries(GROUPS).map(([group, all]) => {
      const keys = all.filter((key) => inside.includes(key) === isInside);
      return (
        keys.length > 0 && (
          <div key={group} hidden={!keys.some(isFound)}>
            <Section title={t.code(group)}>
              {keys
                .flatMap((key) => settings.filter((setting) => setting.key === key))
                .map((setting) => (
                  <SettingRow
                    key={setting.key}
                    setting={setting}
                    isHidden={!isFound(setting.key)}
                    onDirty={noteEdit}
                  />
                ))}
            </Section>
          </div>
        )
      );
    });
  return (
    <>
      {groups(false)}
      <div hidden={!inside.some(isFound)}>
        <Advanced mustShow={mustShow}>
          <div className="advanced-settings">{groups(true)}</div>
        </Advanced>
      </div>
      {!settings.some(({ key }) => isFound(key)) && <NothingFound />}
    </>
  );
}

export default function SettingsPage() {
  const t = useTexts();
  const query = useRows<Setting>("settings");
  return (
    <Page title={t("title")} lead={t("lead")} actions={<SearchFilter label={t("search")} />} isNarrow>
      <Health />
      <Loaded query={query}>{(settings) => <Groups settings={settings} />}</Loaded>
    </Page>
  );
}
