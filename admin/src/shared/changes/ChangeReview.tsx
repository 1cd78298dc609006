import { Alert, Button } from "antd";

import { Pager } from "@/ui/Pager";

import { Conflicts } from "./Conflicts";
import { SUBJECTS_ON_A_PAGE, type Decisions, type Review } from "./review";
import { SubjectChanges } from "./SubjectChanges";
import { useTexts } from "./texts";

type Props = {
  review: Review;
  decisions: Decisions;
  onDecide: (decisions: Decisions) => void;
  /** How many subjects come before the page that is shown. */
  skip: number;
  onSkip: (skip: number) => void;
};

/** What a set of changes would do, with its conflicts to decide and whatever would refuse it. */
export function ChangeReview({ review, decisions, onDecide, skip, onSkip }: Props) {
  const t = useTexts();
  const leftOut = Object.keys(decisions).filter((key) => key.includes(":"));
  const leaveOut = (subjects: string[]) =>
    onDecide({ ...decisions, ...Object.fromEntries(subjects.map((subject) => [subject, "keep"] as const)) });
  const includeAll = () =>
    onDecide(Object.fromEntries(Object.entries(decisions).filter(([key]) => !leftOut.includes(key))));
  const blocked = review.refusal?.details?.filter((detail) => detail.product_id) ?? [];
  return (
    <div className="stack change-review">
      <Conflicts review={review} decisions={decisions} onDecide={onDecide} />
      {review.refusal && (
        <Alert
          type="error"
          showIcon
          message={review.refusal.message}
          description={
            blocked.length > 0 && (
              <>
                <ul className="reasons">
                  {blocked.map(({ product, message }, index) => (
                    <li key={index}>
                      <strong>{product}</strong> {message}
                    </li>
                  ))}
                </ul>
                <Button onClick={() => leaveOut(blocked.map((one) => `catalog.product:${one.product_id}`))}>
                  {t("leaveThemOut")}
                </Button>
              </>
            )
          }
        />
      )}
      {review.total > 0 && <h2>{t("willChange", { n: review.total })}</h2>}
      {review.total === 0 && review.undecided === 0 && <p>{t("nothing")}</p>}
      {leftOut.length > 0 && (
        <div className="row">
          {t("leftOut", { n: leftOut.length })}
          <Button size="small" onClick={includeAll}>
            {t("takeBack")}
          </Button>
        </div>
      )}
      <ul className="change-subjects">
        {review.subjects.map((subject) => (
          <SubjectChanges
            key={subject.subject}
            subject={subject}
            onLeaveOut={() => leaveOut([subject.subject])}
          />
        ))}
      </ul>
      <Pager
        simple
        hideOnSinglePage={skip === 0}
        total={Math.max(review.total, skip + 1)}
        pageSize={SUBJECTS_ON_A_PAGE}
        current={skip / SUBJECTS_ON_A_PAGE + 1}
        onChange={(page) => onSkip((page - 1) * SUBJECTS_ON_A_PAGE)}
      />
    </div>
  );
}
