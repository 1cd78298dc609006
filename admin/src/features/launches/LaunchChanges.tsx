import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Alert } from "antd";
import { useState } from "react";

import { call } from "@/api/client";
import { change } from "@/api/queries";
import { ChangeReview } from "@/shared/changes/ChangeReview";
import type { Decisions, Review } from "@/shared/changes/review";
import { ActionButton } from "@/ui/ActionButton";
import { Blank } from "@/ui/Blank";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Section";

import { useTexts } from "./texts";
import type { Launch } from "./types";

export function LaunchChanges({ launch }: { launch: Launch }) {
  const t = useTexts();
  const [decisions, setDecisions] = useState<Decisions>({});
  const [skip, setSkip] = useState(0);
  const { id: launch_id, version, problem, change_count } = launch;
  const shown = useQuery({
    queryKey: ["launch", launch_id, version, problem, change_count, decisions, skip],
    queryFn: () => call("show_launch", { launch_id, decisions, skip }) as Promise<Review>,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const hasDecided = Object.keys(decisions).length > 0;
  async function decide() {
    await change("decide_launch", { launch_id, decisions });
    setDecisions({});
    setSkip(0);
  }
  if (launch.is_open && change_count === 0) return <Blank title={t("empty")} text={t("emptyText")} />;
  return (
    <Section title={t(launch.is_open ? "whatStarts" : "whatEnds")}>
      <Loaded query={shown}>
        {(review) => (
          <div className="stack">
            {review.can_apply && !hasDecided && !shown.isPlaceholderData && (
              <Alert type="success" showIcon message={t("ready")} />
            )}
            <ChangeReview {...{ review, decisions, skip }} onDecide={setDecisions} onSkip={setSkip} />
            {hasDecided && (
              <div className="dock">
                <ActionButton type="primary" disabled={review.undecided > 0} run={decide}>
                  {t("saveDecisions")}
                </ActionButton>
              </div>
            )}
          </div>
        )}
      </Loaded>
    </Section>
  );
}
