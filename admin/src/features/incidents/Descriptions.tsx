import { DescriptionChanges } from "./DescriptionChanges";
import { useTexts } from "./texts";
import { TEXT_FIELDS, type Incident } from "./types";

/** What iiko changed in a description, beside the text that a person wrote. */
export function Descriptions({ incident: { details } }: { incident: Incident }) {
  const t = useTexts();
  return (
    <>
      <section>
        <h2>{t("inIiko")}</h2>
        <DescriptionChanges changes={details.descriptions} />
      </section>
      {/* A franchisee cannot read a product that has been unpublished since. */}
      {details.version != null && (
        <section>
          <h2>{t("onSite")}</h2>
          <dl className="incident-texts">
            {TEXT_FIELDS.map((field) => (
              <div key={field}>
                <dt>{t(field)}</dt>
                <dd>{details[field] ?? <i className="muted">{t("followsIiko")}</i>}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
    </>
  );
}
