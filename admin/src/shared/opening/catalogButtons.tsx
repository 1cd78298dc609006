import { App } from "antd";

import { change } from "@/api/queries";
import { useCopying } from "@/shared/media/copies";
import { ActionButton } from "@/ui/ActionButton";
import { ByReason } from "@/ui/ByReason";
import { useDone } from "@/ui/useDone";

import { useOpeningTexts } from "./texts";

type Props = { restaurantId: number; type?: "primary" };
type Drafted = { products: number; categories: number; options: number; left_for_review: number };
type Published = {
  published: number;
  blocked: { name: string; blockers: { message: string }[] }[];
  priced_zero: string[];
};

export function DraftButton({ restaurantId, type }: Props) {
  const t = useOpeningTexts();
  const { message } = App.useApp();
  const sayDone = useDone();
  async function draft() {
    const added = (await change("draft_catalog", { restaurant_id: restaurantId })) as Drafted;
    sayDone(t("drafted", added));
    if (added.left_for_review) message.info(t("leftForReview", { n: added.left_for_review }), 8);
  }
  return (
    <ActionButton type={type} run={draft}>
      {t("draft")}
    </ActionButton>
  );
}

function Leftovers({ result }: { result: Published }) {
  const t = useOpeningTexts();
  const blocked = result.blocked.flatMap(({ name, blockers }, key) =>
    blockers.map(({ message }) => ({ key, name, reason: message })),
  );
  const pricedZero = result.priced_zero.map((name, key) => ({ key, name, reason: t("pricedZero") }));
  return (
    <div className="stack">
      {blocked.length > 0 && (
        <div>
          <strong>{t("blocked")}</strong>
          <ByReason items={blocked} />
        </div>
      )}
      <ByReason items={pricedZero} />
    </div>
  );
}

export function PublishButton({ restaurantId, type, asksFirst }: Props & { asksFirst?: boolean }) {
  const t = useOpeningTexts();
  const { modal } = App.useApp();
  const sayDone = useDone();
  const { progress } = useCopying();
  async function publish() {
    const result = (await change("publish_drafts", { restaurant_id: restaurantId })) as Published;
    const title = t("published", { n: result.published });
    if (!result.blocked.length && !result.priced_zero.length) return void sayDone(title);
    modal.info({ title, width: 560, content: <Leftovers result={result} />, okText: t("close") });
  }
  const confirm = { title: t("publishQuestion"), text: t("publishText"), ok: t("publish") };
  return (
    <ActionButton type={type} run={publish} confirm={asksFirst ? confirm : undefined} disabled={!!progress}>
      {progress ? t("awaitingPictures", { done: progress.done, total: progress.total }) : t("publish")}
    </ActionButton>
  );
}
