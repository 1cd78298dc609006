alter table iiko_import.import_run add column accepted_run_id bigint;
comment on column iiko_import.import_run.accepted_run_id is
'The later run that applied this run''s held reply, once a person had accepted it.';

-- Only the run that began a hold has issues. Those after it, up to the acceptance, had the same reply.
update iiko_import.import_run as held
set accepted_run_id = accepted.id
from (
    select
        r.id,
        r.restaurant_id,
        (
            select max(h.id) from iiko_import.import_run as h
            inner join iiko_import.import_issue as i on h.id = i.import_run_id
            where h.restaurant_id = r.restaurant_id and h.id < r.id and i.code = 'WOULD_GO_MISSING'
        ) as first_held_id
    from iiko_import.import_run as r
    inner join iiko_import.sync_run as j on r.sync_run_id = j.id
    where j.trigger = 'ACCEPT'
) as accepted
where
    held.restaurant_id = accepted.restaurant_id and held.error_code = 'SUSPICIOUS_SHRINK'
    and held.id between accepted.first_held_id and accepted.id;

-- What restaurants that are closed already have left behind.
update iiko_import.stop_period as p
set ended_at = greatest(p.began_at, r.closed_at)
from restaurant.restaurant as r
where p.restaurant_id = r.id and r.status = 'CLOSED' and p.ended_at is null;

delete from iiko_import.stop_list as s
using restaurant.restaurant as r
where s.restaurant_id = r.id and r.status = 'CLOSED';

delete from iiko_import.held_reply as h
using restaurant.restaurant as r
where h.restaurant_id = r.id and r.status = 'CLOSED';

create index notice_topic_idx on notification.notice (topic);

update notification.notice as n
set type = 'HOLD_ENDED', severity = 'INFO', read_at = coalesce(n.read_at, now())
where
    n.type = 'SUSPICIOUS_SHRINK'
    and n.restaurant_id not in (select h.restaurant_id from iiko_import.held_reply as h);
