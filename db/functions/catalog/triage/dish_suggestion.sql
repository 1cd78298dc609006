create view catalog.dish_suggestion with (security_invoker) as
select
    s.suggestion_id as id,
    min(s.kind) as kind,
    min(s.product_id) as product_id,
    min(s.variant_id) as variant_id,
    min((s.dish).connection_id) as connection_id,
    array_agg((s.dish).triage_id) as triage_ids,
    array_agg(s order by (catalog.size_in_label((s.dish).label)).amount, (s.dish).triage_id) as sizes
from catalog.suggest_dishes() as s
group by s.suggestion_id;

comment on view catalog.dish_suggestion is 'Each suggestion, with its dishes from the smallest up.';

grant select on table catalog.dish_suggestion to vitrina_admin;
