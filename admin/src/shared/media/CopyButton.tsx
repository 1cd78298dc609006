import { CloudDownloadOutlined } from "@ant-design/icons";
import { App } from "antd";

import { useMe } from "@/api/me";
import { change } from "@/api/queries";
import type { Args } from "@/api/types";
import { ActionButton } from "@/ui/ActionButton";

import { useCopying } from "./copies";
import { useTexts } from "./texts";

/** Copies iiko's picture for one product or option, or, without `only`, for all that have none. */
export function CopyButton({ only }: { only?: Args<"copy_iiko_pictures"> }) {
  const t = useTexts();
  const { message } = App.useApp();
  const { isEnabled } = useCopying();
  if (!useMe().may("catalog.write") || !isEnabled) return null;

  async function copy() {
    const started = (await change("copy_iiko_pictures", only ?? {})) as { products: number; options: number };
    if (!started.products && !started.options) message.info(t(only ? "noIikoPicture" : "nothingToCopy"), 6);
  }
  const confirm = { title: t("copyQuestion"), text: t("copyText"), ok: t("copy") };
  return (
    <ActionButton
      icon={<CloudDownloadOutlined aria-hidden />}
      run={copy}
      confirm={only ? undefined : confirm}
    >
      {t(only ? "copyOne" : "copyAll")}
    </ActionButton>
  );
}
