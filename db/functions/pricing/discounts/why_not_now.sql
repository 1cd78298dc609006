create function pricing.why_not_now(rule pricing.rule, occasion pricing.occasion)
returns text
language sql stable
return case
    when not (rule).enabled and (rule).id is distinct from (occasion).draft_id then 'DISABLED'
    when not (rule).restaurants @> (occasion).restaurant_id then 'OTHER_RESTAURANT'
    when (rule).starts_at > (occasion).moment or (rule).local_starts_at > (occasion).local_time
        then 'NOT_STARTED'
    when (rule).ends_at <= (occasion).moment or (rule).local_ends_at <= (occasion).local_time then 'ENDED'
    when not (rule).week_minutes @> (occasion).week_minute then 'OUT_OF_HOURS'
    when (rule).service <> coalesce((occasion).service, '') then (rule).service || '_ONLY'
end;

comment on function pricing.why_not_now is 'Why a promotion does not run here and now, or null if it does.';
